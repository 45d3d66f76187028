import { addUsage, describeUsage, noUsage, type Usage } from '../model/usage';
import {
  citationIn,
  headlineOf,
  statementOf,
  type Cell,
  type Row,
  type CellSummary,
  type Tally,
} from '../portfolio/cell';
import { signOffLine } from '../portfolio/sign-offs/view';
import { failureOf } from '../review/results';
import type { JobResult } from '../review/runner/jobs';
import { count, shorten } from '../runtime/wording';
import { JsonArrayPrinter } from './json-array';
import { paint, print, printError, printNote, showProgress, wrap } from './output';
import { renderQuote, renderWarning } from './render';

const TITLE_WIDTH = 40;
const HEADLINE_WIDTH = 60;
const COLOURS: Partial<Record<CellSummary['outcome'], 'green' | 'red' | 'yellow'>> = {
  pass: 'green',
  fail: 'red',
  unclear: 'yellow',
};

/** Prints a review's rows as they come, so that none is held in memory. */
export class ReviewPrinter {
  private readonly json = new JsonArrayPrinter();
  private spent: Usage;
  private done = 0;
  private resumed = 0;

  constructor(
    model: string,
    private readonly total: number,
    private readonly flags: { json?: boolean; quotes?: boolean },
  ) {
    this.spent = noUsage(model);
  }

  count({ result, resumed }: JobResult): void {
    if (resumed) this.resumed++;
    else this.spent = addUsage(this.spent, result.usage);
    showProgress('cells', ++this.done, this.total);
  }

  async add(row: Row): Promise<void> {
    const failures = row.cells.flatMap(
      ({ result }) => (result && failureOf(result)?.message) ?? [],
    );
    for (const message of new Set(failures)) {
      printError(
        row.files.some(({ path }) => message.startsWith(path))
          ? message
          : `${row.path}: ${message}`,
      );
    }
    if (this.flags.json) for (const cell of row.cells) await this.json.add(jsonOf(row, cell));
    else if (row.cells.some(({ result, signOff }) => result ?? signOff)) {
      print(renderRow(row, this.flags.quotes), '');
    }
  }

  close(tally: Tally): void {
    if (this.flags.json) this.json.close();
    else print(tally.describe(), describeUsage(this.spent));
    if (this.resumed > 0) printNote(`${count(this.resumed, 'cell')} came from an earlier run.`);
  }
}

/** What the cell says, after any override. */
function jsonOf({ path, files }: Row, cell: Cell): object {
  const { column, result, signOff, comments = [] } = cell;
  const { outcome, answer, reason, evidence, calculations, warnings } = statementOf(cell);
  return {
    document: path,
    with: files.slice(1).map((file) => file.path),
    column: column.topic.id,
    ...(column.rule ? { rule: column.rule.id } : { question: column.topic.text }),
    ...{ outcome, answer, reason, evidence, calculations, warnings },
    engineOutcome: statementOf({ result, signOff: undefined }).outcome,
    signOff: signOff ? { ...signOff, override: undefined } : null,
    comments,
    usage: result?.usage ?? null,
  };
}

function renderRow(row: Row, withQuotes = false): string {
  const { path, files, cells } = row;
  const titles = cells.map(({ column }) => shorten(column.title, TITLE_WIDTH));
  const width = Math.max(...titles.map((title) => title.length));
  const warnings = new Set(cells.flatMap((cell) => statementOf(cell).warnings));
  return [
    paint(['bold', 'underline'], path),
    ...files.slice(1).map((file) => paint('dim', `  + ${file.path}  ${file.title}`)),
    ...cells.flatMap((cell, at) =>
      renderCell(row, cell, titles[at]?.padEnd(width) ?? '', withQuotes),
    ),
    ...[...warnings].map(renderWarning),
  ].join('\n');
}

export function renderCell(row: Row, cell: Cell, title: string, withQuotes: boolean): string[] {
  const said = statementOf(cell);
  const whole = headlineOf(said);
  const headline = withQuotes ? whole : shorten(whole, HEADLINE_WIDTH);
  const place = said.evidence[0] && !withQuotes ? `  ${citationIn(row, said.evidence[0])}` : '';
  const lines = [
    `  ${title}  ${paint(COLOURS[said.outcome] ?? 'bold', headline)}${paint('dim', place)}`,
  ];
  if (cell.signOff) lines.push(paint('cyan', wrap(signOffLine(cell.signOff), '    ')));
  for (const comment of cell.comments ?? []) lines.push(paint('cyan', wrap(comment, '    ')));
  if (!withQuotes) return lines;
  const workings = [said.reason, said.history ?? '', ...said.calculations].filter(Boolean);
  return [
    ...lines,
    ...workings.map((text) => wrap(text, '    ')),
    ...said.evidence.map((quote) => renderQuote(quote, () => citationIn(row, quote))),
    '',
  ];
}
