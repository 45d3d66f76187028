import type { SurveyedFile } from './survey';

/** A file that may belong to a lease. Until the user says, it is read alone. */
export interface OpenQuestion {
  file: SurveyedFile;
  leases: SurveyedFile[];
  /** "names another tenant". */
  reason: string;
}

/** A lease and its later files. Plain data. */
export interface FileFamily {
  /** Missing for later files whose lease is not there. */
  lease: SurveyedFile | undefined;
  /** Oldest first. */
  later: SurveyedFile[];
  /** Files that say the same as one of `later`, and so are not read a second time. */
  copies: SurveyedFile[];
  /** What the files speak of and the folder lacks: "Second Amendment dated 2015-10-22". */
  missing: string[];
  /** About its own file, or about a file that may belong to it. */
  questions: OpenQuestion[];
}

export function filesOf({ lease, later }: Pick<FileFamily, 'lease' | 'later'>): SurveyedFile[] {
  return lease ? [lease, ...later] : later;
}

export function describeQuestion(
  { file, leases, reason }: OpenQuestion,
  nameOf = (path: string) => path,
): string {
  const candidates = leases.map(({ path }) => nameOf(path)).join(' or ');
  return `Does ${nameOf(file.path)} belong to ${candidates}? It ${reason}.`;
}
