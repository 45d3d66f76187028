import type { Passage } from '../../search/passage';
import type { Trace } from '../results';

const OUR_TAG = /<(?=\s*\/?\s*(?:document|outline|passage|selection|earlier|question|rule)\b)/gi;

/** Text in which nothing can open or close one of our tags. */
function defuse(text: string): string {
  return text.replace(OUR_TAG, '‹');
}

export function fence(tag: string, text: string): string {
  return `<${tag}>\n${defuse(text)}\n</${tag}>`;
}

/** The characters that a text takes up in a request. */
export function sizeOf(value: unknown): number {
  return JSON.stringify(value).length;
}

/** A passage's id is its place in the trace, counting from 1. */
function fencePassage(id: number, { clause, page, text }: Passage): string {
  const label = clause.replace(/["<>\s]+/g, ' ');
  return `<passage id="${id}" clause="${label}" page="${page}">\n${defuse(text)}\n</passage>`;
}

export interface Shown {
  /** Empty where there was nothing new that fitted. */
  text: string;
  /** All that the model has now been shown. */
  passages: Trace['passages'];
}

/** Takes the candidates that are new, best first, while there is room; shows them in page order. */
export function showPassages(candidates: Passage[], seen: Trace['passages'], room: number): Shown {
  const chosen: Passage[] = [];
  let left = room;
  for (const passage of candidates) {
    const size = sizeOf(fencePassage(seen.length + candidates.length, passage));
    if (size > left || idOf(passage, [...seen, ...chosen]) > 0) continue;
    chosen.push(passage);
    left -= size;
  }
  chosen.sort((a, b) => a.start - b.start);
  return {
    text: chosen.map((passage, at) => fencePassage(seen.length + at + 1, passage)).join('\n'),
    passages: [
      ...seen,
      ...chosen.map(({ start, end, clause, page }) => ({ start, end, clause, page })),
    ],
  };
}

/** The id of the passage that already showed these words, or 0. */
export function idOf({ start, end }: Passage, seen: Trace['passages']): number {
  return seen.findIndex((passage) => passage.start <= start && end <= passage.end) + 1;
}
