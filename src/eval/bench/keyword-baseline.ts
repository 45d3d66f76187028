import * as z from 'zod';
import { textOf } from '../../document/places';
import { sentencesOf } from '../../document/sentences';
import { readYaml } from '../../input/yaml';
import { findFigures } from '../../quantities/find';
import type { Outcome } from '../../rules/rule';
import { installedPath } from '../../runtime/installation';
import type { ReadPdf } from '../pdf-reader';
import type { Suite } from '../suite';

/** media/bench/keywords.yaml explains these. */
const recipeSchema = z.strictObject({
  keywords: z.array(z.array(z.string())),
  unit: z.string().optional(),
  'at-least': z.number().default(0),
  'at-most': z.number().default(Infinity),
  'fail-on': z.array(z.string()).default([]),
});

type Recipe = z.infer<typeof recipeSchema>;

/**
 * What an afternoon's script would say, by case id. It gets our reader and our figures, so that
 * only its reasoning is compared. `undefined` where it has no keywords for one of the rules.
 */
export async function keywordVerdicts(
  { cases }: Suite,
  read: ReadPdf,
): Promise<Map<string, Outcome> | undefined> {
  const path = installedPath('media', 'bench', 'keywords.yaml');
  const recipes = new Map(Object.entries(await readYaml(path, z.record(z.string(), recipeSchema))));
  const verdicts = new Map<string, Outcome>();
  for (const [file, ofFile] of Map.groupBy(cases, (each) => each.path)) {
    const document = await read(file);
    const sentences = sentencesOf(document.text).map((span) =>
      textOf(document, span).toLowerCase(),
    );
    for (const each of ofFile) {
      const recipe = 'rule' in each ? recipes.get(each.rule.id) : undefined;
      if (!recipe) return undefined;
      verdicts.set(each.id, decide(recipe, sentences));
    }
  }
  return verdicts;
}

function decide(recipe: Recipe, sentences: string[]): Outcome {
  const hasAny = (sentence: string, words: string[]): boolean =>
    words.some((word) => sentence.includes(word));
  for (const sentence of sentences) {
    if (!recipe.keywords.every((words) => hasAny(sentence, words))) continue;
    if (hasAny(sentence, recipe['fail-on'])) return 'fail';
    if (!recipe.unit) return 'pass';
    const amount = firstAmount(sentence, recipe.unit);
    if (amount === undefined) continue;
    return amount >= recipe['at-least'] && amount <= recipe['at-most'] ? 'pass' : 'fail';
  }
  return 'unclear';
}

function firstAmount(sentence: string, unit: string): number | undefined {
  for (const figure of findFigures(sentence)) {
    const isPeriod = figure.kind === 'period' && figure.unit === unit;
    const isPercentage = figure.kind === 'percentage' && unit === 'percent';
    if (isPeriod || isPercentage) return figure.amount.valueOf();
  }
  return undefined;
}
