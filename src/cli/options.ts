import { InvalidArgumentError, Option } from 'commander';
import { connectionFrom } from '../model/environment';
import { OFFLINE, type EngineChoice } from '../review/engine';

/** The flags that several commands share, and their values as commander parses them. */
export interface SharedFlags {
  json?: boolean;
  password?: string;
  model: string;
  vocabulary?: string[];
  with?: string[];
}

export const jsonOption = (): Option => new Option('--json', 'print JSON, for programs');

export const passwordOption = (): Option =>
  new Option('--password <password>', 'open a locked file');

export const modelOption = (): Option =>
  new Option('--model <id>', '"offline", or a model that passages will be sent to')
    .env('CLAUSELIGHT_MODEL')
    .default(OFFLINE);

export const vocabularyOption = (): Option =>
  new Option('--vocabulary <file>', 'add your own words to the search vocabulary').argParser(
    collect,
  );

export const withOption = (): Option =>
  new Option(
    '--with <file>',
    'read it as amended by this later file; give each one, oldest first',
  ).argParser(collect);

/** For a flag that may be given more than once. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function parseCount(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(value);
}

export function parseDollars(value: string): number {
  const amount = /^\$?(\d+(?:\.\d+)?|\.\d+)$/.exec(value)?.[1];
  if (amount === undefined) throw new InvalidArgumentError('Give an amount, such as 2.50.');
  return Number(amount);
}

/** A key in the environment picks no model: only the flag or CLAUSELIGHT_MODEL does. */
export function engineChoice(model: string): EngineChoice {
  const id = model.trim();
  if (!id || id.toLowerCase() === OFFLINE) return { model: OFFLINE };
  return connectionFrom(process.env, id);
}

let interruption: AbortSignal | undefined;

/** Aborts on the first Ctrl+C or SIGTERM, so that work can stop cleanly. A second one kills. */
export function interruptSignal(): AbortSignal {
  if (!interruption) {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => controller.abort());
    interruption = controller.signal;
  }
  return interruption;
}
