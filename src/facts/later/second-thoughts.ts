import type { Document, Span } from '../../document/document';
import { indexAt, overlaps } from '../../document/places';
import { citedBy } from '../cited-clauses';
import { isBase } from '../instruments/instrument';
import { remember } from '../remember';
import { termProvisionsOf, type Provision } from '../text/provisions';
import { hasRival } from './later-words';
import { hasSubject, SIDE_MATTER, type TermSubject } from './subjects';
import { ownWords } from './wording';

const OVERRIDES =
  /\b(?:notwithstanding|despite|regardless of|in (?:lieu|place) of|instead|to the contrary|read as|special stipulation|which (?:controls|prevails)|also includes?)\b/i;
const IS_CHANGED = /\bis (?:hereby )?(?:increased|reduced|halved|doubled)\b/i;
const GOES_ON =
  /^(?:\S*[\d.)] )?(?:thereafter|after that|however|but|later)\b(?!,? if\b|.*\b(?:renew|extend))/i;
const SENTENCES_READ = 3;

const overridingIn = remember((document: Document): Provision[] =>
  termProvisionsOf(document).filter(
    ({ text, instrument, isExample }) =>
      isBase(instrument) &&
      !isExample &&
      (OVERRIDES.test(text) ||
        (IS_CHANGED.test(text) && !/\b(?:if|when|as|event)\b(?! tenant)/i.test(text))),
  ),
);

/**
 * The agreement's own sentences that go back on what `quotes` say, with a figure of their own: the
 * rest of their clause, and whatever overrides them from elsewhere.
 */
export function secondThoughts(
  document: Document,
  subject: TermSubject,
  quotes: Span[],
): Provision[] {
  const following = quotes.flatMap(({ end }) => {
    const all = termProvisionsOf(document);
    const at = indexAt(all, end - 1) + 1;
    return all.slice(at, at + SENTENCES_READ).filter(({ start, text }) => {
      const isSameParagraph = !document.text.slice(end, start).includes('\n');
      // A clause on a time has other times by its nature: a length, a notice, a year.
      const isOnNothing = subject.figures.includes('sum') && !hasSubject(ownWords(text));
      return GOES_ON.test(text)
        ? isSameParagraph || start === all[at]?.start
        : isSameParagraph && isOnNothing;
    });
  });
  const isOnIt = ({ text }: Provision): boolean =>
    subject.name.test(ownWords(text)) &&
    (IS_CHANGED.test(text) || !SIDE_MATTER.test(text.replace(subject.name, '')));
  const cites = (provision: Provision): boolean =>
    citedBy(document, provision, provision.text).some((clause) =>
      quotes.some((quote) => overlaps(clause, quote)),
    );
  return [
    ...following,
    ...overridingIn(document).filter((each) => isOnIt(each) || cites(each)),
  ].filter(
    (each) =>
      hasRival(document, each, subject, quotes) || /\bis (?:halved|doubled)\b/i.test(each.text),
  );
}
