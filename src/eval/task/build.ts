import type { ReadPdf } from '../pdf-reader';
import { inspectTask, type TaskInspection } from './inspect';
import { writeLayout } from './layout';
import type { Task } from './task';

export interface TaskBuild extends TaskInspection {
  /** False where a problem is an error. Nothing has been changed then. */
  built: boolean;
}

export async function buildTask(task: Task, read: ReadPdf): Promise<TaskBuild> {
  const inspection = await inspectTask(task, read);
  const built = inspection.problems.every(({ severity }) => severity !== 'error');
  if (built) await writeLayout(task);
  return { built, ...inspection };
}
