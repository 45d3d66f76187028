import type { Document, Span } from '../../document/document';
import { clausesAt, indexAt, overlaps, textOf } from '../../document/places';
import { changesOf } from '../changes';
import { citedBy } from '../cited-clauses';
import { isOriginal, isSidePaper, paperOf, type Instrument } from '../instruments/instrument';
import { hasOriginal } from '../instruments/order';
import { remember } from '../remember';
import { isHeading, provisionsOf, termProvisionsOf, type Provision } from '../text/provisions';
import { FORMALITY, hasSubject, SIDE_MATTER, type FigureKind } from './subjects';
import { figureKindsIn, isProse, ownWords } from './wording';

/** A sentence of a rider, or of a paper that was signed after the agreement. */
export interface LaterSentence {
  provision: Provision;
  /** Without the phrases that only refer to a subject. */
  words: string;
  /** Those words, cut where one statement may end and another begin. */
  parts: string[];
  figures: FigureKind[];
  /** The heading that tells its subject. Empty where none does. */
  heading: string;
  /** Where it names no subject: the words of the sentence that it goes on from, or the clause it cites. */
  antecedent: string;
  /** The earlier clauses that it cites, unless it is read as a change to them. */
  cited: Span[];
  /** Whether the subject of every part of it is known. */
  isPlaced: boolean;
}

type OwnWords = Omit<LaterSentence, 'heading' | 'antecedent' | 'isPlaced'>;

const CLAUSE = String.raw`(?:section|clause|paragraph|article|exhibit|schedule)s? \S+`;
/** A citation that only borrows a clause's meaning or method, or that is of the paper's own clause. */
const BORROWED = new RegExp(
  String.raw`\b(?:in accordance with|pursuant to|subject to|on the terms of|(?:described|defined|provided|set forth|specified|referred to) in)(?: the \w+ of)? ${CLAUSE}|\b${CLAUSE} (?:above|below|hereof|hereto|attached)|^${CLAUSE} (?!of )|\b(?:exhibit|schedule) \S+`,
  'gi',
);
const GOES_ON =
  /^(?:\S*[\d.)] )?(?:its|they|th(?:is|at|ese|ose)|said|however|but|in that)\b|\b(?:it|them|such|the same|the difference)\b/i;
const PRONOUN = /\b(?:of|return|refund|apply|keep|release|increase|reduce) (?:it|the same)\b/i;
const JOINT = /; |, (?:so|and|but|while|whereupon|in return for which) /;
const IS_GENERAL =
  /^(?:miscellaneous|general|(?:other|further|additional|special|operative|agreed|the) (?:terms|provisions|matters|agreements?|schedule|conditions)|amendments?|variations?|modifications?|changes?|terms|agreements?|schedule|first|second|third|fourth|fifth|sixth)(?: (?:to|of) (?:the )?lease)?$/i;
/** An assignment hands a right on as it is. */
const HANDS_ON = /^[^$£€]*\b(?:assigns|transfers|takes the benefit of)\b[^$£€]*$/i;
const KEEPS_APART =
  /\blicensee\b|\bnot (?:\w+,? ){0,3}(?:modify|vary|amend|alter|affect)\b[^.]{0,40}\blease\b/i;
const CLAUSE_OPENING = 200;
const CLAUSE_READ = 2000;
const LETTER_HEAD = 1000;

/** By the paper that they are in. */
export const laterSentencesOf = remember((document: Document): Map<Instrument, LaterSentence[]> => {
  const sentences: LaterSentence[] = [];
  const onTerms = new Set(termProvisionsOf(document));
  for (const provision of provisionsOf(document)) {
    const { instrument, text } = provision;
    if (!onTerms.has(provision) && !reachesLease(document, provision)) continue;
    const isLater =
      instrument.kind === 'rider' ? hasOriginal(document) : !isOriginal(paperOf(instrument));
    const handsOn = instrument.kind === 'assignment' && HANDS_ON.test(text);
    if (isLater && !handsOn && !isHeading(provision) && isProse(text))
      sentences.push(readSentence(document, provision, sentences.at(-1)));
  }
  return Map.groupBy(sentences, ({ provision }) => paperOf(provision.instrument));
});

const keepsApart = remember((document: Document) =>
  remember((paper: Instrument) => KEEPS_APART.test(textOf(document, paper))),
);

/** Whether a side paper's sentence may speak of the lease, and not only of the paper's own matter. */
function reachesLease(document: Document, { instrument, text }: Provision): boolean {
  if (!isSidePaper(instrument)) return false;
  if (instrument.kind === 'consent')
    return text
      .split(JOINT)
      .some(
        (part) =>
          !/\bsub-?(?:lease|tenant|lessee|let)/i.test(part) &&
          (part === text || /\bthe lease\b/i.test(part)),
      );
  return !keepsApart(document)(instrument) || /\bthe lease\b/i.test(text);
}

