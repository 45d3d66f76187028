import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { draftRules } from '../../../src/review/playbook/draft-rules';
import { connect } from '../../../src/model/connect';
import { loadPack } from '../../../src/rules/pack';
import { runCli } from '../../support/cli';
import { scratchFolder } from '../../support/files';
import { say, startScriptedApi, TEST_MODEL, useTool } from '../../support/scripted-api';
import { paragraph, wordFile } from '../../support/word';
import { documentOf, judge } from '../verdicts/judge';

const QUOTE = 'We accept a late charge of no more than 5%.';
const LINES = [QUOTE, 'Ask for: The late charge is 5%.', 'Settle at: The late charge is 7%.'];
const LATE = {
  quote: QUOTE,
  title: '../Late charge',
  requirement: 'The late charge is at most 5%.',
  wording: 'The late charge is 5%.',
  fallbacks: ['The late charge is 7%.'],
};
const submit = (...rules) => useTool('submit_rules', { acts_for: 'tenant', rules });
const api = await startScriptedApi(() => submit(LATE, LATE));
afterAll(() => api.close());

test('a playbook becomes a pack that quotes it, works offline and is never overwritten', async () => {
  const cwd = scratchFolder({ 'ours.docx': wordFile(LINES.map((it) => paragraph(it)).join('')) });
  const args = ['rules', 'draft', 'ours.docx', '--out', 'pack', '--model', TEST_MODEL];
  expect(await runCli(args, { cwd, env: api.env })).toMatchObject({ status: 0 });
  const pack = await loadPack(join(cwd, 'pack'), cwd);
  expect(pack).toMatchObject({ actsFor: 'tenant', problems: [] });
  expect(pack.rules.map(({ id }) => id).sort()).toEqual(['late-charge', 'late-charge-2']);
  expect(pack.rules[0]).toMatchObject({
    source: { name: 'ours.docx', quote: QUOTE },
    position: { wording: LATE.wording, fallbacks: LATE.fallbacks },
  });
  expect((await judge(pack.rules[0], 'The late charge is 10%.')).verdict).toBe('fail');

  const again = await runCli(args, { cwd, env: api.env });
  expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining('not empty') });
  expect(api.requests).toHaveLength(1);
});

test.each([
  [submit({ ...LATE, quote: 'We accept 9%.' }), 0, /quote was refused/],
  [submit({ ...LATE, requirement: 'The late charge is at most 6%.' }), 0, /gives .?6%/],
  [submit({ ...LATE, wording: 'No late charge is due.' }), 1, /not in the playbook/],
  [say('Here are some rules.'), 0, /no usable reply/],
])('what the playbook does not bear out is left out: %#', async (reply, kept, problem) => {
  api.script = () => reply;
  const [part] = await Array.fromAsync(
    draftRules(documentOf(LINES.join(' // ')), await connect(api.choice)),
  );
  expect(part.rules.map(({ wording }) => wording)).toEqual(Array(kept).fill(''));
  expect(part.problems).toEqual([expect.stringMatching(problem)]);
});

test('a long playbook is sent in parts, and each line once', async () => {
  api.script = () => submit();
  const lines = Array.from({ length: 300 }, (_, at) => `Position P${at}X. ${QUOTE} ${QUOTE}`);
  const before = api.requests.length;
  await Array.fromAsync(draftRules(documentOf(lines.join(' // ')), await connect(api.choice)));
  const sent = api.requests.slice(before);
  expect(sent.length).toBeGreaterThan(1);
  expect(JSON.stringify(sent).match(/P\d+X/g)).toHaveLength(300);
});
