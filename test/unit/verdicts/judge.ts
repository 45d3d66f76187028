import { documentFromText } from '../../../src/document/from-text';
import { createEngine } from '../../../src/review/create-engine';
import { loadPack } from '../../../src/rules/pack';
import { parseRule } from '../../../src/rules/rule';
import { indexDocument } from '../../../src/search/index-document';
import { ROOT } from '../../support/files';

const engine = await createEngine({ model: 'offline' });

export const bundledRules = async (pack) => (await loadPack(pack, ROOT)).rules;

/** A rule whose test is the given keys. */
export const ruleWith = (test) => ruleFrom({ requirement: 'As the test says.', test });

export function ruleFrom(written) {
  const { value, problems } = parseRule('rule.yaml', JSON.stringify(written));
  if (!value) throw new Error(problems[0].message);
  return value;
}

/** " // " ends a paragraph. */
export const documentOf = (text) => documentFromText(text.replaceAll(' // ', '\n\n'));

/** The verdict, through the gate, on a text or a document. */
export async function judge(rule, subject) {
  const document = typeof subject === 'string' ? documentOf(subject) : subject;
  return engine.check(await indexDocument(document), rule);
}
