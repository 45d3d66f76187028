import { parseLabel, romanValue } from '../../document/clauses/labels';
import { clausesAt } from '../../document/places';
import { isShown, shownText, type WordParagraph } from '../../document/word/blocks';
import { formatNumber } from '../../document/word/number-formats';
import type { WordReading } from '../../document/word/read-word';
import type { Element } from '../../document/word/xml';
import { capitalised } from '../../runtime/wording';
import type { ClausePlace } from './placement';

/** A paragraph to be written: the one that it is set like, and its words with their models. */
export interface NewParagraph {
  like: WordParagraph;
  runs: { text: string; model: Element | undefined }[];
}

const MOST_PARAGRAPHS = 3;
const SMALL_WORD = /^(?:a|an|and|by|for|in|of|on|or|the|to|with)$/;

export function startOfParagraph({ pieces }: WordParagraph): number | undefined {
  return pieces.find(({ place, text }) => place?.isWritten && text.trim())?.place?.start;
}

/**
 * A clause in the shape of the one before it: its number, its heading where that has one, and its
 * words. `step` is how many numbers on from that one it stands. Gives nothing inside a table.
 */
export function newClause(
  { document, blocks }: WordReading,
  clause: ClausePlace & { heading: string; wording: string },
  step: number,
): NewParagraph[] | undefined {
  const body = blocks.filter((block) => block.type === 'paragraph');
  const first = body.findIndex((paragraph) => startOfParagraph(paragraph) === clause.like);
  if (first < 0) return undefined;
  const spacer = body[first - 1];
  const made: NewParagraph[] =
    spacer?.pieces.length === 0 && !spacer.runsOn ? [{ like: spacer, runs: [] }] : [];
  const { heading: model = '', start } = clausesAt(document, clause.like)[0] ?? {};
  let heading = start === clause.like ? model : '';
  let number: string | undefined;
  const models = body.slice(first).filter(({ pieces }) => shownText(pieces).trim());
  for (const like of models.slice(0, MOST_PARAGRAPHS)) {
    if ((startOfParagraph(like) ?? Infinity) >= clause.after) break;
    const typed = new TypedText(like);
    const runs = [typed.take(/^\s*/)];
    const label = like.level === undefined && clause.isNumbered ? typed.label() : '';
    if (label) {
      const own = /\d+(?=\D*$)|\b[IVXL]+\b/.exec(label)?.[0] ?? '';
      if (!own && !number) return undefined;
      const next = number
        ? label.replace(/\d+(?=\.\d)/, number)
        : label.replace(/\d+(?=\D*$)|\b[IVXL]+\b/, countOn(own, step));
      number ??= String((romanValue(own) ?? Number(own)) + step);
      runs.push({ ...typed.takeLength(label.length), text: next }, typed.take(/^[\s:–—-]*/));
    }
    if (heading && typed.startsWith(heading)) {
      runs.push(
        { ...typed.takeLength(heading.length), text: inStyleOf(heading, clause.heading) },
        typed.take(/^[\s.:–—-]*/),
      );
      heading = '';
    }
    made.push({ like, runs });
    if (typed.isUsedUp) continue;
    runs.push({ text: clause.wording, model: typed.commonestRun() });
    return made;
  }
  return undefined;
}

function countOn(numeral: string, step: number): string {
  const roman = romanValue(numeral);
  if (roman) return formatNumber(roman + step, 'upperRoman');
  return String(Number(numeral) + step).padStart(numeral.length, '0');
}

function inStyleOf(model: string, heading: string): string {
  if (model === model.toUpperCase()) return heading.toUpperCase();
  if (model.split(' ').some((word) => /^\p{Ll}/u.test(word) && !SMALL_WORD.test(word)))
    return heading;
  return heading.replace(/\S+/g, (word) => (SMALL_WORD.test(word) ? word : capitalised(word)));
}

/** A paragraph's typed characters, tabs and all, taken from the front. */
class TypedText {
  private rest: string;
  /** The run of each character that is left. */
  private runs: (Element | undefined)[];

  constructor({ pieces }: WordParagraph) {
    const typed = pieces.filter((piece) => isShown(piece) && piece.role === 'text');
    this.rest = typed.map(({ text }) => text).join('');
    this.runs = typed.flatMap(({ text, source }) =>
      new Array<Element | undefined>(text.length).fill(source?.run),
    );
  }

  get isUsedUp(): boolean {
    return this.rest.trim() === '';
  }

  label(): string {
    return this.rest.slice(0, parseLabel(this.rest.replace(/\s/g, ' '))?.length ?? 0);
  }

  startsWith(words: string): boolean {
    return this.rest.replace(/\s/g, ' ').startsWith(words);
  }

  take(pattern: RegExp): NewParagraph['runs'][number] {
    return this.takeLength(pattern.exec(this.rest)?.[0].length ?? 0);
  }

  takeLength(length: number): NewParagraph['runs'][number] {
    const taken = { text: this.rest.slice(0, length), model: this.runs[0] };
    this.rest = this.rest.slice(length);
    this.runs = this.runs.slice(length);
    return taken;
  }

  /** So that one bold term does not make the whole new clause bold. */
  commonestRun(): Element | undefined {
    const byRun = [...Map.groupBy(this.runs.filter(Boolean), (run) => run)];
    return byRun.sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
  }
}
