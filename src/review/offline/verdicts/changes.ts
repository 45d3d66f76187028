import type { Span } from '../../../document/document';
import { clausesAt, overlaps } from '../../../document/places';
import type { Change } from '../../../facts/changes';
import { paperOf } from '../../../facts/instruments/instrument';
import { canAmend, isLater } from '../../../facts/instruments/order';
import { remember } from '../../../facts/remember';
import { hasPhrase } from './language/phrases';
import type { ParsedDocument } from './language/reading';
import type { Sentence } from './language/sentence';
import type { Ruling } from './ruling';
import { namingOf, type Subject } from './subject';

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
        : follows(reading, sentence, earlier);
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
  const speaksAnew = (sentence: Sentence): boolean =>
    follows(reading, sentence, ruling.sentence) &&
    !sentence.provision.isRecital &&
    !isRead(sentence) &&
    (!subject.test.near || hasPhrase(subject.near, sentence.words)) &&
    (!!changeAround(reading, sentence) ||
      paperOf(sentence.provision.instrument).kind === 'amendment') &&
    ['sentence', 'heading'].includes(namingOf(subject, sentence) ?? '');
  const citing = citationsIn(reading).find(
    ({ provision, targets }) =>
      provision.start > ruling.sentence.end &&
      !isRead(provision) &&
      targets.some((target) => overlaps(target, ruling.sentence)),
  );
  const differing = all.find(
    ({ sentence, isStray, outcome }) =>
      isStray && outcome !== ruling.outcome && follows(reading, sentence, ruling.sentence),
  );
  return (
    cited ??
    citing?.provision ??
    differing?.sentence ??
    reading.sentencesWith(subject.about).find(speaksAnew)
  );
}

/** A later paper that cites a clause may change it in words of any kind. */
const citationsIn = remember(({ facts, index }: ParsedDocument) =>
  facts.provisions
    .filter(
      ({ instrument, isRecital, text }) => canAmend(instrument) && !isRecital && CITES.test(text),
    )
    .map((provision) => ({ provision, targets: index.cited(provision.text) })),
);

/** "Section 6 is deleted. Landlord shall …" is one change. */
function changeAround({ facts }: ParsedDocument, sentence: Sentence): Change | undefined {
  const span = { start: (sentence.earlier[0] ?? sentence).start, end: sentence.end };
  return facts.changes.findLast((change) => overlaps(change, span));
}

function follows(
  { document }: ParsedDocument,
  { provision }: Sentence,
  earlier: Sentence,
): boolean {
  const { instrument } = provision;
  return canAmend(instrument) && isLater(document, instrument, earlier.provision.instrument);
}
