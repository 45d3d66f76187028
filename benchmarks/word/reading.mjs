// Our text and numbering beside LibreOffice's, word by word: on the awkward files of the tests,
// and on any .docx files that are named. Needs `soffice`, and a build.
import { diffArrays } from 'diff';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { AWKWARD_WORD_FILES } from '../../test/support/awkward-word.ts';
import { readInLibreOffice } from './libreoffice.mjs';

const CLI = join(import.meta.dirname, '../../dist/cli.js');
const SHOWN = 12;

const folder = mkdtempSync(join(tmpdir(), 'clauselight-word-'));
const named = process.argv.slice(2).map((path) => {
  const text = execFileSync(process.execPath, [CLI, 'text', path], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  return [basename(path), readFileSync(path), text];
});
// The tests hold the reader to the text that each awkward file comes with.
const files = [...AWKWARD_WORD_FILES, ...named];
const wordsOf = (text) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+(?:[.,]\d+)*/gu) ?? [];
const theirs = readInLibreOffice(
  folder,
  files.map(([, bytes]) => bytes),
);
let alike = 0;
files.forEach(([name, , text], at) => {
  const differences = diffArrays(wordsOf(theirs[at].text), wordsOf(text)).filter(
    ({ added, removed }) => added || removed,
  );
  if (differences.length === 0) alike++;
  if (differences.length === 0 && at < AWKWARD_WORD_FILES.length) return;
  console.log(`${name}: ${wordsOf(text).length} words, ${differences.length} differences`);
  for (const { added, value } of differences.slice(0, SHOWN)) {
    console.log(`  ${added ? 'only ours' : 'only theirs'}: ${value.join(' ').slice(0, 100)}`);
  }
});
console.log(`${alike} of ${files.length} files read alike.`);
rmSync(folder, { recursive: true });
