import { dirname, resolve } from 'node:path';
import type * as z from 'zod';
import type { Parsed } from '../input/problem';
import { parseYaml } from '../input/yaml';
import { hashValue } from '../store/hash';
import { ruleSchema } from './schema';
import type { RuleTest } from './test-schema';

export type Outcome = 'pass' | 'fail' | 'unclear';

/** Plain data: it survives JSON, so it can go to a worker thread. */
export interface Rule {
  id: string;
  title: string;
  requirement: string;
  guidance: string;
  queries: string[];
  severity: 'high' | 'medium' | 'low';
  source?: { name: string; date: string };
  /** The declarative test for the offline engine. */
  test?: RuleTest;
  examples: RuleExample[];
  /** The file that it was read from. */
  file: string;
  /** Changes when what the rule says does, and not with comments, layout or examples. */
  hash: string;
}

export type RuleExample = { name: string; verdict: Outcome } & (
  | { text: string }
  /** An absolute path. */
  | { pdf: string }
);

/** The rule that `text` holds, or its problems. `file` need not be saved. */
export function parseRule(file: string, text: string): Parsed<Rule> {
  const parsed = parseYaml(text, ruleSchema);
  return { ...parsed, value: parsed.value && toRule(file, parsed.value) };
}

function toRule(file: string, { examples = [], ...written }: z.output<typeof ruleSchema>): Rule {
  const { guidance = '', severity = 'medium', queries = [written.title] } = written;
  const content = { ...written, guidance, severity, queries };
  return {
    ...content,
    examples: examples.map(({ name, verdict, text = '', pdf }, at) => ({
      name: name ?? `Example ${at + 1}`,
      verdict,
      ...(pdf ? { pdf: resolve(dirname(file), pdf.replaceAll('\\', '/')) } : { text }),
    })),
    file,
    hash: hashValue(content),
  };
}
