import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import { readText } from '../../input/files';
import { readJsonLines } from '../../input/json';
import { LIMITS } from '../../input/limits';
import { valueOf } from '../../input/problem';
import { containedPath } from '../contained';
import { assembleSuite, type QuestionCase, type Suite } from '../suite';
import { CASES_FILE, parseCases, type CasesFile, type WrittenCase } from './cases-file';

const EVIDENCE_FILE = 'evidence.jsonl';

/** A case with what it takes from the rest of the task filled in. */
export type TaskCase = WrittenCase & { document: string };

export interface Task extends Pick<CasesFile, 'problems' | 'placeOf'> {
  folder: string;
  /** The path of its gold.cases.json. */
  file: string;
  text: string;
  cases: TaskCase[];
}

/** The task in a folder, or whose gold.cases.json is `path`. Throws where a case is ill formed. */
export async function loadTask(path: string): Promise<Task> {
  const folder = basename(path) === CASES_FILE ? dirname(path) : path;
  const text = await readText(await containedPath(folder, CASES_FILE), LIMITS.jsonBytes);
  const task = await parseTask(folder, text);
  return valueOf(task.file, { value: task, problems: task.problems });
}

/** As much of a task as `text` gives, which may not have been saved yet. */
export async function parseTask(folder: string, text: string): Promise<Task> {
  const { document: sharedDocument, cases, problems, placeOf } = parseCases(text);
  const stated = await readEvidence(folder);
  const complete = cases.flatMap((written) => {
    const document = written.document ?? sharedDocument;
    const evidence = written.evidence ?? stated.get(written.id);
    return document ? [{ ...written, document, evidence }] : [];
  });
  return { folder, file: join(folder, CASES_FILE), text, cases: complete, problems, placeOf };
}

/** Evidence may be kept beside the cases, so that a public gold.cases.json can stay as it is. */
async function readEvidence(folder: string): Promise<Map<string, string[]>> {
  if (!existsSync(join(folder, EVIDENCE_FILE))) return new Map();
  const schema = z.object({ id: z.string(), evidence: z.array(z.string()) });
  const lines = await readJsonLines(await containedPath(folder, EVIDENCE_FILE), schema);
  return new Map(lines.map(({ id, evidence }) => [id, evidence]));
}

export function definitionOf(taskCase: TaskCase): QuestionCase {
  const { id, label, category, document, evidence, question, answer, matchers, max_numbers } =
    taskCase;
  const asked = {
    question: question.trim(),
    expected: answer,
    criteria: { matchers, max_numbers },
  };
  return { id, label, category, document, evidence, ...asked };
}

export function suiteOfTask({ folder, cases }: Task): Promise<Suite> {
  const name = basename(resolve(folder));
  return assembleSuite({ kind: 'task', name, folder }, cases.map(definitionOf));
}
