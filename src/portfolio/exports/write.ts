import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isWordName } from '../../document/formats';
import { workspaceJournal } from '../../review/runner/journal';
import { fileError, InputError } from '../../runtime/errors';
import { portablePath } from '../../runtime/paths';
import type { MethodContext } from '../../runtime/worker-protocol';
import { retryingRename } from '../../store/atomic';
import { hashContent } from '../../store/hash';
import { Tally, type Row } from '../cell';
import { loadColumns } from '../columns';
import { listEntries, type FolderEntries, type EntryFile } from '../entries';
import { COPY_SUFFIX, describeSkipped } from '../list-folder';
import { isConclusive } from '../outcome';
import { readPlan, titleOf } from '../review';
import { storedRows } from '../rows';
import { SignOffStore } from '../sign-offs/store';
import { renderCsv } from './csv';
import { renderHtml } from './html';
import { highlightedCopy } from './pdf-copy';
import { keepReceipt, refuseToReplace, type ExportCoverage } from './replacing';
import { caveatsOf, type Report } from './report';
import type { ExportOutcome, ExportProgress, ExportRequest } from './request';
import { renderXlsx } from './xlsx';

const RENDERERS = { csv: renderCsv, html: renderHtml, xlsx: renderXlsx };

/** A file is written to `draft`, and takes its own name only once it is whole. */
type Order = ExportRequest & { draft: string };

export async function writeExport(
  order: Order,
  context: MethodContext<ExportProgress>,
): Promise<ExportOutcome> {
  const { review, format, out, force, eachFile } = order;
  if (format !== 'pdf' && !force) await refuseToReplace(review, out);
  const passwordOf = (path: string): string | undefined =>
    order.passwords?.[path] ?? order.password;
  const found = await listEntries(review, { passwordOf, eachFile });
  const tally = new Tally();
  const report = await reportFor(order, found, passwordOf, tally, context);
  const coverage = (): ExportCoverage => ({
    results: tally.cells - tally.unfinished,
    unfinished: tally.unfinished,
    complete: tally.unfinished + report.problems.length === 0,
  });
  if (format === 'pdf') {
    const { files, failures } = await writeCopies(order, report);
    const complete = coverage().complete && failures.length === 0;
    return { files, complete, caveats: [...caveatsOf(report, tally), ...failures] };
  }
  // Made in memory, so that a kill leaves nothing behind, and it can be judged before it replaces.
  const content = await buffer(RENDERERS[format](report));
  if (!force) await refuseToReplace(review, out, coverage());
  await save(order, out, content);
  await keepReceipt(review, out, hashContent(content), coverage());
  const caveats = [...caveatsOf(report, tally), ...unlockedIn(found)];
  return { files: [out], complete: coverage().complete, caveats };
}

function unlockedIn({ files }: FolderEntries): string[] {
  return files
    .filter(({ isLocked, identity }) => isLocked && identity)
    .map(({ path }) => `${path} is locked, and the export holds its quotes unencrypted.`);
}

async function reportFor(
  { review, engine, second, vocabulary, format, out }: Order,
  { entries, skipped }: FolderEntries,
  passwordOf: Report['passwordOf'],
  tally: Tally,
  context: MethodContext<ExportProgress>,
): Promise<Report> {
  const { columns, packs, problems } = await loadColumns(await readPlan(review), review.workspace);
  if (entries.length === 0 || columns.length === 0) {
    throw new InputError(
      review.folder,
      problems[0] ?? 'there is nothing to export. Review it first.',
    );
  }
  const store = await SignOffStore.open(review.workspace);
  const journal = workspaceJournal(review.workspace);
  const options = { engine, second, vocabulary, packs, journal };
  async function* rows(): AsyncGenerator<Row> {
    for await (const row of storedRows({ entries, columns, store, passwordOf }, options)) {
      row.cells.forEach((cell) => tally.add(cell));
      yield row;
    }
  }
  const unread = skipped.filter(({ mayBeContract }) => mayBeContract);
  const nameOf = (path: string): string => portablePath(review.folder, path);
  let done = 0;
  return {
    title: titleOf(review),
    workspace: review.workspace,
    engine: engine.model,
    secondModel: second?.model,
    exportedAt: new Date().toISOString(),
    folder: format === 'pdf' ? out : dirname(out),
    columns,
    problems: [...problems, ...store.problems, ...describeSkipped(unread, nameOf)],
    rows: rows(),
    passwordOf,
    onDocumentDone: () => context.report({ done: ++done, total: entries.length }),
  };
}

/** One document that cannot be copied does not stop the rest. */
async function writeCopies(
  order: Order,
  report: Report,
): Promise<{ files: string[]; failures: string[] }> {
  const files: string[] = [];
  const failures: string[] = [];
  for await (const row of report.rows) {
    for (const file of row.files) {
      const copy = await copyOf(report, row, file);
      if (typeof copy === 'string') failures.push(copy);
      else files.push(await save(order, freeName(join(order.out, file.name)), copy));
    }
    report.onDocumentDone();
  }
  return { files, failures };
}

/** The copy, or why there is none. */
async function copyOf(report: Report, row: Row, file: EntryFile): Promise<Uint8Array | string> {
  if (isWordName(file.path)) return `${file.name} is a Word file, so it has no highlighted copy.`;
  if (!row.cells.some(({ result, signOff }) => signOff ?? (result && isConclusive(result)))) {
    return `${file.name} has no results, so it has no copy.`;
  }
  return highlightedCopy(report, row, file).catch((error: unknown) => {
    if (error instanceof InputError) return error.message;
    throw error;
  });
}

/** An earlier copy may hold someone's own comments by now, so it is not replaced. */
function freeName(original: string): string {
  const stem = original.replace(/\.pdf$/i, '');
  let path = stem + COPY_SUFFIX;
  for (let number = 2; existsSync(path); number++) path = `${stem} (${number})${COPY_SUFFIX}`;
  return path;
}

async function save({ draft }: Order, path: string, content: Uint8Array): Promise<string> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, content, { flush: true });
    await retryingRename(() => rename(draft, path));
    return path;
  } catch (error) {
    throw fileError(path, error);
  }
}
