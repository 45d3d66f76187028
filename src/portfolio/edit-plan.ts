import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { checkQuestion } from '../input/limits';
import { fileError } from '../runtime/errors';
import type { Column, ColumnSource } from './columns';
import { isInside, portablePath } from '../runtime/paths';
import type { Plan } from './review';
import { questionTopic } from './topic';

export interface NewColumns {
  rules?: string[];
  questionSets?: string[];
  questions?: string[];
}

/** What the plan has already is not added twice. */
export function addColumns(plan: Plan, additions: NewColumns): Plan {
  const questions = [...plan.questions];
  for (const question of additions.questions ?? []) {
    const { id, text } = questionTopic(checkQuestion(question));
    if (questions.some((known) => known.question === text)) continue;
    // An earlier question may have begun with these words, and kept their id through an edit.
    const isTaken = questions.some((known) => known.id === id);
    questions.push({ id: isTaken ? `${id}-${questions.length}` : id, question: text });
  }
  return {
    ...plan,
    rules: [...new Set([...plan.rules, ...(additions.rules ?? [])])],
    questionSets: [...new Set([...plan.questionSets, ...(additions.questionSets ?? [])])],
    questions,
  };
}

export function rewordQuestion(plan: Plan, id: string, question: string): Plan {
  const reworded = { id, question: questionTopic(checkQuestion(question)).text };
  return {
    ...plan,
    questions: plan.questions.map((known) => (known.id === id ? reworded : known)),
  };
}

export function removeColumn(plan: Plan, { topic, source }: Column): Plan {
  if (source) return { ...plan, removed: [...plan.removed, topic.id] };
  return { ...plan, questions: plan.questions.filter(({ id }) => id !== topic.id) };
}

/** Puts another pack or set in the place of `reference`, or with none, takes it out. */
export function replaceSource(plan: Plan, reference: string, replacement?: string): Plan {
  const replaceIn = (references: string[]): string[] =>
    references.flatMap((known) => (known === reference ? (replacement ?? []) : known));
  return { ...plan, rules: replaceIn(plan.rules), questionSets: replaceIn(plan.questionSets) };
}

/** A path as a plan keeps it. The leading dot tells it from the name of a bundled pack or set. */
export function referenceTo(workspace: string, path: string): string {
  return isInside(workspace, path) ? `./${portablePath(workspace, path)}` : path;
}

/**
 * Copies a bundled pack or set into the workspace, and gives the copy's path. It keeps its name,
 * so that its sign-offs follow it. Files that are there already are left as they are.
 */
export async function copyForEditing(
  workspace: string,
  source: ColumnSource,
  kind: Column['topic']['kind'],
): Promise<string> {
  const copy = join(workspace, kind === 'rule' ? 'packs' : 'questions', basename(source.path));
  await cp(source.path, copy, { recursive: true, force: false }).catch((error: unknown) => {
    throw fileError(copy, error);
  });
  return copy;
}
