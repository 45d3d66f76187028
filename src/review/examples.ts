import { documentFromText } from '../document/from-text';
import { noUsage } from '../model/usage';
import type { Rule, RuleExample } from '../rules/rule';
import { indexDocument, type IndexOptions } from '../search/index-document';
import type { Engine } from './engine';
import { failedVerdict, toFailure } from './gate/failures';
import { openDocument } from './open-document';
import type { Verdict } from './results';

export interface ExampleResult {
  verdict: Verdict;
  /** `skipped` where the rule has no offline test, so that only a model can judge it. */
  outcome: 'passed' | 'failed' | 'skipped' | 'error';
}

/** Checks one of a rule's examples, and compares the verdict with the one that it expects. */
export async function runExample(
  engine: Engine,
  rule: Rule,
  example: RuleExample,
  options: IndexOptions = {},
): Promise<ExampleResult> {
  let verdict: Verdict;
  try {
    const subject =
      'pdf' in example
        ? await openDocument(example.pdf, options)
        : await indexDocument(documentFromText(example.text), options);
    verdict = await engine.check(subject, rule, { signal: options.signal });
  } catch (error) {
    verdict = failedVerdict(rule.id, toFailure(error), { usage: noUsage(engine.name) });
  }
  return { verdict, outcome: compare(verdict, example) };
}

function compare(verdict: Verdict, example: RuleExample): ExampleResult['outcome'] {
  if (verdict.verdict === 'error') return 'error';
  if (verdict.verdict === 'unclear' && verdict.why === 'needs-model') return 'skipped';
  return verdict.verdict === example.verdict ? 'passed' : 'failed';
}
