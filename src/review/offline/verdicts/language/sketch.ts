import { remember } from '../../../../facts/remember';
import { isOrdinal, type SentenceWord } from './words';

const AROUND_WORDS = 10;

function sketchWord(word: SentenceWord, at: number, sign = '#'): string {
  const kind = isOrdinal(word) ? 'ordinal' : word.figure?.placeholder.slice(1, -1);
  const space = at === 0 ? '' : /[,;:()—–]/.test(word.mark) ? ' , ' : ' ';
  return space + (kind ? sign + kind : (word.party ?? word.text));
}

/** Words as patterns read them: "if tenant is late , #sum is due". `ends` has each word's offset. */
export const sketchOf = remember((words: SentenceWord[]): { text: string; ends: number[] } => {
  let text = '';
  const ends = words.map((word, at) => (text += sketchWord(word, at)).length);
  return { text, ends };
});

/** The places of the words that a global pattern matches in their sketch. */
export function placesOf(pattern: RegExp, words: SentenceWord[]): number[] {
  const { text, ends } = sketchOf(words);
  const places: number[] = [];
  let at = 0;
  for (const { 0: found, index } of text.matchAll(pattern)) {
    const end = index + found.replace(/[ ,]+$/, '').length;
    while ((ends[at] ?? Infinity) <= index) at++;
    for (; (ends[at - 1] ?? 0) < end && at < ends.length; at++) places.push(at);
  }
  return places;
}

/** The sketch of the words round a figure, which is written `@sum`. Those at `name` are `NAME`. */
export function sketchAround(words: SentenceWord[], figure: number, name: number[] = []): string {
  const from = Math.max(0, figure - AROUND_WORDS);
  return words
    .slice(from, figure + AROUND_WORDS + 1)
    .map((word, at) =>
      from + at === figure
        ? sketchWord(word, at, '@')
        : sketchWord(name.includes(from + at) ? { ...word, text: 'NAME' } : word, at),
    )
    .join('');
}

/** One pattern from its alternatives, which are written a line each. */
export const anyOf = ({ raw }: TemplateStringsArray): RegExp =>
  new RegExp(String.raw`(?<!\w)(?:${raw.join('').replace(/\n\s*/g, '|')})`, 'g');

export const says = (pattern: RegExp, sketch: string): boolean => sketch.search(pattern) >= 0;
