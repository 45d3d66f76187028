import type { Span } from '../../../document/document';
import { clausesAt, overlaps } from '../../../document/places';
import type { Change } from '../../../facts/changes';
import { paperOf, type Instrument } from '../../../facts/instruments/instrument';
import { canAmend, isLater } from '../../../facts/instruments/order';
import { laterWordsOn } from '../../../facts/later/later-words';
import type { TermSubject } from '../../../facts/later/subjects';
import { remember } from '../../../facts/remember';
import type { RulePhrase } from './language/phrases';
import type { ParsedDocument } from './language/reading';
import type { Sentence } from './language/sentence';
import type { Ruling } from './ruling';
import type { Subject } from './subject';

const CITES =
  /\b(?:section|paragraph|clause|article|item)s? \d\S* (?!of this (?:\w+ )?(?:amendment|rider|addendum))/i;

/** Parts the rulings that are in force from those that a later one has surely replaced. */
export function inForce(
  reading: ParsedDocument,
  rulings: Ruling[],
): { current: Ruling[]; replaced: Ruling[] } {
  const changing = rulings.flatMap(({ sentence, isStray }) => {
    const change = isStray ? undefined : changeAround(reading, sentence);
    return change && change.action !== 'add' ? [{ sentence, change }] : [];
  });
  const isReplaced = ({ sentence: earlier }: Ruling): boolean =>
    changing.some(({ sentence, change }) => {
      if (sentence.paragraph === earlier.paragraph || overlaps(change, earlier)) return false;
      const clause = clausesAt(reading.document, earlier.start)[0] ?? earlier;
      return change.targets.length > 0
        ? change.targets.some((target) => overlaps(target, clause))
        : follows(reading, sentence.provision.instrument, earlier);
    });
  return { current: rulings.filter((it) => !isReplaced(it)), replaced: rulings.filter(isReplaced) };
}

/** Later words that touch a ruling's clause or subject, and that no ruling has read. */
export function unreadChange(
  reading: ParsedDocument,
  subject: Subject,
  ruling: Ruling,
  all: Ruling[],
): Span | undefined {
  const isRead = (span: Span): boolean =>
    all.some(({ sentence, isStray }) => !isStray && overlaps(span, sentence.paragraph));
  const cited = ruling.quotes
    .flatMap((quote) => reading.facts.changesTo(quote))
    .find((it) => !isRead(it) || (it.supersedes && overlaps(it.targets[0] ?? it, ruling.sentence)));
  const differing = all.find(
    ({ sentence, isStray, outcome }) =>
      isStray &&
      outcome !== ruling.outcome &&
      follows(reading, sentence.provision.instrument, ruling.sentence),
  );
  const { document, facts } = reading;
  const known = [
    ruling.sentence,
    ...all.filter((it) => !it.isStray).map(({ sentence }) => sentence.paragraph),
  ];
  const [later] = facts.instruments
    .filter((it) => paperOf(it) === it && follows(reading, it, ruling.sentence))
    .flatMap((paper) => laterWordsOn(document, paper, asChanged(subject), known))
    .filter(({ isRecital }) => !isRecital || subject.limit);
  const citing = citationsIn(reading).find(
    ({ provision, targets }) =>
      provision.start > ruling.sentence.end &&
      !isRead(provision) &&
      targets.some((target) => overlaps(target, ruling.sentence)),
  );
  return cited ?? citing?.provision ?? later ?? differing?.sentence;
}

/** A rider or an amendment that cites a clause may change it in words of any kind. */
const citationsIn = remember(({ facts, index }: ParsedDocument) =>
  facts.provisions
    .filter(
      ({ instrument, isRecital, text }) => canAmend(instrument) && !isRecital && CITES.test(text),
    )
    .map((provision) => ({ provision, targets: index.cited(provision.text) })),
);

/** The rule's subject, as the reader of later papers takes it. */
const asChanged = remember(({ about, near, test, limit }: Subject): TermSubject => {
  const patternOf = (phrases: RulePhrase[]): string =>
    phrases
      .map(({ steps }) =>
        steps
          .map(({ choices }) => choices.filter((it) => /^[a-z]+$/.test(it.term) && !it.party))
          .filter(({ length }) => length > 0)
          .map((choices) => `\\b(?:${choices.map(({ term }) => term.replace(/i$/, '')).join('|')})`)
          .join('.{0,80}?'),
      )
      .join('|');
  const needs = [about, ...(test.near ? [near] : [])].map((it) => `(?=.*?(?:${patternOf(it)}))`);
  const figures: TermSubject['figures'] = limit ? [limit.kind === 'period' ? 'time' : 'sum'] : [];
  return { name: new RegExp(`^${needs.join('')}`, 'is'), figures, unnamed: 'by a figure' };
});

/** "Section 6 is deleted. Landlord shall …" is one change. */
function changeAround({ facts }: ParsedDocument, sentence: Sentence): Change | undefined {
  const span = { start: (sentence.earlier[0] ?? sentence).start, end: sentence.end };
  return facts.changes.findLast((change) => overlaps(change, span));
}

function follows({ document }: ParsedDocument, instrument: Instrument, earlier: Sentence): boolean {
  return canAmend(instrument) && isLater(document, instrument, earlier.provision.instrument);
}
