import type { Document, Span } from '../../document/document';
import { overlaps, textOf } from '../../document/places';
import { leavesAlone, ordersChange } from '../changes';
import { isOriginal, paperOf, type Instrument } from '../instruments/instrument';
import { contains } from '../text/lines';
import { mentionsIn } from '../text/mentions';
import type { Provision } from '../text/provisions';
import { laterSentencesOf, type LaterSentence } from './sentences';
import { FORMALITY, isMeantBy, SIDE_MATTER, SIDE_THING, type TermSubject } from './subjects';

const IS_CONDITIONAL =
  /\b(?:if(?<!as if)|in the event|should|may(?! \d)|(?:option|right) to|upon (?:any|an?))\b/i;
const IS_EXCEPTION =
  /\b(?:however|but|instead|if|unless|provided|thereafter|afterwards|notwithstanding)\b/i;
/** A date that says when something takes effect is no rival to a value. */
const TAKES_EFFECT =
  /\b(?:commenc\w+|begin\w*|start\w*|from|effective|as of|after|dated|made|amended|including)(?: on)? $/i;
const CUSTOMARY =
  /\b(?:dated|entered into|parties to|desires?|wish(?:es)?|intends?|request\w*|asked|supplemental|agreed(?!.*hereby)|willing|vested|currently|presently|is the|are the|acknowledge)\b/i;
const IS_SIDE_THING = new RegExp(String.raw`\b${SIDE_THING}\b`, 'i');
const QUOTED_FIGURE = /[“"]([^“”"]{0,40}\d[^“”"]{0,40}?)[,.]?[”"]/g;
const SHORTEST_FIGURE = 4;
const MOST_SHOWN = 2;

/**
 * The sentences of `paper` that may change a subject, beyond those that are `known`. A later paper
 * exists to change the agreement, so a sentence is cleared only where it is on something else.
 */
export function laterWordsOn(
  document: Document,
  paper: Instrument,
  subject: TermSubject,
  known: Span[],
): Provision[] {
  const sentences = laterSentencesOf(document).get(paper) ?? [];
  const isSpared =
    paper.kind === 'consent' ||
    sentences.some(({ provision: { text } }) => leavesAlone(text) && subject.name.test(text));
  return sentences
    .filter(({ provision }) => !known.some((quote) => overlaps(quote, provision)))
    .filter(({ provision }) => !leavesAlone(provision.text))
    .filter((sentence) =>
      tellsHistory(sentence.provision)
        ? subject.name.test(sentence.words) &&
          hasRival(document, sentence.provision, subject, known)
        : bearsOn(sentence, subject, isSpared) ||
          known.some((quote) => pointsAt(document, sentence, quote)),
    )
    .map(({ provision }) => provision);
}

/** In the paper that sets a value, the other sentences on it only matter if they go back on it. */
export function goesBackOn(
  document: Document,
  provision: Provision,
  subject: TermSubject,
  known: Span[],
): boolean {
  const { text, headings, isRecital, instrument } = provision;
  return (
    !isRecital &&
    (!SIDE_MATTER.test(text) || /^(?:however|but)\b/i.test(text)) &&
    (IS_EXCEPTION.test(text) ||
      instrument.title === '' ||
      (headings.length === 0 && subject.name.test(text))) &&
    hasRival(document, provision, subject, known)
  );
}

/** What to show: the later words on the subject, the earlier ones, and one that may be on it. */
export function toRead(subject: TermSubject, later: Provision[], earlier: Span[]): Span[] {
  const meant = later.filter(
    ({ text, headings: [heading = ''] }) => isMeantBy(subject, text) || subject.name.test(heading),
  );
  const likeliest = later.find(({ text }) => /\d/.test(text)) ?? later[0];
  return meant.length > 0 || !likeliest
    ? [...meant.slice(0, MOST_SHOWN), ...earlier]
    : earlier.toSpliced(1, 0, likeliest);
}

/** A parties clause or a customary recital. Any other recital may be doing a clause's work. */
function tellsHistory({ isRecital, text }: Provision): boolean {
  return isRecital && (!/^(?:and )?whereas\b|^\(?[A-Z][.)] /i.test(text) || CUSTOMARY.test(text));
}

/** `isSpared` where the paper is a consent, or says that it leaves the subject alone. */
function bearsOn(sentence: LaterSentence, subject: TermSubject, isSpared: boolean): boolean {
  const { provision, words, parts, heading, antecedent, figures, isPlaced } = sentence;
  const hasFigure = subject.figures.some((kind) => figures.includes(kind));
  const isNamed = subject.name.test(words);
  const isMeant = isMeantBy(subject, words);
  const isAside = SIDE_MATTER.test(words);
  const orders =
    (hasFigure || ordersChange(words) || (isNamed && figures.includes('time'))) &&
    !IS_CONDITIONAL.test(words);
  // "No broker acted, and Tenant waives its option": a change may ride on another matter.
  const rides = parts.some(
    (part) =>
      (heading ? subject.name.test(part) : isMeantBy(subject, part)) &&
      ![SIDE_MATTER, FORMALITY, IS_CONDITIONAL].some((other) => other.test(part)),
  );
  if (isSpared || isOriginal(paperOf(provision.instrument))) return isNamed && orders;
  if (subject.name.test(heading))
    return isNamed || !IS_SIDE_THING.test(provision.text) || (isMeant && !isAside);
  if (heading)
    return (rides && !IS_CONDITIONAL.test(words)) || (orders && (isNamed || (isMeant && !isAside)));
  if (isMeant) return rides || orders || !(isAside || FORMALITY.test(words));
  if (isMeantBy(subject, antecedent)) return true;
  return !isPlaced && (subject.unnamed === 'freely' || (!!subject.unnamed && hasFigure));
}

/** Whether it cites the clause of `quote`, or quotes a figure in it. */
function pointsAt(document: Document, { provision, cited }: LaterSentence, quote: Span): boolean {
  const text = textOf(document, quote);
  return (
    !contains(provision.instrument, quote) &&
    (cited.some((clause) => overlaps(clause, quote)) ||
      [...provision.text.matchAll(QUOTED_FIGURE)].some(
        ([, figure = '']) => figure.length >= SHORTEST_FIGURE && text.includes(figure),
      ))
  );
}

/** Whether it has a figure of the subject's kind that none of the `known` words has. */
export function hasRival(
  document: Document,
  provision: Provision,
  { figures }: TermSubject,
  known: Span[],
): boolean {
  const text = known.map((quote) => textOf(document, quote)).join('\n');
  return mentionsIn(document, provision).some(({ figure, before, after }) => {
    const isTime =
      figure.kind === 'date' || (figure.kind === 'period' && /month|year/.test(figure.unit));
    if (figures.includes('space'))
      return /^ (?:\w+ )?square/i.test(after) && !text.includes(figure.text);
    const isOfKind = figures.includes('sum')
      ? /money|percentage|rent/.test(figure.kind)
      : figures.includes('time') && isTime && !TAKES_EFFECT.test(before);
    return isOfKind && !text.includes(figure.text);
  });
}
