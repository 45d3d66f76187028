import type { Document } from '../../document/document';
import { indexAt } from '../../document/places';
import { isOriginal, paperOf } from '../../facts/instruments/instrument';
import { provisionsOf } from '../../facts/text/provisions';
import { count } from '../../runtime/wording';
import type { UnverifiedInconsistency } from './slip';

const NUMBER = String.raw`\d{1,2}(?:\.\d{1,2}){0,2}(?!\.?\d)`;
const OWN_REFERENCE = new RegExp(
  String.raw`\b(?:section|clause|paragraph|article) (${NUMBER})(?:\(\w{1,4}\))*(?=,? (?:of this (?:lease|sublease|agreement)|hereof|herein|above|below)\b)`,
  'gi',
);
/** A number that may open a clause, even one that was not recognised as such. */
const POSSIBLE_CLAUSE = new RegExp(
  String.raw`(?:^(?:(?:section|clause|paragraph|article) ?)?|[.:;”"] (?:section )?|\t)(${NUMBER})`,
  'gim',
);
const MIN_NEIGHBOURS = 5;

/** References to "Section 9.4 of this Lease", where the lease is numbered that way and has none. */
export function missingClauses(document: Document): UnverifiedInconsistency[] {
  if (document.pages.some(({ problem }) => problem !== undefined)) return [];
  const numbered = document.clauses.flatMap(
    ({ number }) => /\d+(?:\.\d+)*/.exec(number)?.[0] ?? [],
  );
  const opening = [...document.text.matchAll(POSSIBLE_CLAUSE)].map((match) => match[1] ?? '');
  const known = new Set(
    [...numbered, ...opening].flatMap((number) => [
      plain(number),
      plain(number.replace(/\.\d+$/, '')),
    ]),
  );
  const depths = Map.groupBy(numbered, depthOf);
  return provisionsOf(document)
    .filter(({ instrument }) => isOriginal(instrument))
    .flatMap(({ text, start }) =>
      [...text.matchAll(OWN_REFERENCE)].flatMap(
        ({ 0: words, 1: number = '', index }): UnverifiedInconsistency[] =>
          known.has(plain(number)) || (depths.get(depthOf(number))?.length ?? 0) < MIN_NEIGHBOURS
            ? []
            : [
                {
                  kind: 'missing-clause',
                  detail: `No clause is numbered ${number}.`,
                  quotes: [{ start: start + index, end: start + index + words.length }],
                },
              ],
      ),
    );
}

function plain(number: string): string {
  return number.split('.').map(Number).join('.');
}

function depthOf(number: string): number {
  return number.split('.').length;
}

/** A line in a sentence with nothing written on it, or a drafter's placeholder. */
const BLANK =
  /(?:[$£€] ?|\b(?:of|on|dated|this|within|approximately|for|than) )_{3,}(?= ?[,.;)%]| \p{Ll})|[[{] ?(?:[●•]+|_{2,}|(?:insert|tbd|tbc|to be (?:agreed|confirmed|determined))\b[^\]}\n]{0,60}) ?[\]}]/iu;
const BLANKS_SHOWN = 5;

/** One finding for them all, as a blank form has hundreds. An exhibit may rightly be a form. */
export function blanksLeftIn(document: Document): UnverifiedInconsistency[] {
  const blanks = provisionsOf(document).filter(
    ({ text, instrument, start }) =>
      paperOf(instrument) === instrument &&
      BLANK.test(text) &&
      !/\b(?:notary|sworn|before me|commission|witness)/i.test(text) &&
      !['ocr', 'scan-layer'].includes(
        document.pages[indexAt(document.pages, start)]?.reading ?? '',
      ),
  );
  if (blanks.length === 0) return [];
  const shown = blanks.length > BLANKS_SHOWN ? ` The first ${BLANKS_SHOWN} are shown.` : '';
  const detail = `A blank is left in ${count(blanks.length, 'sentence')}.${shown}`;
  return [{ kind: 'blank', detail, quotes: blanks.slice(0, BLANKS_SHOWN) }];
}
