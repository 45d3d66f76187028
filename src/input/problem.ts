import { InputError } from '../runtime/errors';

/** A place in a text file. Lines and columns count from 1; `length` is in characters. */
export interface Place {
  line: number;
  column: number;
  length: number;
}

export interface Problem extends Place {
  message: string;
}

/** The keys and indexes that lead to a value. */
export type KeyPath = readonly PropertyKey[];

/** A parse gives its value together with its problems. `value` is missing where there are any. */
export interface Parsed<T> {
  value: T | undefined;
  problems: Problem[];
  /** Where the value at `path`, or else its nearest ancestor, stands. */
  placeOf: (path: KeyPath) => Place;
}

export type PlaceAt = (offset: number, length: number) => Place;

/** Finds the lines once, however many places are asked for. */
export function placesIn(text: string): PlaceAt {
  let starts: number[] | undefined;
  return (offset, length) => {
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    const line = starts.findLastIndex((start) => start <= offset);
    return {
      line: line + 1,
      column: offset - (starts[line] ?? 0) + 1,
      length: Math.max(1, length),
    };
  };
}

export function describeProblem(file: string, { line, column, message }: Problem): string {
  return `${file}:${line}:${column}: ${message}`;
}

const PROBLEMS_SHOWN = 10;

/** The parsed value, or an `InputError` that lists the problems. */
export function valueOf<T>(file: string, { value, problems }: Omit<Parsed<T>, 'placeOf'>): T {
  const [first, ...rest] = problems.slice(0, PROBLEMS_SHOWN);
  if (!first && value !== undefined) return value;
  if (!first) throw new InputError(file, 'the file is empty.');
  const lines = [first.message, ...rest.map((problem) => describeProblem(file, problem))];
  throw new InputError(`${file}:${first.line}:${first.column}`, lines.join('\n'));
}
