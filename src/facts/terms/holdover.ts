import type { Document } from '../../document/document';
import type { Fact, Statement } from '../fact';
import { remember } from '../remember';
import { settle } from '../settle';
import { SUBJECTS } from '../later/subjects';
import { mentionsIn, provisionsOn } from '../text/mentions';
import { provisionAt, type Provision } from '../text/provisions';

const HOLDING_OVER =
  /\bhold(?:s|ing)?[ -]?over|\bsufferance|\b(?:remains?|continues?) in (?:possession|occupa)|\bretains? possession|\bfails? to (?:surrender|vacate)/i;
const MULTIPLE =
  /\b(?:twice|double[sd]?|triple[sd]?|trebled?|(?<!all |reasonable |such |other )times the)\b/i;
const LONGEST_WORDING = 320;

/** What is paid for staying on, in the clause's own words. */
export const holdoverOf = remember((document: Document): Fact<string> => {
  const statements = withNext(document, provisionsOn(document, HOLDING_OVER)).flatMap(
    (provision): Statement<string>[] => {
      const { text, start } = provision;
      const rates = mentionsIn(document, provision).filter(
        ({ figure }) =>
          (figure.kind === 'percentage' && figure.amount.gte(100)) ||
          (figure.kind === 'rent' &&
            figure.amount.gt(1) &&
            !/months?|weeks?/i.test(
              figure.text
                .split(' ')
                .slice(0, 3)
                .join(' ')
                .replace(/monthly/i, ''),
            )) ||
          (figure.kind === 'number' &&
            figure.amount.lte(3) &&
            /^\)? times\b/i.test(text.slice(figure.end - start))),
      );
      const [first] = rates;
      if (!first || first.figure.kind === 'date')
        return MULTIPLE.test(text) ? [{ quotes: [provision] }] : [];
      const isTiered =
        rates.length > 1 ||
        /\b(?:greater|higher|lesser) of\b|\bfirst \S+ (?:\S+ )?(?:days|months)|thereafter/i.test(
          text,
        );
      const opening = isTiered
        ? text.search(
            /\b(?:the (?:greater|higher|lesser) of|(?:\(\w\) )?(?:for|during) the (?:first|initial))\b/i,
          )
        : -1;
      const from = Math.min(first.figure.start - start, opening < 0 ? Infinity : opening);
      const end = (rates.at(-1) ?? first).figure.end - start;
      const last =
        end +
        (/^[^,;.]{0,60}?\b(?:rent|rental|amount|rate)\b/i.exec(text.slice(end))?.[0].length ?? 0);
      const stop = text
        .slice(last)
        .search(
          isTiered
            ? /;|\.(?:\s|$)|,? (?:provided|plus|in addition|together with)\b/i
            : /[,;]|\.(?:\s|$)| \(| (?:plus|and (?:tenant|lessee|shall|all|otherwise)|for each|which|that|under|payable|in effect|last|applicable|due|during)\b/i,
        );
      const words = text.slice(from, stop < 0 ? undefined : last + stop);
      const isRead =
        words.length <= LONGEST_WORDING &&
        !MULTIPLE.test(text.replace(words, '')) &&
        rates.every(({ isDoubtful }) => !isDoubtful);
      const share = first.figure.amount
        .mul(first.figure.kind === 'percentage' ? 1 : 100)
        .toString();
      const shown = words.includes('%') || isTiered ? words : `${words} (${share}%)`;
      return [
        {
          quotes: [provision],
          stated: isRead ? { value: isTiered ? words : share, words: shown } : undefined,
        },
      ];
    },
  );
  return settle(document, {
    statements,
    subject: SUBJECTS.holdover,
  });
});

/** A rate is often set, or qualified, in the sentence after the one that names its subject. */
function withNext(document: Document, provisions: Provision[]): Provision[] {
  const next = provisions.flatMap(({ end }) =>
    document.text[end] === ' ' ? (provisionAt(document, end + 1) ?? []) : [],
  );
  return [...new Set([...provisions, ...next])].sort((a, b) => a.start - b.start);
}
