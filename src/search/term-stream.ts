import { termOf, wordsOf } from './words';

/** The terms of one field of every passage, as indexes into the dictionary. */
export interface TermStream {
  /** In the order of the text. */
  terms: Uint32Array;
  /** Where each passage's terms start, and then where the last one's end. */
  passageStarts: Uint32Array;
  /** Places in `terms`, sorted by term. */
  places: Uint32Array;
  /** Where each term's places start, and then where the last one's end. */
  termStarts: Uint32Array;
}

/** Numbers the terms, and stems each distinct word only once. */
export class Dictionary {
  readonly ids = new Map<string, number>();
  private readonly idsByWord = new Map<string, number>();

  idOf(word: string): number {
    let id = this.idsByWord.get(word);
    if (id === undefined) {
      const term = termOf(word);
      id = this.ids.get(term) ?? this.ids.size;
      this.ids.set(term, id);
      this.idsByWord.set(word, id);
    }
    return id;
  }
}

export class StreamWriter {
  private readonly terms: number[] = [];
  private readonly passageStarts = [0];
  /** Neighbouring passages often share their heading and context. */
  private last = { text: '', ids: new Array<number>() };

  constructor(private readonly dictionary: Dictionary) {}

  addPassage(text: string): void {
    if (text !== this.last.text) {
      this.last = { text, ids: wordsOf(text).map((word) => this.dictionary.idOf(word)) };
    }
    for (const id of this.last.ids) this.terms.push(id);
    this.passageStarts.push(this.terms.length);
  }

  /** Sorts the places by counting, which takes one pass. */
  finish(): TermStream {
    const terms = new Uint32Array(this.terms);
    const termStarts = new Uint32Array(this.dictionary.ids.size + 1);
    for (const id of terms) termStarts[id + 1] = (termStarts[id + 1] ?? 0) + 1;
    for (let id = 1; id < termStarts.length; id++) {
      termStarts[id] = (termStarts[id] ?? 0) + (termStarts[id - 1] ?? 0);
    }
    const next = termStarts.slice();
    const places = new Uint32Array(terms.length);
    terms.forEach((id, place) => {
      const slot = next[id] ?? 0;
      places[slot] = place;
      next[id] = slot + 1;
    });
    return { terms, passageStarts: new Uint32Array(this.passageStarts), places, termStarts };
  }
}

/** For each passage that has them, how often the terms stand in order, at most `gap` words apart. */
export function countPhrase(stream: TermStream, ids: number[], gap: number): Map<number, number> {
  const { terms, passageStarts, places, termStarts } = stream;
  const [first = 0, ...rest] = ids;
  const counts = new Map<number, number>();
  let passage = 0;
  for (const place of places.subarray(termStarts[first], termStarts[first + 1])) {
    passage = passageAt(passageStarts, place, passage);
    if (follows(terms, place, passageStarts[passage + 1] ?? 0, rest, gap)) {
      counts.set(passage, (counts.get(passage) ?? 0) + 1);
    }
  }
  return counts;
}

function passageAt(starts: Uint32Array, place: number, earliest: number): number {
  let passage = earliest;
  while ((starts[passage + 1] ?? Infinity) <= place) passage++;
  return passage;
}

function follows(
  terms: Uint32Array,
  from: number,
  end: number,
  ids: number[],
  gap: number,
): boolean {
  let place = from;
  for (const id of ids) {
    const limit = Math.min(end, place + gap + 2);
    do place++;
    while (place < limit && terms[place] !== id);
    if (place >= limit) return false;
  }
  return true;
}
