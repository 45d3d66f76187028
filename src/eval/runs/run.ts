import * as z from 'zod';
import { addUsage, noUsage, type Usage } from '../../model/usage';
import type { EngineChoice } from '../../review/engine';
import { storedResultSchema, usageSchema } from '../../review/stored-results';
import type { Format } from '../../store/format';
import { gradeCase, type Grade } from '../grade';
import type { Case } from '../suite';

const printedSchema = z.object({ stdout: z.string(), exitCode: z.number(), usage: usageSchema });

/** One go at one case, by one of our engines or by a solution run elsewhere. */
const attemptSchema = z.object({
  id: z.string(),
  input: z.string(),
  seconds: z.number(),
  output: z.union([storedResultSchema, printedSchema]),
});

const runSchema = z.object({
  id: z.string().regex(/^[\w-]+$/),
  suite: z.object({ kind: z.enum(['task', 'bench']), name: z.string(), version: z.string() }),
  engine: z.object({ model: z.string(), wholeDocument: z.boolean() }),
  startedAt: z.iso.datetime(),
  seconds: z.number(),
  /** The cases that were picked, where it is not a run of them all. Such a run has no score. */
  only: z.array(z.string()).optional(),
  /** Why it did not finish. It is set from the start, because a crash cannot write it. */
  failure: z.string().nullable(),
  /** As it was judged when it ended. */
  score: z.number().nullable(),
  usage: usageSchema,
  documents: z.array(z.object({ name: z.string(), hash: z.string() })),
  attempts: z.array(attemptSchema),
});

export type CaseAttempt = z.infer<typeof attemptSchema>;
export type Run = z.infer<typeof runSchema>;

export const RUN_FORMAT: Format<Run> = { name: 'run', version: 1, schema: runSchema };

export function describeEngine({ model, wholeDocument }: EngineChoice): string {
  return `${model}${wholeDocument ? ' (whole document)' : ''}`;
}

export function usageOf(model: string, attempts: CaseAttempt[]): Usage {
  return attempts.map(({ output }) => output.usage).reduce(addUsage, noUsage(model));
}

/** The attempt at a case, unless its question, rule or document has changed since. */
export function attemptAt(
  { attempts }: Pick<Run, 'attempts'>,
  { id, input }: Case,
): CaseAttempt | undefined {
  return attempts.find((attempt) => attempt.id === id && attempt.input === input);
}

/** Judges stored answers by the cases as they stand now. It costs nothing. */
export async function gradeRun(run: Pick<Run, 'attempts'>, cases: Case[]): Promise<Grade[]> {
  const grades: Grade[] = [];
  for (const each of cases) grades.push(await gradeCase(each, attemptAt(run, each)?.output));
  return grades;
}
