import { traitsOf, type Connection } from '../model/connection';
import { FREE } from '../model/prices';
import type { Rule } from '../rules/rule';
import type { IndexedDocument } from '../search/passage';
import type { Answer, Verdict } from './results';

export const OFFLINE = 'offline';

/** Plain data, so that it can go to a worker thread. `model` is `offline`, or a model's id. */
export interface EngineChoice extends Connection {
  /** The baseline to compare with: the whole document in the prompt, and no search. */
  wholeDocument?: boolean;
}

export function usesModel({ model }: { model: string }): boolean {
  return model !== OFFLINE;
}

export function isFree(choice: EngineChoice): boolean {
  return !usesModel(choice) || traitsOf(choice).price === FREE;
}

/** Whether what it costs can be counted, and so capped. */
export function hasKnownPrice(choice: EngineChoice): boolean {
  return !usesModel(choice) || traitsOf(choice).price !== undefined;
}

/** How many questions or rules to work on at once, unless the user says otherwise. */
export function concurrencyOf(choice: EngineChoice): number {
  return traitsOf(choice).concurrency;
}

export interface ReviewOptions {
  signal?: AbortSignal;
  /** Ask afresh, even where the cache holds a result. */
  fresh?: boolean;
  /** Told what the engine is doing, in a few words. */
  onActivity?: (activity: string) => void;
}

export interface AskOptions extends ReviewOptions {
  /** Earlier exchanges that the question follows up, oldest first. */
  history?: { question: string; answer: string }[];
  /** The document's text that the question is about. */
  selection?: string;
}

/** A failure comes back as a result whose status or verdict is `error`; nothing is thrown. */
export interface Engine {
  /** `offline`, or the model's id. */
  name: string;
  /** Changes when the same input might get another result: the model, address or prompt. */
  fingerprint: string;
  ask(subject: IndexedDocument, question: string, options?: AskOptions): Promise<Answer>;
  check(subject: IndexedDocument, rule: Rule, options?: ReviewOptions): Promise<Verdict>;
}
