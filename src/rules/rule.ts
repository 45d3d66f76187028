import { dirname, parse, resolve } from 'node:path';
import type * as z from 'zod';
import type { Parsed } from '../input/problem';
import { parseYaml } from '../input/yaml';
import { hashValue } from '../store/hash';
import { ruleSchema, type Exclusion } from './schema';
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
  source?: { name: string; date: string; quote?: string };
  /** Whether silence on the subject is a finding. */
  mustBePresent: boolean;
  position: PlaybookPosition;
  /** For a rule that states law: what it does not govern, and the signs of what it does. */
  reach?: { exclusions: Exclusion[]; signs: string[] };
  /** The declarative test for the offline engine. */
  test?: RuleTest;
  examples: RuleExample[];
  /** The file that it was read from. */
  file: string;
  /** Changes when what the rule says does, and not with comments, examples or its position. */
  hash: string;
}

/** What a playbook asks for where the rule is not met. No verdict depends on it. */
export interface PlaybookPosition {
  whyItMatters?: string;
  wording?: string;
  /** The best first. They stay with us, as does `internalNote`. */
  fallbacks: string[];
  noteToOtherSide?: string;
  internalNote?: string;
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

function toRule(file: string, written: z.output<typeof ruleSchema>): Rule {
  const { requirement, guidance = '', severity = 'medium', source, test, examples = [] } = written;
  const {
    id = idFrom(parse(file).name),
    title = titleOf(id),
    queries = [written.title ?? requirement],
  } = written;
  const content = { id, title, requirement, guidance, severity, source, queries, test };
  const mustBePresent = written.must_be_present ?? false;
  return {
    ...content,
    mustBePresent,
    position: {
      whyItMatters: written.why_it_matters,
      wording: written.wording,
      fallbacks: written.fallbacks ?? [],
      noteToOtherSide: written.note_to_other_side,
      internalNote: written.internal_note,
    },
    examples: examples.map(({ name, verdict, text = '', pdf }, at) => ({
      name: name ?? `Example ${at + 1}`,
      verdict,
      ...(pdf ? { pdf: resolve(dirname(file), pdf.replaceAll('\\', '/')) } : { text }),
    })),
    file,
    hash: hashValue({ ...content, ...(mustBePresent && { mustBePresent }) }),
  };
}

export function idFrom(name: string): string {
  const words = name.match(/[\p{L}\d]+/gu) ?? ['rule'];
  return words.join('-').toLowerCase();
}

function titleOf(id: string): string {
  return id.replace(/[_-]+/g, ' ').replace(/^./u, (first) => first.toUpperCase());
}
