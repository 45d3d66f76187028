// Counts the input that a pack is billed for, beside the whole-document baseline. The model is a
// script that answers in one turn, and the server bills as the Messages API's prompt cache does.
// Usage: node benchmarks/tokens.mjs PACK FILE…  See docs/benchmarks.md.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { startScriptedApi, submitVerdict, TEST_MODEL } from '../test/support/scripted-api.ts';

const CHARACTERS_A_TOKEN = 2.5;
const RATES = { write: 1.25, read: 0.1 };
const CLI = process.env.CLAUSELIGHT_CLI ?? join(import.meta.dirname, '..', 'dist', 'cli.js');

const [pack, ...files] = process.argv.slice(2);
if (files.length === 0) {
  console.error('Name a pack, and then one or more contracts.');
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), 'clauselight-tokens-'));

async function cli(args, env = {}) {
  const options = {
    env: { ...process.env, CLAUSELIGHT_CACHE: scratch, ...env },
    maxBuffer: 2 ** 28,
  };
  return (
    await promisify(execFile)(process.execPath, [CLI, ...args], options).catch((error) => error)
  ).stdout;
}

/** In tokens at the full price. A prefix is written at its first breakpoint, and read after that. */
function billed(requests) {
  const cache = new Set();
  let characters = 0;
  for (const { tools, system, messages } of requests) {
    let prefix = '';
    let [read, written] = [0, 0];
    for (const { cache_control, ...block } of [...tools, ...system, ...messages[0].content]) {
      prefix += JSON.stringify(block);
      if (!cache_control) continue;
      if (cache.has(prefix)) read = prefix.length;
      written = prefix.length;
      cache.add(prefix);
    }
    characters += RATES.read * read + RATES.write * (written - read) + prefix.length - written;
  }
  return Math.round(characters / CHARACTERS_A_TOKEN);
}

/** The same requests, with all of the text in place of the outline and the passages. */
function withWholeText(request, text, cache_control) {
  const { tools, messages } = request;
  if (!tools.some(({ name }) => name === 'search')) {
    const [whole, ...rest] = messages[0].content;
    const content = [
      { ...whole, cache_control },
      ...rest.map((block) => ({ ...block, cache_control: block.cache_control && cache_control })),
    ];
    return { ...request, messages: [{ content }] };
  }
  const content = [{ type: 'text', text, cache_control }, messages[0].content.at(-1)];
  return { ...request, tools: tools.slice(-1), messages: [{ content }] };
}

const rows = {};
try {
  for (const file of files) {
    const api = await startScriptedApi(() => submitVerdict('unclear', []));
    await cli(
      ['check', file, '--rules', pack, '--model', TEST_MODEL, '--fresh', '--no-save'],
      api.env,
    );
    api.close();
    const text = await cli(['text', file]);
    const baseline = (cached) =>
      billed(api.requests.map((request) => withWholeText(request, text, cached)));
    rows[basename(file)] = {
      characters: text.length,
      rules: api.requests.length,
      Clauselight: billed(api.requests),
      'whole, cached': baseline({ type: 'ephemeral' }),
      'whole, uncached': baseline(undefined),
    };
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
console.table(rows);
