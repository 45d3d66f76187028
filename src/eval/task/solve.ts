import { join } from 'node:path';
import * as z from 'zod';
import { readText } from '../../input/files';
import { parseJson } from '../../input/json';
import { checkQuestion, LIMITS } from '../../input/limits';
import { valueOf } from '../../input/problem';
import type { Usage } from '../../model/usage';
import type { Answer } from '../../review/results';
import type { RunOptions } from '../../review/runner/jobs';
import { runJobs } from '../../review/runner/run-jobs';
import { writeAtomically } from '../../store/atomic';
import { DOCUMENT_FILE, QUESTION_FILE } from './layout';

export const MANIFEST_VARIABLE = 'TRAP_MANIFEST';

const manifestSchema = z.object({ inputs_dir: z.string(), outputs_dir: z.string() });

/** Answers one case for the `trap` harness. It reads the question and the PDF, and nothing else. */
export async function solveCase(manifest: string, options: RunOptions): Promise<Answer> {
  const folders = valueOf(MANIFEST_VARIABLE, parseJson(manifest, manifestSchema));
  const question = await readText(join(folders.inputs_dir, QUESTION_FILE), LIMITS.jsonBytes);
  const path = join(folders.inputs_dir, DOCUMENT_FILE);
  const job = { id: 'case', path, question: checkQuestion(question) };
  for await (const { result } of runJobs([job], { ...options, fresh: true })) {
    await writeAtomically(join(folders.outputs_dir, 'usage.json'), usageFile(result.usage));
    if ('status' in result) return result;
  }
  throw new DOMException('The case was cancelled.', 'AbortError');
}

/** In the Messages API's terms, where `input_tokens` leaves out those of the prompt cache. */
function usageFile(usage: Usage): string {
  const fields = {
    model: usage.model,
    input_tokens: usage.inputTokens - usage.cacheReadTokens - usage.cacheWriteTokens,
    output_tokens: usage.outputTokens,
    cache_creation_input_tokens: usage.cacheWriteTokens,
    cache_read_input_tokens: usage.cacheReadTokens,
    usd_cost: usage.usd,
  };
  return `${JSON.stringify(fields, null, 2)}\n`;
}
