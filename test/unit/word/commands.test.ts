import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { WordPackage } from '../../../src/document/word/package';
import { readWord } from '../../../src/document/word/read-word';
import { listIssues } from '../../../src/drafting/redline/list-issues';
import { verifyQuote } from '../../../src/evidence/verify';
import { loadPack } from '../../../src/rules/pack';
import { createService } from '../../../src/service/service';
import { runCli } from '../../support/cli';
import { fixture, scratchFolder } from '../../support/files';
import { startScriptedApi, submitVerdict, useTool } from '../../support/scripted-api';
import { SAMPLE_DRAFT } from '../../support/word';

const read = (path) => readWord(new WordPackage(path, readFileSync(path)), '').document;
const inFolder = () => {
  const cwd = scratchFolder({ 'draft.docx': SAMPLE_DRAFT });
  return { cwd, run: (...args) => runCli([...args, '--rules', 'us-residential'], { cwd }) };
};

it('writes a redline under a name, and never over a file', async () => {
  const { cwd, run } = inFolder();
  const args = ['redline', 'draft.docx', '--out', 'copy.docx', '--author', 'Robin Vale', '--json'];
  const { changed } = JSON.parse((await run(...args)).stdout);
  expect(changed).toContainEqual(
    expect.objectContaining({ rule: 'deposit-return', verdict: 'pass' }),
  );
  const copy = read(join(cwd, 'copy.docx'));
  expect(copy.text).toContain('within thirty (30) days');
  expect(new Set(copy.trackedChanges.map(({ author }) => author))).toEqual(new Set(['Robin Vale']));
  expect((await run('redline', 'draft.docx', '--out', 'draft.docx')).stderr).toContain(
    'never overwritten',
  );
  expect(readFileSync(join(cwd, 'draft.docx'))).toEqual(Buffer.from(SAMPLE_DRAFT));
});

it('exports the issues with our notes only when asked to', async () => {
  const { cwd, run } = inFolder();
  const { stdout } = await run('issues', 'draft.docx', '--out', 'client.docx');
  await run('issues', 'draft.docx', '--out', 'ours.docx', '--with-notes');
  const [client, ours] = ['client.docx', 'ours.docx'].map((name) => read(join(cwd, name)).text);
  expect(client).toMatch(/1\. Security deposit[^]*\$4,950[^]*What to ask for/);
  expect([stdout, client, ours].map((text) => /Fallback 1|Our note/.test(text))).toEqual([
    false,
    false,
    true,
  ]);
});

it('sends a PDF to the issues list', async () => {
  const { cwd, run } = inFolder();
  const { stderr } = await run(
    'redline',
    fixture('awkward-pdfs', 'hidden-text.pdf'),
    '--out',
    'copy.docx',
  );
  expect(stderr).toContain('clauselight issues');
  expect(existsSync(join(cwd, 'copy.docx'))).toBe(false);
});

const DEPOSIT = 'It is repaid in forty-five (45) days.';

it.each([
  [
    'the figure alone',
    DEPOSIT,
    'It is repaid within 30 days.',
    true,
    ['It is repaid in thirty (30) days.', true],
  ],
  [
    'our preferred figure, and not our limit',
    DEPOSIT,
    'It is repaid within 14 days.',
    true,
    ['It is repaid in fourteen (14) days.', true],
  ],
  ['a plain sentence', 'It is forfeit.', 'It is repaid.', false, ['It is repaid.', true]],
  [
    'no sentence that does two things',
    'It is forfeit, and Tenant shall pay for water.',
    'It is repaid.',
    false,
    ['It is repaid.', false],
  ],
  ['nothing where there is no wording', 'It is forfeit.', undefined, false, ['', false]],
])('offers to change %s', (_, sentence, wording, hasFigure, expected) => {
  const document = documentFromText(`4. Deposit: ${sentence}`);
  const start = document.text.indexOf('forty');
  const rule = {
    id: 'return',
    title: 'Return',
    requirement: 'At most 30 days.',
    position: { wording, fallbacks: [] },
  };
  const verdict = {
    verdict: 'fail',
    warnings: [],
    evidence: [verifyQuote(document, { text: document.text }).evidence],
    offending: hasFigure ? { start, end: document.text.length - 1, allowed: '30 days' } : undefined,
  };
  const [issue] = listIssues(document, [{ rule, verdict }]);
  expect([issue.wording, issue.isEditSafe]).toEqual(expected);
  expect(issue.target.quote.text).toBe(sentence);
});

it.each([
  ['takes an edit on a verified quote', 'forty-five (45) days', 'thirty (30) days', true],
  ['refuses a quote that is not there', 'sixty (60) days', 'thirty (30) days', false],
  ['refuses a quote from another clause', '$4,950', 'nothing', false],
  ['refuses a figure of its own', 'forty-five (45) days', 'ten (10) days', false],
])('from a model, %s', async (_, quote, replacement, isTaken) => {
  const api = await startScriptedApi(({ tools }) =>
    tools[0].name === 'submit_edit'
      ? useTool('submit_edit', { quote, replacement })
      : submitVerdict('fail', [
          'Landlord shall return the security deposit within forty-five (45) days',
        ]),
  );
  onTestFinished(api.close);
  const rules = (await loadPack('us-residential', scratchFolder())).rules.filter(
    ({ id }) => id === 'deposit-return',
  );
  rules[0].position = {
    ...rules[0].position,
    fallbacks: ['A walrus.'],
    internalNote: 'A narwhal.',
  };
  const file = { name: 'draft.docx', bytes: SAMPLE_DRAFT };
  const { issues } = await createService().issues({ file, engine: api.choice, rules });
  expect(issues[0].kind).toBe('fail');
  expect(issues[0].wording === replacement).toBe(isTaken);
  expect(JSON.stringify(api.requests)).not.toMatch(/walrus|narwhal/);
});
