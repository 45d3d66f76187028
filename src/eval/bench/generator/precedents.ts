import * as z from 'zod';
import { readYaml } from '../../../input/yaml';
import { installedPath } from '../../../runtime/installation';

const texts = z.array(z.string()).min(1);

/** One way to draft a rule's subject. media/bench/clauses.yaml explains the notation. */
const wordingSchema = z.strictObject({
  text: z.string(),
  n: z.array(z.number()).default([0]),
  trick: z.string().optional(),
  definition: z.string().optional(),
  addendum: z.string().optional(),
});

const subjectSchema = z.strictObject({
  headings: texts,
  pass: z.array(wordingSchema),
  fail: z.array(wordingSchema),
  unclear: z.array(wordingSchema),
});

const frameSchema = z.strictObject({
  titles: texts,
  parties: z.array(
    z.strictObject({ landlord: z.string(), tenant: z.string(), premises: z.string() }),
  ),
  owners: texts,
  residents: texts,
  addresses: texts,
  opening: texts,
  term: texts,
  rent: texts,
  definitions: texts,
  boilerplate: z.record(z.string(), z.string()),
  signing: texts,
});

export type ClauseWording = z.infer<typeof wordingSchema>;
export type PrecedentSubject = z.infer<typeof subjectSchema>;

/** What leases are drafted from: the wordings for each rule, and the frame round them. */
export interface Precedents {
  subjects: Record<string, PrecedentSubject>;
  frame: z.infer<typeof frameSchema>;
}

export async function loadPrecedents(): Promise<Precedents> {
  const path = (name: string): string => installedPath('media', 'bench', name);
  return {
    subjects: await readYaml(path('clauses.yaml'), z.record(z.string(), subjectSchema)),
    frame: await readYaml(path('frame.yaml'), frameSchema),
  };
}
