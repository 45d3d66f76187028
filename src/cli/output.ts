import { styleText } from 'node:util';

export const EXIT = { clean: 0, objection: 1, failed: 2 } as const;

/** The worst status that was set is the one that the process exits with. */
export function setExitStatus(status: (typeof EXIT)[keyof typeof EXIT]): void {
  process.exitCode = Math.max(status, Number(process.exitCode ?? 0));
}

type Style = Parameters<typeof styleText>[0];

/** Private-use marks for our own colours, so that `print` can drop any escape in a document. */
const OWN_ESCAPE = '\u{10fffd}';

/** Colours text for `print`, where standard output is a terminal that wants colour. */
export function paint(style: Style, text: string): string {
  const [open = '', close = ''] = styleText(style, '\0', { stream: process.stdout })
    .replaceAll('\x1b', OWN_ESCAPE)
    .split('\0');
  return text && open + text + close;
}

function forTerminal(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, ' ').replaceAll(OWN_ESCAPE, '\x1b');
}

export function print(...lines: string[]): void {
  clearProgress();
  process.stdout.write(`${forTerminal(lines.join('\n'))}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** For anything that is not a result: it goes to standard error. */
export function printNote(text: string): void {
  clearProgress();
  process.stderr.write(`${forTerminal(text)}\n`);
}

export function printError(text: string): void {
  printNote(`clauselight: ${text}`);
}

const BAR_WIDTH = 24;

/** Draws a bar on standard error, where that is a terminal. It goes when `done` reaches `total`. */
export function showProgress(label: string, done: number, total: number): void {
  clearProgress();
  if (!process.stderr.isTTY || done >= total) return;
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
  const line = forTerminal(`${bar} ${done}/${total} ${label}`);
  process.stderr.write(line.slice(0, (process.stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}

const MAX_WIDTH = 100;

/** Breaks text at spaces to fit the terminal, and starts each line with `indent`. */
export function wrap(text: string, indent = ''): string {
  const width = Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH) - indent.length;
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    let line = '';
    for (const word of paragraph.split(' ')) {
      if (line && widthOf(`${line} ${word}`) > width) {
        lines.push(line);
        line = word;
      } else line = line ? `${line} ${word}` : word;
    }
    lines.push(line);
  }
  return lines.map((line) => indent + line).join('\n');
}

/** Rows of cells as aligned columns. The first row is the header. */
export function table(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, at) => Math.max(...rows.map((row) => widthOf(row[at]))));
  const pad = (cell: string, at: number): string =>
    cell + ' '.repeat((widths[at] ?? 0) - widthOf(cell));
  const lines = rows.map((row) => row.map(pad).join('  ').trimEnd());
  return lines.map((line, at) => (at === 0 ? paint('bold', line) : line)).join('\n');
}

function widthOf(text = ''): number {
  return text.replace(new RegExp(`${OWN_ESCAPE}\\[\\d+m`, 'gu'), '').length;
}
