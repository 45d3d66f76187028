// How much labelled personal data leaves a redacted copy, and how much else goes with it.
// Usage: node benchmarks/redaction.mjs [--words-only] [FILE.txt...]. Needs LibreOffice and pdftotext.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const LABELLED = 'test/fixtures/personal-data';
const ITEM = /⟦(.*?)⟧/g;
/** Inside a label, but no part of what identifies anyone. */
const TITLES = /^(?:mrs?|ms|miss|eng|dr|rev|madam|the|s|o)$/;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'words-only': { type: 'boolean' } },
});
const files =
  positionals.length > 0 ? positionals : readdirSync(LABELLED).map((name) => join(LABELLED, name));
const folder = mkdtempSync(join(tmpdir(), 'redaction-'));
const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const countOf = (words, word) => words.filter((each) => each === word).length;
const pathOf = (file, ending) => join(folder, basename(file, '.txt') + ending);

function toHtml(text) {
  const lines = text.replace(ITEM, '$1').replaceAll('&', '&amp;').trim().split('\n');
  const row = (line) =>
    `<table width="100%"><tr>${line
      .split('\t')
      .map((cell, _, all) => `<td width="${Math.floor(100 / all.length)}%">${cell}`)
      .join('')}</table>`;
  return `<meta charset="utf-8">${lines.map((line) => (line.includes('\t') ? row(line) : `<p>${line}</p>`)).join('')}`;
}

for (const file of files) writeFileSync(pathOf(file, '.html'), toHtml(readFileSync(file, 'utf8')));
const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
run(
  'soffice',
  profile,
  '--convert-to',
  'pdf:writer_web_pdf_Export',
  '--outdir',
  folder,
  ...files.map((file) => pathOf(file, '.html')),
);

const total = { items: 0, removed: 0, harmless: 0, lost: 0 };
for (const file of files) {
  const text = readFileSync(file, 'utf8');
  const copy = pathOf(file, '-copy.pdf');
  run(
    process.execPath,
    'dist/cli.js',
    'redact',
    pathOf(file, '.pdf'),
    '--out',
    copy,
    ...Object.keys(values).map((flag) => `--${flag}`),
  );
  const left = wordsOf(run('pdftotext', copy, '-'));
  const harmless = wordsOf(text.replace(ITEM, ' '));
  // A word has leaked where the copy has it more often than the harmless text does.
  const hasLeaked = (word) => !TITLES.test(word) && countOf(left, word) > countOf(harmless, word);
  for (const [, item] of text.matchAll(ITEM)) {
    const leaked = wordsOf(item).filter(hasLeaked);
    total.items++;
    if (leaked.length === 0) total.removed++;
    else console.log(`${basename(file)}: "${item}" leaves "${leaked.join(' ')}"`);
  }
  total.harmless += harmless.length;
  for (const word of new Set(harmless))
    total.lost += Math.max(0, countOf(harmless, word) - countOf(left, word));
}
rmSync(folder, { recursive: true });
const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
console.log(`Items removed whole: ${share(total.removed, total.items)}`);
console.log(`Harmless words removed: ${share(total.lost, total.harmless)}`);
