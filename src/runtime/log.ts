import { codeOf, isCancellation } from './errors';

export interface LogEntry {
  level: 'info' | 'warn' | 'error';
  text: string;
}

const FRAMES_KEPT = 5;
const FRAME = /^ {4}at .*\.[cm]?[jt]s:\d+:\d+\)?$/;

let sink: ((entry: LogEntry) => void) | undefined;

/** Each thread has one sink. A worker's passes its entries to the thread that started it. */
export function sendLogTo(receive: typeof sink): void {
  sink = receive;
}

/** `text` is our own words and figures: never a key, a question or anything from a document. */
export function log(text: string, level: LogEntry['level'] = 'info'): void {
  sink?.({ level, text });
}

/** The error's message is left out, as it may quote a contract or repeat a key. */
export function logError(doing: string, error: unknown, level: LogEntry['level'] = 'warn'): void {
  if (!isCancellation(error)) log(`Could not ${doing}: ${outline(error)}`, level);
}

/** For a failure that the work can go on without: `.catch(logged('touch a cache entry'))`. */
export function logged(doing: string): (error: unknown) => undefined {
  return (error) => {
    logError(doing, error);
    return undefined;
  };
}

function outline(error: unknown): string {
  if (!(error instanceof Error)) return `a ${typeof error} was thrown`;
  const trace = (error.stack ?? '').replace(error.message, '').split('\n');
  const frames = trace.filter((line) => FRAME.test(line)).slice(0, FRAMES_KEPT);
  return [[error.name, codeOf(error)].filter(Boolean).join(' '), ...frames].join('\n');
}
