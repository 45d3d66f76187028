import * as z from 'zod';
import { findFigures } from '../quantities/find';

/** YAML reads `2019` as a number, and the author meant text. */
const asText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);

export const text = z.preprocess(asText, z.string().trim().min(1));

/** One of a few words, in any letter case. */
export function choice<const T extends readonly [string, ...string[]]>(
  words: T,
): z.ZodType<T[number]> {
  const lowered = (value: unknown): unknown =>
    typeof value === 'string' ? value.trim().toLowerCase() : value;
  return z.preprocess(lowered, z.enum(words));
}

const MAX_ITEMS = 300;

/** A list, or a single line with commas between its items. */
export function listOf(item: z.ZodType<string>): z.ZodType<string[]> {
  const asList = (value: unknown): unknown =>
    typeof value === 'string' ? value.split(',').filter((part) => part.trim()) : value;
  const tooMany = `must have at most ${MAX_ITEMS} items.`;
  return z.preprocess(asList, z.array(item).min(1).max(MAX_ITEMS, tooMany));
}

/** A list, or one item alone, whatever commas it holds. */
export function textsOf(item: z.ZodType<string>): z.ZodType<string[]> {
  const asList = (value: unknown): unknown => (typeof value === 'string' ? [value] : value);
  return z.preprocess(asList, listOf(item));
}

/** YAML reads `yes` and `no` as text, and the author meant true and false. */
export const flag = z.preprocess(
  (value) => (typeof value === 'string' && /^(?:yes|no)$/i.test(value) ? /y/i.test(value) : value),
  z.boolean(),
);

function isoDateOf(written: string): string | undefined {
  const [figure] = findFigures(written);
  const isSure = figure?.kind === 'date' && figure.readings.length === 1;
  return isSure && figure.text === written ? figure.readings[0] : undefined;
}

/** Given back in ISO form. */
export const date = text
  .refine(isoDateOf, 'must be a date that reads one way only, such as 2026-05-01 or 1 May 2026.')
  .overwrite((written) => isoDateOf(written) ?? written);
