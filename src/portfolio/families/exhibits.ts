import type { Document } from '../../document/document';
import { factsOf } from '../../facts/facts';
import { nameOf, titleKindOf } from '../../facts/instruments/titles';
import { outlineOf } from '../../review/lookups/outline';
import type { FileIdentity } from './identity';

const ATTACHED = /\b(?:attached|annexed|appended)\b/i;
const DROPPED = /\b(?:deleted|omitted|reserved|not used|thereto)\b/i;
const CONTEXT = 120;
/** Each is looked for in the whole text. */
const MAX_MISSING = 50;

/**
 * The exhibits that a file holds, and those that it lacks although it says that they are attached,
 * or holds others. A bare mention may be of another paper's.
 */
export function exhibitsOf(document: Document): FileIdentity['exhibits'] {
  const { text, furniture } = document;
  const [heading = ''] = text.split('\n', 1);
  // An exhibit that is a picture may have its title only in the page's header.
  const titles = [heading, ...furniture.map((piece) => piece.text)];
  const held = new Set([
    ...factsOf(document).instruments.flatMap(({ kind, name }) => (kind === 'exhibit' ? name : [])),
    ...titles.flatMap((line) => (titleKindOf(line) === 'exhibit' ? nameOf('exhibit', line) : [])),
  ]);
  const sortsHeld = new Set([...held].map(sortOf));
  const isExpected = (label: string): boolean => {
    const [sort = '', id = ''] = label.split(' ');
    const mentions = [
      ...text.matchAll(new RegExp(`(?:${sort}|${sort.toUpperCase()}) [“"]?${id}\\b`, 'g')),
    ];
    const isTitle = ({ 0: words, index }: RegExpExecArray): boolean =>
      words.startsWith(sort.toUpperCase()) && !/\p{Ll}/u.test(sentenceAt(text, index));
    const sentences = mentions.map(({ index }) => sentenceAt(text, index));
    if (sentences.some((sentence) => DROPPED.test(sentence)) || mentions.some(isTitle))
      return false;
    return sortsHeld.has(sort) || sentences.some((sentence) => ATTACHED.test(sentence));
  };
  const missing = outlineOf(document)
    .missing.slice(0, MAX_MISSING)
    .filter((label) => !held.has(label) && isExpected(label));
  return { held: [...held], missing };
}

function sentenceAt(text: string, at: number): string {
  const before =
    text
      .slice(Math.max(0, at - CONTEXT), at)
      .split(/[.\n]/)
      .at(-1) ?? '';
  return before + (/^[^.\n]*/.exec(text.slice(at, at + CONTEXT))?.[0] ?? '');
}

function sortOf(label: string): string {
  return label.replace(/ .*/, '');
}
