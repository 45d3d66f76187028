// Runs the command against the real Ollama and llama.cpp, on a model that can only give one answer.
// It checks the protocol and the limits, never a model. See docs/models.md.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

// In one folder with llama.cpp, Ollama loads the other's libraries, and crashes.
const [ollamaBin, bin] = process.argv.slice(2).map((path) => resolve(path));
if (!bin) {
  console.error('Name the folder of ollama, then that of llama-server and a python with gguf.');
  process.exit(2);
}
const ROOT = join(import.meta.dirname, '..', '..');
const LEASE = join(ROOT, 'media', 'tasks', 'three-leases', 'house.pdf');
const QUESTION = 'How long is the Accounting Period?';
const ANSWER = {
  quotes: ['means the twenty-one (21) days next following the end of the tenancy'],
  calculations: [],
  absent: false,
  answer: '21 days',
  points: [],
  caveat: '',
};
const CALL = `<tool_call>\n{"name": "submit_answer", "arguments": ${JSON.stringify(ANSWER)}}\n</tool_call>`;
const TEMPLATE = `{{ range .Tools }}{{ . }}{{ end }}{{ range .Messages }}{{ .Role }}: {{ .Content }}{{ if .ToolCalls }}{{ range .ToolCalls }}<tool_call>
{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}
</tool_call>{{ end }}{{ end }}
{{ end }}assistant: `;

const run = promisify(execFile);
const folder = mkdtempSync(join(tmpdir(), 'clauselight-local-'));
const model = join(folder, 'tiny.gguf');
const baseEnv = { PATH: process.env.PATH, HOME: folder, CLAUSELIGHT_CACHE: join(folder, 'cache') };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a server on a port of its own, does the work, and ends it. */
async function withServer(start, readyPath, work) {
  const port = await freePort();
  const { program, args, env } = start(port);
  const server = spawn(program, args, { env: { ...baseEnv, ...env }, stdio: 'ignore' });
  const ended = once(server, 'exit');
  process.once('exit', () => server.kill());
  const url = `http://127.0.0.1:${port}`;
  try {
    while (
      !(await fetch(url + readyPath).then(
        ({ ok }) => ok,
        () => false,
      ))
    ) {
      if (server.exitCode !== null) throw new Error(`${program} ended as it started.`);
      await sleep(200);
    }
    await work(url);
  } finally {
    server.kill();
    await ended;
  }
}

async function check(name, id, env, expected) {
  const args = [
    join(ROOT, 'dist', 'cli.js'),
    'ask',
    LEASE,
    QUESTION,
    '--model',
    id,
    '--fresh',
    '--json',
  ];
  const { stdout, stderr } = await run(process.execPath, args, {
    env: { ...baseEnv, ...env },
  }).catch((error) => error);
  const [result] = JSON.parse(stdout || '[]');
  const outcome = result ? `${result.status}: ${result.answer || result.reason}` : stderr;
  const isRight = expected.test(outcome);
  if (!isRight) process.exitCode = 1;
  console.log(
    `${isRight ? 'ok  ' : 'FAIL'} ${name} (${result?.usage.inputTokens} tokens in)\n     ${outcome}`,
  );
}

const ANSWERED = /^supported: 21 days$/;

async function checkOllama(url) {
  writeFileSync(
    join(folder, 'Modelfile'),
    `FROM ${model}\nTEMPLATE """${TEMPLATE}"""\nPARAMETER num_thread 1\n`,
  );
  const env = { OLLAMA_HOST: url };
  await run(join(ollamaBin, 'ollama'), ['create', 'tiny'], {
    cwd: folder,
    env: { ...baseEnv, ...env },
  });
  await check('Ollama, past its own default context', 'ollama:tiny', env, ANSWERED);
  const asMessages = { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: 'x' };
  await check('Ollama, named as a Messages server', 'tiny', asMessages, ANSWERED);
  const small = { ...env, CLAUSELIGHT_CONTEXT_TOKENS: '6000' };
  await check(
    'Ollama, with too small a context',
    'ollama:tiny',
    small,
    /Raise CLAUSELIGHT_CONTEXT_TOKENS/,
  );
  await check('Ollama, without the model', 'ollama:other', env, /does not know "other"/);
}

const llamaServer = (context) => (port) => ({
  program: join(bin, 'llama-server'),
  args: [
    '-m',
    model,
    '--alias',
    'tiny',
    '--host',
    '127.0.0.1',
    '--port',
    port,
    '-c',
    context,
    '-np',
    1,
    '-t',
    1,
  ].map(String),
});

try {
  await run(join(bin, 'python'), [join(import.meta.dirname, 'make-model.py'), model, CALL]);
  const ollama = (port) => ({
    program: join(ollamaBin, 'ollama'),
    args: ['serve'],
    env: { OLLAMA_HOST: `127.0.0.1:${port}`, OLLAMA_NO_CLOUD: '1' },
  });
  await withServer(ollama, '/api/version', checkOllama);
  await withServer(llamaServer(16_384), '/health', async (url) => {
    await check('llama.cpp', 'llamacpp:tiny', { LLAMACPP_BASE_URL: url }, ANSWERED);
    const asOpenAi = { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: 'x' };
    await check('llama.cpp, as any Chat Completions server', 'openai:tiny', asOpenAi, ANSWERED);
  });
  await withServer(llamaServer(6000), '/health', (url) =>
    check(
      'llama.cpp, with too small a context',
      'llamacpp:tiny',
      { LLAMACPP_BASE_URL: url },
      /--ctx-size/,
    ),
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
