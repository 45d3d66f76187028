// Redlines each .docx that is named, with new figures in up to 20 sentences and two new clauses.
// LibreOffice must then list the changes, give the original when it rejects them, and give the new
// words when it accepts them. Needs `soffice`. Set KEEP to a folder to look at the copies.
import { buildSync } from 'esbuild';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readInLibreOffice } from './libreoffice.mjs';

const AUTHOR = 'Robin Vale';
const MOST_EDITS = 20;
const CLAUSES = { Parking: 'Tenant may park one car.', Keys: 'Landlord shall supply two keys.' };

const outfile = join(import.meta.dirname, '../../.vscode-test/benchmark-redline.mjs');
const modules = ['document/word/package', 'document/word/read-word', 'quantities/measures'].concat(
  ['redline', 'placement', 'replacement'].map((name) => `drafting/redline/${name}`),
);
const contents = modules.map((path) => `export * from '../../src/${path}';`).join('\n');
const stdin = { contents, resolveDir: import.meta.dirname };
buildSync({ stdin, outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' });
const core = await import(pathToFileURL(outfile));

function choicesFor(document) {
  const choice = (wording, target) => ({
    rule: wording,
    title: '',
    comment: 'Please.',
    isEdit: true,
    wording,
    target,
  });
  const edits = core
    .findMeasures(document.text)
    .filter(({ kind }) => kind === 'period')
    .flatMap(({ start, end }) => {
      const figure = { start, end, allowed: '77 days' };
      return core.withNewFigure(document, { position: {}, requirement: '' }, figure) ?? [];
    })
    .filter(({ start }, at, all) => start !== all[at - 1]?.start)
    .slice(0, MOST_EDITS)
    .map(({ start, end, wording }) =>
      choice(wording, {
        action: 'replace',
        quote: { text: document.text.slice(start, end), start },
      }),
    );
  const additions = Object.entries(CLAUSES).map(([heading, wording]) => {
    const place = core.placeFor(document, heading, wording);
    return choice(wording, place && { action: 'insert', heading, ...place });
  });
  return [...edits, ...additions];
}

const paths = process.argv.slice(2);
const originals = paths.map((path) => readFileSync(path));
const redlines = [];
for (const [at, bytes] of originals.entries()) {
  const { document } = core.readWord(new core.WordPackage(paths[at], bytes), '');
  const order = { choices: choicesFor(document), rules: [], author: AUTHOR };
  redlines.push(await core.makeRedline(paths[at], bytes, order, async () => []));
}
const copies = redlines.map(({ bytes }) => bytes);
const folder = mkdtempSync(join(tmpdir(), 'clauselight-word-'));
const rejected = readInLibreOffice(folder, [...originals, ...copies], 'Reject');
const accepted = readInLibreOffice(folder, copies, 'Accept');
rmSync(folder, { recursive: true });

const letters = (text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
redlines.forEach(({ actions, bytes }, at) => {
  const { text, marks } = accepted[at];
  const ours = (kind) => marks.filter((mark) => mark === `${kind} by ${AUTHOR}`).length;
  const inserted = actions.flatMap(({ edits }) => edits.map((edit) => edit.inserted));
  // LibreOffice puts an empty line before a first table that holds a change.
  const faults = [
    rejected[at].text.trimStart() !== rejected[paths.length + at].text.trimStart() &&
      'rejecting does not give the original',
    !inserted.every((words) => letters(text).includes(letters(words))) && 'new words are lost',
    inserted.length > 0 && ours('Insert') === 0 && 'no change is listed',
    ours('Comment') !== actions.length && 'a comment is lost',
  ].filter(Boolean);
  const done = Object.entries(Object.groupBy(actions, ({ action }) => action));
  const tally = done.map(([action, some]) => `${some.length} ${action}`).join(', ');
  console.log(`${basename(paths[at])}: ${tally}: ${faults.join('; ') || 'right'}`);
  for (const cause of new Set(actions.flatMap(({ cause }) => cause ?? [])))
    console.log(`  ${cause}`);
  if (process.env.KEEP) writeFileSync(join(process.env.KEEP, basename(paths[at])), bytes);
  if (faults.length > 0) process.exitCode = 1;
});
