import * as z from 'zod';
import { readJsonLines } from '../../input/json';
import { suggest } from '../../input/schema-problems';
import { noUsage } from '../../model/usage';
import { InputError } from '../../runtime/errors';
import { gradeCase, type Grade } from '../grade';
import { usageOf, type CaseAttempt, type Run } from '../runs/run';
import { newRun } from '../runs/run-store';
import { scorecardOf, type Scorecard } from '../score';
import type { Suite } from '../suite';
import { definitionOf, type Task } from './task';

const amount = z.number().nonnegative().optional().catch(undefined);

/** Of what a solution says it used, only the cost is read, and only for the leaderboard. */
const usageSchema = z.object({ input_tokens: amount, output_tokens: amount, usd_cost: amount });

const answerSchema = z.object({
  id: z.string(),
  stdout: z.string(),
  exit_code: z.int().default(0),
  usage: usageSchema.optional().catch(undefined),
});

export type Answers = Map<string, z.infer<typeof answerSchema>>;

/** Answers that were made elsewhere, one JSON object a line. */
export async function readAnswers(path: string, { cases }: Task): Promise<Answers> {
  const ids = cases.map(({ id }) => id);
  const answers: Answers = new Map();
  for (const answer of await readJsonLines(path, answerSchema)) {
    const id = answer.id.trim().toLowerCase();
    if (!ids.includes(id)) {
      throw new InputError(path, `the task has no case "${answer.id}".${suggest(id, ids)}`);
    }
    if (answers.has(id)) throw new InputError(path, `${id} is answered twice. Keep one answer.`);
    answers.set(id, answer);
  }
  return answers;
}

export async function scoreAnswers({ cases }: Task, answers: Answers): Promise<Scorecard> {
  const grades: Grade[] = [];
  for (const taskCase of cases) {
    const answer = answers.get(taskCase.id);
    const printed = answer && { stdout: answer.stdout, exitCode: answer.exit_code };
    grades.push(await gradeCase(definitionOf(taskCase), printed));
  }
  return scorecardOf(grades);
}

/** A complete set of answers as a run by `name`, to stand on the leaderboard. */
export function runOfAnswers(
  suite: Suite,
  name: string,
  answers: Answers,
  score: Run['score'],
): Run {
  const attempts = suite.cases.flatMap(({ id, input }): CaseAttempt[] => {
    const answer = answers.get(id);
    if (!answer) return [];
    const usage = {
      ...noUsage(name),
      inputTokens: answer.usage?.input_tokens ?? 0,
      outputTokens: answer.usage?.output_tokens ?? 0,
      usd: answer.usage?.usd_cost ?? null,
    };
    const output = { stdout: answer.stdout, exitCode: answer.exit_code, usage };
    return [{ id, input, seconds: 0, output }];
  });
  return {
    ...newRun(suite, { model: name }),
    failure: null,
    score,
    usage: usageOf(name, attempts),
    attempts,
  };
}
