import { join } from 'node:path';
import { stringify } from 'yaml';
import * as z from 'zod';
import { decodeText } from '../../input/decode';
import { readBytes, readText } from '../../input/files';
import { parseJson } from '../../input/json';
import { LIMITS } from '../../input/limits';
import { valueOf } from '../../input/problem';
import { gradeCase } from '../grade';
import { countRight, PASS_MARK, scoreOf } from '../score';
import { caseSchema, type WrittenCase } from './cases-file';

/** The `trap` harness scores a task only where this file names a judge. */
export const HARNESS_FILE = 'traptask.yaml';
export const ANSWER_FILE = 'answer.json';
export const JUDGE_VARIABLE = 'TRAPTASK_MANIFEST';

/** A build replaces only a file that starts with this. */
export const HARNESS_HEADER =
  '# Written by "clauselight task build". Remove this line to keep your own changes.';

export function harnessFile(name: string, cases: WrittenCase[]): string {
  const content = {
    name,
    dirs: { inputs: 'inputs/', expected: 'expected/' },
    cases: cases.map(({ id, label, category, difficulty }) => ({
      id,
      description: label,
      tags: [category, difficulty],
    })),
    judge: { cmd: 'clauselight task judge' },
    grader: { cmd: 'clauselight task grade' },
  };
  // The harness reads YAML 1.1, where a bare `no` is not text.
  const quoted = { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN' } as const;
  return `${HARNESS_HEADER}\n${stringify(content, quoted)}`;
}

const judgeManifest = z.object({
  expected_dir: z.string(),
  run: z.object({ stdout: z.string(), meta: z.string() }),
});

async function readJson<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  return valueOf(path, parseJson(await readText(path, LIMITS.jsonBytes), schema));
}

/** Judges one case for the harness. Nothing that the solution wrote counts, but what it printed. */
export async function judgeForHarness(manifest: string): Promise<object> {
  const { expected_dir, run } = valueOf(JUDGE_VARIABLE, parseJson(manifest, judgeManifest));
  const gold = await readJson(join(expected_dir, ANSWER_FILE), caseSchema.omit({ question: true }));
  const { exit_code } = await readJson(run.meta, z.object({ exit_code: z.int() }));
  const stdout = decodeText(await readBytes(run.stdout, LIMITS.jsonBytes));
  const { id, label, type, category, difficulty, answer } = gold;
  const { score, reason, matchers, actual } = await gradeCase(
    { id, label, category, expected: answer, criteria: gold, document: '', question: '' },
    { stdout, exitCode: exit_code },
  );
  const answers = { agent_answer: actual, expected_answer: answer };
  return { score, reason, matcher_results: matchers, ...answers, id, type, category, difficulty };
}

const gradeManifest = z
  .array(
    z.object({
      duration: z.number().nullish(),
      metrics: z
        .object({ score: z.literal([0, 1]), category: z.string() })
        .nullish()
        .catch(null),
      cost: z.object({ cost_usd: z.number().nullish() }).nullish(),
    }),
  )
  .min(1);

/** Sums up a run for the harness. Where the judge failed on any case, the run has no score. */
export function gradeForHarness(manifest: string): object {
  const results = valueOf(JUDGE_VARIABLE, parseJson(manifest, gradeManifest));
  const cases = results.map(({ metrics }) => metrics ?? { score: null, category: '' });
  const scored = cases.filter(({ score }) => score !== null).length;
  const { score, passed, byCategory } = scoreOf(cases);
  const times = results.map(({ duration }) => 1000 * (duration ?? 0)).sort((a, b) => a - b);
  const timeAt = (share: number): number => sum([times[Math.floor(share * times.length)] ?? 0], 1);
  const costs = results.flatMap(({ cost }) => cost?.cost_usd ?? []);
  return {
    score,
    passed,
    threshold: PASS_MARK,
    n_passed: countRight(cases),
    n_total: cases.length,
    n_scored: scored,
    n_skipped_no_gold: cases.length - scored,
    by_category: byCategory ?? {},
    latency_ms_median: timeAt(0.5),
    latency_ms_p95: timeAt(0.95),
    latency_ms_total: sum(times, 1),
    cost_usd_total: costs.length > 0 ? sum(costs, 4) : null,
  };
}

function sum(values: number[], decimals: number): number {
  return Number(values.reduce((total, value) => total + value, 0).toFixed(decimals));
}
