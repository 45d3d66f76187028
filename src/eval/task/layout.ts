import { existsSync } from 'node:fs';
import { lstat, readdir, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { readBytes, readText } from '../../input/files';
import { LIMITS } from '../../input/limits';
import { InputError } from '../../runtime/errors';
import { writeAtomically } from '../../store/atomic';
import { containedPath } from '../contained';
import { CASE_ID } from './cases-file';
import { ANSWER_FILE, HARNESS_FILE, HARNESS_HEADER, harnessFile } from './harness';
import type { Task, TaskCase } from './task';

export const QUESTION_FILE = 'question.txt';
export const DOCUMENT_FILE = 'document.pdf';

const FOLDERS = ['inputs', 'expected'];

/** Every file that a build writes for a case. It never removes any other. */
function filesOf(folder: string, id: string): [question: string, document: string, answer: string] {
  return [
    join(folder, 'inputs', id, QUESTION_FILE),
    join(folder, 'inputs', id, DOCUMENT_FILE),
    join(folder, 'expected', id, ANSWER_FILE),
  ];
}

/** Writes `inputs/`, `expected/` and the harness's file. A refusal comes before the first write. */
export async function writeLayout({ folder, cases }: Task): Promise<void> {
  for (const name of FOLDERS) await expectEntry(join(folder, name), 'folder');
  const ids = new Set(cases.map(({ id }) => id));
  const staleIds = (await builtIds(folder)).filter((id) => !ids.has(id));
  const targets = [...ids, ...staleIds].flatMap((id) => filesOf(folder, id));
  for (const target of targets) {
    await expectEntry(dirname(target), 'folder');
    await expectEntry(target, 'file');
  }
  const documents = await readDocuments(folder, cases, targets);
  const harness = join(folder, HARNESS_FILE);
  await expectEntry(harness, 'file');

  if (!(await hasOwnHarnessFile(folder))) {
    await writeAtomically(harness, harnessFile(basename(resolve(folder)), cases));
  }
  for (const taskCase of cases) {
    const [question, document, answer] = filesOf(folder, taskCase.id);
    await writeAtomically(question, `${taskCase.question.trim()}\n`, { fsync: false });
    await writeAtomically(document, documents.get(taskCase.document) ?? '', { fsync: false });
    await writeAtomically(answer, expectedAnswer(taskCase), { fsync: false });
  }
  for (const stale of staleIds.flatMap((id) => filesOf(folder, id))) {
    await rm(stale, { force: true });
    // The folder stays while it holds anything else.
    await rmdir(dirname(stale)).catch(() => undefined);
  }
}

/** Whether the task's author wrote its traptask.yaml, which a build then leaves as it is. */
export async function hasOwnHarnessFile(folder: string): Promise<boolean> {
  const path = join(folder, HARNESS_FILE);
  return existsSync(path) && !(await readText(path, LIMITS.yamlBytes)).startsWith(HARNESS_HEADER);
}

function expectedAnswer(taskCase: TaskCase): string {
  const { id, label, answer, type, matchers, category, difficulty, max_numbers } = taskCase;
  const expected = { id, label, answer, type, matchers, category, difficulty, max_numbers };
  return `${JSON.stringify(expected, null, 2)}\n`;
}

async function builtIds(folder: string): Promise<string[]> {
  const lists = await Promise.all(
    FOLDERS.map((name) => readdir(join(folder, name)).catch((): string[] => [])),
  );
  return [...new Set(lists.flat())].filter((name) => CASE_ID.test(name));
}

/** A link would carry a write or a removal out of the task's folder. */
async function expectEntry(path: string, kind: 'file' | 'folder'): Promise<void> {
  const entry = await lstat(path).catch(() => undefined);
  if (!entry || (kind === 'file' ? entry.isFile() : entry.isDirectory())) return;
  const found = entry.isSymbolicLink() ? 'a link' : 'something else';
  throw new InputError(path, `a build needs a ${kind} here, and found ${found}. Move it away.`);
}

async function readDocuments(
  folder: string,
  cases: TaskCase[],
  targets: string[],
): Promise<Map<string, Uint8Array>> {
  const documents = new Map<string, Uint8Array>();
  for (const name of new Set(cases.map(({ document }) => document))) {
    const path = await containedPath(folder, name);
    if (targets.includes(path)) {
      throw new InputError(path, 'a build would overwrite this. Keep the PDF outside inputs/.');
    }
    documents.set(name, await readBytes(path, LIMITS.pdfBytes));
  }
  return documents;
}