function readSentence(
  document: Document,
  provision: Provision,
  previous: LaterSentence | undefined,
): LaterSentence {
  const { text, instrument, start } = provision;
  const words = ownWords(text);
  const figures = figureKindsIn(document, words);
  const near = changesOf(document)[indexAt(changesOf(document), start)];
  const change = near && overlaps(near, provision) ? near : undefined;
  const isCiting = !change && !isOriginal(paperOf(instrument));
  const cited = isCiting ? citedBy(document, provision, text.replace(BORROWED, '')) : [];
  const sentence = { provision, words, parts: words.split(JOINT), figures, cited };
  const antecedent = antecedentOf(document, sentence, previous);
  // What an instruction changes is followed through its targets, and an exhibit has its title.
  const isPlaced =
    !!change?.targets.length ||
    change?.action === 'add' ||
    !!instrument.attachedTo ||
    isSubjectKnown(document, sentence, antecedent);
  return { ...sentence, antecedent, isPlaced, heading: headingOf(document, provision) };
}

function antecedentOf(
  document: Document,
  { provision, words, figures, cited }: OwnWords,
  previous: LaterSentence | undefined,
): string {
  const isNamed = hasSubject(words);
  if (!isNamed && cited.length > 0)
    return cited.map((it) => ownWords(textOf(document, it).slice(0, CLAUSE_OPENING))).join('\n');
  if (!previous || (isNamed && !PRONOUN.test(words))) return '';
  if (!goesOnFrom(document, previous.provision, provision, figures)) return '';
  return hasSubject(previous.words) ? previous.words : previous.antecedent;
}

function isSubjectKnown(
  document: Document,
  { provision: { text, instrument }, words, parts, figures, cited }: OwnWords,
  antecedent: string,
): boolean {
  const hasValue = (part: string): boolean =>
    figureKindsIn(document, part).some((kind) => kind !== 'name');
  if (
    !hasValue(words) &&
    (FORMALITY.test(text) || text.endsWith(':') || hasTopic(document, instrument))
  )
    return true;
  if (!hasSubject(words)) return hasSubject(antecedent) || cited.length > 0;
  const isSumOwned =
    !figures.includes('sum') || text.includes('\t') || hasSubject(`${words}\n${antecedent}`, 'sum');
  return (
    isSumOwned && parts.every((part) => hasSubject(part) || !hasValue(part) || GOES_ON.test(part))
  );
}

/** Whether a letter's subject line names a side matter: "Re: Lease of Suite 2; parking". */
function hasTopic(document: Document, letter: Instrument): boolean {
  const line = /^(?:re|subject):.*/im.exec(textOf(document, letter).slice(0, LETTER_HEAD));
  return SIDE_MATTER.test(line?.[0] ?? '');
}

/** A drafter keeps a clause to one subject. A letter's paragraph may wander. */
function goesOnFrom(
  document: Document,
  previous: Provision,
  { instrument, start, text }: Provision,
  figures: FigureKind[],
): boolean {
  if (previous.instrument !== instrument) return false;
  if (previous.text.endsWith(':') || (text.includes('\t') && previous.text.includes('\t')))
    return true;
  const isSameParagraph = !document.text.slice(previous.end, start).includes('\n');
  const isSameClause =
    instrument.title !== '' &&
    (clausesAt(document, start)[0]?.number ?? '') !== '' &&
    clausesAt(document, start)[0] === clausesAt(document, previous.start)[0];
  return (isSameParagraph && GOES_ON.test(text)) || (isSameClause && !figures.includes('sum'));
}

/** A heading tells the subject if it is a known one, or if its clause uses its last word again. */
function headingOf(document: Document, { headings, start, instrument }: Provision): string {
  if (instrument.kind === 'letter' || instrument.title === '') return '';
  const { start: from, end } = clausesAt(document, start)[0] ?? instrument;
  const body = document.text.slice(from, Math.min(end, from + CLAUSE_READ)).toLowerCase();
  const title = instrument.attachedTo ? textOf(document, instrument).split('\n', 4).join(' ') : '';
  const told = headings.findLast(
    (heading) =>
      !IS_GENERAL.test(heading) &&
      (hasSubject(heading) ||
        FORMALITY.test(heading) ||
        body.split(heading.toLowerCase().replace(/^.* |s$/g, '')).length > 2),
  );
  return ownWords(told ?? SIDE_MATTER.exec(title)?.[0] ?? '');
}
