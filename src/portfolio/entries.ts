import { basename } from 'node:path';
import { portablePath } from '../runtime/paths';
import { describeQuestion, filesOf, type FileFamily, type OpenQuestion } from './families/family';
import { findFamilies, type FamilyOptions } from './families/find-families';
import { describePaper, isAttachment } from './families/missing';
import type { SurveyedFile } from './families/survey';
import type { SkippedPath } from './list-folder';
import type { Review } from './review';

export interface EntryFile extends Pick<SurveyedFile, 'path' | 'stamp' | 'hash' | 'isLocked'> {
  /** From the review's folder, with forward slashes. */
  name: string;
  /** "First Amendment dated 2025-09-18". Empty where it could not be read. */
  title: string;
}

/** What one row of a review is about: a lease with its later files, under the first one's name. */
export interface ReviewEntry {
  path: string;
  name: string;
  files: [EntryFile, ...EntryFile[]];
  missing: string[];
  /** What a reader of any of its results must know: a paper that it was not read with. */
  warnings: string[];
}

export interface FolderEntries {
  entries: ReviewEntry[];
  skipped: SkippedPath[];
  questions: OpenQuestion[];
  /** Every document that is in an entry. */
  files: SurveyedFile[];
  /** Whether any file belongs with another, even where each has a row of its own. */
  hasFamilies: boolean;
}

export interface EntryOptions extends Omit<FamilyOptions, 'workspace'> {
  /** Give each file a row of its own. */
  eachFile?: boolean;
}

export function listEntries(review: Review, options: EntryOptions = {}): Promise<FolderEntries> {
  const { folder, workspace } = review;
  const nameOf = (path: string): string => portablePath(folder, path) || basename(path);
  return entriesAmong([folder], { ...options, workspace }, nameOf);
}

export async function entriesAmong(
  named: string[],
  options: EntryOptions & FamilyOptions,
  nameOf: (path: string) => string,
): Promise<FolderEntries> {
  const { families, skipped } = await findFamilies(named, options);
  const entries = families.flatMap((family) => entryOf(family, nameOf));
  return {
    entries: options.eachFile ? apart(entries) : entries,
    skipped,
    questions: options.eachFile ? [] : [...new Set(families.flatMap(({ questions }) => questions))],
    files: [...new Set(families.flatMap(filesOf))],
    hasFamilies: entries.some(({ files }) => files.length > 1),
  };
}

function entryOf(family: FileFamily, nameOf: (path: string) => string): ReviewEntry | [] {
  const [first, ...later] = filesOf(family).map(
    ({ path, stamp, hash, isLocked, identity }): EntryFile => ({
      ...{ path, stamp, hash, isLocked },
      name: nameOf(path),
      title: identity ? describePaper(identity) : '',
    }),
  );
  if (!first) return [];
  const { missing, questions } = family;
  const papers = missing.filter((each) => !isAttachment(each));
  const warnings = [
    ...(papers.length > 0
      ? [`Not among the files, and may change this: ${papers.join('; ')}.`]
      : []),
    ...questions.map(
      (question) => `${describeQuestion(question, nameOf)} Until you say, they are read apart.`,
    ),
  ];
  return { path: first.path, name: first.name, files: [first, ...later], missing, warnings };
}

function apart(entries: ReviewEntry[]): ReviewEntry[] {
  const alone = entries.flatMap((entry) =>
    entry.files.map((file): ReviewEntry => {
      const others = entry.files.filter((other) => other !== file).map(({ name }) => name);
      const warning = `Read without ${others.join(', ')}, which may change this.`;
      const warnings = others.length > 0 ? [warning] : entry.warnings;
      return { path: file.path, name: file.name, files: [file], missing: [], warnings };
    }),
  );
  return [...new Map(alone.map((entry) => [entry.path, entry])).values()];
}

/** The file that a quote is from. */
export function fileOf(
  { files }: Pick<ReviewEntry, 'files'>,
  { document }: { document?: string },
): EntryFile {
  return files.find(({ path }) => path === document) ?? files[0];
}
