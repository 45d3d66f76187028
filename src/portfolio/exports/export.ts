import { randomUUID } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isDocumentName } from '../../document/formats';
import { InputError } from '../../runtime/errors';
import { logged } from '../../runtime/log';
import type { CallOptions } from '../../runtime/worker-protocol';
import { WorkerThread } from '../../runtime/worker-thread';
import type { ExportMethods } from './export.worker';
import type { ExportOutcome, ExportProgress, ExportRequest } from './request';

const DRAFT_NAME = /^\.clauselight-[\da-f-]{36}\.part$/;
/** A draft exists only while it is written, so one of this age was left by a kill. */
const ABANDONED_MILLISECONDS = 60_000;

/** Writes what the review holds now, in a worker thread. It runs no rule and asks no model. */
export async function exportReview(
  request: ExportRequest,
  options: CallOptions<ExportProgress> = {},
): Promise<ExportOutcome> {
  const { format, out } = request;
  if (isDocumentName(out)) {
    const remedy = format === 'pdf' ? 'a folder for the copies' : `a .${format} file`;
    const problem = `an export never takes the place of a PDF or a Word file. Name ${remedy}.`;
    throw new InputError(out, problem);
  }
  const folder = format === 'pdf' ? out : dirname(out);
  const draft = join(folder, `.clauselight-${randomUUID()}.part`);
  const thread = new WorkerThread<ExportMethods>('export');
  try {
    return await thread.call('write', { ...request, draft }, options);
  } finally {
    thread.stop();
    await removeDrafts(folder, draft).catch(logged("remove an export's draft"));
  }
}

async function removeDrafts(folder: string, own: string): Promise<void> {
  await rm(own, { force: true });
  const names = await readdir(folder).catch(() => []);
  for (const path of names
    .filter((name) => DRAFT_NAME.test(name))
    .map((name) => join(folder, name))) {
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_MILLISECONDS) await rm(path);
  }
}
