import { strFromU8, unzipSync } from 'fflate';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import * as z from 'zod';
import { fileError, InputError } from '../../runtime/errors';
import { logged } from '../../runtime/log';
import { portablePath } from '../../runtime/paths';
import { count } from '../../runtime/wording';
import { readStored, writeStored, type Format } from '../../store/format';
import { hashContent } from '../../store/hash';
import { storePath } from '../../store/workspace';
import { isSameFolder, type Review } from '../find-plan';
import { WOULD_REPLACE } from './formats';
import { NOT_LEGAL_ADVICE } from './report';

/** How much an export says. */
export interface ExportCoverage {
  results: number;
  unfinished: number;
  complete: boolean;
}

const receiptSchema = z.object({
  folder: z.string(),
  hash: z.string(),
  results: z.number(),
  unfinished: z.number(),
});

/** What was last exported to a path. */
const RECEIPT: Format<z.infer<typeof receiptSchema>> = {
  name: 'export',
  version: 1,
  schema: receiptSchema,
};

/** Throws unless `out` is free, or holds this review's own untouched export and that is no better. */
export async function refuseToReplace(
  review: Review,
  out: string,
  next?: ExportCoverage,
): Promise<void> {
  if (!existsSync(out)) return;
  const refuse = (cause: string): InputError => new InputError(out, cause, WOULD_REPLACE);
  const bytes = await readFile(out).catch((error: unknown) => {
    throw fileError(out, error);
  });
  const receipt = await readStored(receiptFile(review, out), RECEIPT).catch(
    logged('read a receipt'),
  );
  if (receipt ? receipt.hash !== hashContent(bytes) : !looksLikeAnExport(bytes)) {
    throw refuse('this file exists, and is no export of this review, or has been edited since.');
  }
  const earlier = receipt && resolve(review.workspace, receipt.folder);
  if (earlier && existsSync(earlier) && !(await isSameFolder(earlier, review.folder))) {
    throw refuse(`this is the export of another review, that of ${receipt.folder}.`);
  }
  if (!next || next.complete) return;
  if (!receipt || next.unfinished > receipt.unfinished || next.results < receipt.results) {
    const lack =
      next.unfinished > 0 ? `no result for ${count(next.unfinished, 'cell')}` : 'fewer results';
    throw refuse(
      `this export would have ${lack}, so the earlier one is kept. Run the review first.`,
    );
  }
}

export async function keepReceipt(
  review: Review,
  out: string,
  hash: string,
  { results, unfinished }: ExportCoverage,
): Promise<void> {
  const folder = portablePath(review.workspace, review.folder);
  await writeStored(receiptFile(review, out), RECEIPT, { folder, hash, results, unfinished }).catch(
    logged('keep a receipt'),
  );
}

function receiptFile({ workspace }: Review, out: string): string {
  return storePath(workspace, 'exports', `${hashContent(portablePath(workspace, out))}.json`);
}

/** For an export that has no receipt here. Excel drops the quotes, and adds `docProps`, on saving. */
function looksLikeAnExport(bytes: Buffer): boolean {
  const start = bytes.toString('utf8', 0, 400);
  if (
    start.startsWith('\uFEFF"Document","Rule or question",') ||
    start.startsWith('<!doctype html>')
  ) {
    return bytes.includes(NOT_LEGAL_ADVICE);
  }
  try {
    const parts = unzipSync(bytes, { filter: ({ name }) => /^docProps|sharedStrings/.test(name) });
    const [strings, ...others] = Object.values(parts);
    return !!strings && others.length === 0 && strFromU8(strings).includes(NOT_LEGAL_ADVICE);
  } catch {
    return false;
  }
}
