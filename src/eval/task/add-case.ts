import { applyEdits, modify } from 'jsonc-parser';
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join, parse } from 'node:path';
import * as z from 'zod';
import { readBytes } from '../../input/files';
import { parseJson } from '../../input/json';
import { LIMITS } from '../../input/limits';
import { valueOf } from '../../input/problem';
import { findFigures } from '../../quantities/find';
import { fileError, InputError } from '../../runtime/errors';
import { isInside, portablePath } from '../../runtime/paths';
import { hashContent } from '../../store/hash';
import type { Matcher } from '../judge/matchers';
import { amountsIn, numbersIn } from '../judge/numbers';
import { fold } from '../judge/python-text';
import { leadingWordOf } from '../judge/wording';
import { CASES_FILE, MAX_CASES } from './cases-file';

export const NO_CASES = '{\n  "cases": []\n}\n';

export interface NewCase {
  question: string;
  answer: string;
  /** As `placeDocument` names it. */
  document: string;
  evidence: string[];
}

const LABEL_WORDS = 3;
const LEAST_LABEL_LETTERS = 4;

/** The text of a gold.cases.json with one more case, whose first matcher suits its answer. */
export function withCase(text: string, added: NewCase): { text: string; at: number } {
  const schema = z.object({ cases: z.array(z.object({ id: z.unknown().optional() })) });
  const { cases } = valueOf(CASES_FILE, parseJson(text, schema));
  if (cases.length >= MAX_CASES) {
    throw new InputError(CASES_FILE, `it is full: a task holds ${MAX_CASES} cases.`);
  }
  const id = firstFreeId(new Set(cases.map((present) => present.id)));

  const { question, answer, document, evidence } = added;
  const { type, matcher, category } = classify(answer);
  const entry = {
    ...{ id, label: labelOf(question), document, question, answer, type },
    ...{ matchers: [matcher], category, difficulty: 'medium', evidence },
  };
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length };
  const edits = modify(text, ['cases', -1], entry, { formattingOptions });
  return { text: applyEdits(text, edits), at: cases.length };
}

function firstFreeId(taken: Set<unknown>): string {
  for (let number = 1; ; number++) {
    const id = `case_${String(number).padStart(2, '0')}`;
    if (!taken.has(id)) return id;
  }
}

function labelOf(question: string): string {
  const words = fold(question).match(/[\p{L}\p{N}]+/gu) ?? [];
  const telling = words.filter((word) => word.length >= LEAST_LABEL_LETTERS);
  return telling.slice(-LABEL_WORDS).join('_') || 'unnamed';
}

function classify(answer: string): { type: string; category: string; matcher: Matcher } {
  const word = leadingWordOf(answer)?.toLowerCase();
  if (word === 'yes' || word === 'no') {
    return { type: 'boolean', category: 'clauses', matcher: { kind: 'leading_word', value: word } };
  }
  const figure = findFigures(answer).findLast(({ kind }) => kind !== 'number');
  const [value] = figure?.kind === 'money' ? numbersIn(figure.text) : [];
  if (value !== undefined && numbersIn(answer).includes(value)) {
    const kind = amountsIn(answer).at(-1) === value ? 'currency_amount' : 'numeric';
    return { type: 'numeric', category: 'money', matcher: { kind, value } };
  }
  const keyword = fold(figure?.text ?? answer).replace(/(?<=.)\.$/, '');
  const matcher: Matcher = { kind: 'keywords_all', values: [keyword] };
  if (figure?.kind === 'date') return { type: 'date', category: 'dates', matcher };
  return { type: 'text', category: 'clauses', matcher };
}

/** A task can read only its own folder, so a PDF from elsewhere is copied in. Returns its name. */
export async function placeDocument(folder: string, path: string): Promise<string> {
  if (isInside(folder, path)) return portablePath(folder, path);
  const bytes = await readBytes(path, LIMITS.pdfBytes);
  const hash = hashContent(bytes);
  const { name: stem, ext } = parse(path);
  for (const name of [basename(path), `${stem}-${hash.slice(0, 8)}${ext}`]) {
    const copy = join(folder, name);
    if (existsSync(copy)) {
      if (hashContent(await readBytes(copy, LIMITS.pdfBytes)) === hash) return name;
      continue;
    }
    await mkdir(folder, { recursive: true });
    await writeFile(copy, bytes, { flag: 'wx' }).catch((error: unknown) => {
      throw fileError(copy, error);
    });
    return name;
  }
  throw new InputError(folder, `it already holds another ${basename(path)}.`);
}
