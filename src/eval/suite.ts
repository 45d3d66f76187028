import { readBytes } from '../input/files';
import { LIMITS } from '../input/limits';
import type { Outcome, Rule } from '../rules/rule';
import { hashContent, hashValue } from '../store/hash';
import { containedPath } from './contained';
import type { Criteria } from './judge/judge';

interface CaseBase {
  id: string;
  /** Its readable name. */
  label: string;
  category: string;
  /** Its PDF, as named within the suite's folder. */
  document: string;
  /** The deciding passages. Empty where it rests on an absence, and missing where not stated. */
  evidence?: string[];
}

export type QuestionCase = CaseBase & { question: string; expected: string; criteria: Criteria };
export type RuleCase = CaseBase & { rule: Rule; expected: Outcome; hard: boolean };
export type CaseDefinition = QuestionCase | RuleCase;

export type Case = CaseDefinition & {
  path: string;
  /** Identifies what an engine is given. A stored attempt counts only while this is unchanged. */
  input: string;
};

/** A question task or a rule benchmark: what the two kinds of eval have in common. */
export interface Suite {
  kind: 'task' | 'bench';
  name: string;
  folder: string;
  /** Changes with a question, a rule or a document, and not with a matcher or a label. */
  version: string;
  documents: { name: string; hash: string }[];
  cases: Case[];
}

export async function assembleSuite(
  about: Pick<Suite, 'kind' | 'name' | 'folder'>,
  definitions: CaseDefinition[],
): Promise<Suite> {
  const files = new Map<string, { path: string; hash: string }>();
  const cases: Case[] = [];
  for (const definition of definitions) {
    const file =
      files.get(definition.document) ?? (await locate(about.folder, definition.document));
    files.set(definition.document, file);
    cases.push({ ...definition, path: file.path, input: inputOf(definition, file.hash) });
  }
  const version = hashValue(Object.fromEntries(cases.map(({ id, input }) => [id, input])));
  const documents = [...files].map(([name, { hash }]) => ({ name, hash }));
  return { ...about, version, documents, cases };
}

export function inputOf(definition: CaseDefinition, documentHash: string | undefined): string {
  return hashValue([
    documentHash,
    'rule' in definition ? definition.rule.hash : definition.question,
  ]);
}

async function locate(folder: string, name: string): Promise<{ path: string; hash: string }> {
  const path = await containedPath(folder, name);
  return { path, hash: hashContent(await readBytes(path, LIMITS.pdfBytes)) };
}
