import { basename, dirname } from 'node:path';
import type { Rule } from '../rules/rule';
import { hashContent } from '../store/hash';

/** What a result is about. An edit changes its `hash`, and leaves its `id`. */
export interface ResultTopic {
  kind: 'rule' | 'question';
  /** `pack/rule` or `set/question`: two packs may each have a `deposit-cap`. */
  id: string;
  hash: string;
  /** The rule's requirement, or the question. */
  text: string;
}

export function ruleTopic(rule: Rule): ResultTopic {
  const id = `${basename(dirname(rule.file))}/${rule.id}`;
  return { kind: 'rule', id, hash: rule.hash, text: rule.requirement };
}

const ID_DIGITS = 8;

/** A question that belongs to no set takes its id from its words. */
export function questionTopic(question: string, id?: string): ResultTopic {
  const text = question.replace(/\s+/g, ' ').trim();
  const hash = hashContent(text);
  return { kind: 'question', id: id ?? `question-${hash.slice(0, ID_DIGITS)}`, hash, text };
}
