import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { workspaceJournal } from '../../review/runner/journal';
import { fileError, InputError } from '../../runtime/errors';
import type { MethodContext } from '../../runtime/worker-protocol';
import { Tally, type Row } from '../cell';
import { loadColumns } from '../columns';
import { isConclusive } from '../outcome';
import { COPY_SUFFIX, listEntries, readPlan, titleOf } from '../review';
import { storedRows } from '../rows';
import { SignOffStore } from '../sign-offs/store';
import { renderCsv } from './csv';
import type { Exported, ExportProgress, ExportRequest } from './export';
import { renderHtml } from './html';
import { highlightedCopy } from './pdf-copy';
import { caveatsOf, type Report } from './report';
import { renderXlsx } from './xlsx';

const RENDERERS = { csv: renderCsv, html: renderHtml, xlsx: renderXlsx };

/** A file is written to `draft`, and takes its own name only once it is whole. */
type Order = ExportRequest & { draft: string };

export async function writeExport(
  order: Order,
  context: MethodContext<ExportProgress>,
): Promise<Exported> {
  const tally = new Tally();
  const report = await reportFor(order, tally, context);
  const { files, failures } =
    order.format === 'pdf'
      ? await writeCopies(order, report)
      : { files: [await save(order, order.out, RENDERERS[order.format](report))], failures: [] };
  const complete = tally.unfinished + report.problems.length + failures.length === 0;
  return { files, complete, caveats: [...caveatsOf(report, tally), ...failures] };
}

async function reportFor(
  { review, engine, vocabulary, password, passwords }: Order,
  tally: Tally,
  context: MethodContext<ExportProgress>,
): Promise<Report> {
  const entries = await listEntries(review);
  const { columns, packs, problems } = await loadColumns(await readPlan(review), review.workspace);
  if (entries.length === 0 || columns.length === 0) {
    throw new InputError(
      review.folder,
      problems[0] ?? 'there is nothing to export. Review it first.',
    );
  }
  const store = await SignOffStore.open(review.workspace);
  const passwordOf = (path: string): string | undefined => passwords?.[path] ?? password;
  const options = { engine, vocabulary, packs, journal: workspaceJournal(review.workspace) };
  async function* rows(): AsyncGenerator<Row> {
    for await (const row of storedRows({ entries, columns, store, passwordOf }, options)) {
      row.cells.forEach((cell) => tally.add(cell));
      yield row;
    }
  }
  let done = 0;
  return {
    title: titleOf(review),
    engine: engine.model,
    exportedAt: new Date().toISOString(),
    columns,
    problems: [...problems, ...store.problems],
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
    const copy = await copyOf(report, row);
    if (typeof copy === 'string') failures.push(copy);
    else files.push(await save(order, freeName(join(order.out, row.name)), copy));
    report.onDocumentDone();
  }
  return { files, failures };
}

/** The copy, or why there is none. */
async function copyOf(report: Report, row: Row): Promise<Uint8Array | string> {
  if (!row.cells.some(({ result, signOff }) => signOff ?? (result && isConclusive(result)))) {
    return `${row.name} has no results, so it has no copy.`;
  }
  return highlightedCopy(report, row).catch((error: unknown) => {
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

async function save(
  { draft }: Order,
  path: string,
  content: Uint8Array | AsyncIterable<string | Uint8Array>,
): Promise<string> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, content, { flush: true });
    await rename(draft, path);
    return path;
  } catch (error) {
    throw fileError(path, error);
  }
}
