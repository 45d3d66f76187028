import * as z from 'zod';
import { valueOf } from '../input/problem';
import { parseYaml } from '../input/yaml';
import { termsOf } from './words';

/** A question with any of `asked` also finds `found`. Each phrase is its terms, parted by spaces. */
export interface VocabularyEntry {
  kind: 'same' | 'related';
  asked: string[];
  found: string[];
}

const phrases = z.union([z.string(), z.array(z.string())], {
  error: 'must be words or phrases with commas between them.',
});

const schema = z.strictObject({
  version: z.literal(1).optional(),
  same: z.array(phrases).nullish(),
  related: z.record(z.string(), phrases).nullish(),
});

/** Throws an `InputError` that gives the line and column of each problem. */
export function parseVocabulary(path: string, text: string): VocabularyEntry[] {
  const { same, related } = valueOf(path, parseYaml(text, schema));
  return [
    ...(same ?? []).map(phrasesOf).map((group) => entry('same', group, group)),
    ...Object.entries(related ?? {}).map(([asked, found]) =>
      entry('related', phrasesOf(asked), phrasesOf(found)),
    ),
  ];
}

function entry(kind: VocabularyEntry['kind'], asked: string[], found: string[]): VocabularyEntry {
  return { kind, asked, found };
}

function phrasesOf(written: z.infer<typeof phrases>): string[] {
  const parts = [written].flat().flatMap((part) => part.split(/[,;]/));
  return [...new Set(parts.map((part) => termsOf(part).join(' ')).filter(Boolean))];
}
