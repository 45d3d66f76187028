import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../../runtime/errors';
import { WorkerThread } from '../../runtime/worker-thread';
import type { EngineSettings } from '../live-grid';
import type { Review } from '../review';
import type { ExportMethods } from './export.worker';
import { formatOfFile, type ExportFormat } from './formats';

export interface ExportRequest extends EngineSettings {
  review: Review;
  format: ExportFormat;
  /** A file, or for `pdf` a folder. */
  out: string;
  /** For every document that has none of its own in `passwords`. */
  password?: string;
  passwords?: Record<string, string | undefined>;
}

export interface Exported {
  files: string[];
  /** Whether every cell had a result, and everything was written. */
  complete: boolean;
  caveats: string[];
}

export interface ExportProgress {
  done: number;
  total: number;
}

/** Writes what the review holds now, in a worker thread. It runs no rule and asks no model. */
export async function exportReview(
  request: ExportRequest,
  options: { signal?: AbortSignal; onProgress?: (progress: ExportProgress) => void } = {},
): Promise<Exported> {
  const { format, out } = request;
  if (formatOfFile(out) === 'pdf') {
    const remedy = format === 'pdf' ? 'a folder for the copies' : `a .${format} file`;
    throw new InputError(out, `an export never takes the place of a PDF. Name ${remedy}.`);
  }
  const draft = join(format === 'pdf' ? out : dirname(out), `.clauselight-${randomUUID()}.part`);
  const thread = new WorkerThread<ExportMethods>('export');
  try {
    return await thread.call('write', { ...request, draft }, options);
  } finally {
    thread.stop();
    await rm(draft, { force: true }).catch(() => undefined);
  }
}
