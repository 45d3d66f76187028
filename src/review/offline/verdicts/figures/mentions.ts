import { isExcepted } from '../exceptions';
import { isDenied, isParty, isTime, isVerb } from '../language/grammar';
import { findPhrases, hasPhrase } from '../language/phrases';
import type { Sentence } from '../language/sentence';
import { lineOf, rateOf, type Stated, type Word } from '../language/words';
import { WEIGHT } from '../ruling';
import { findOwn, namingOf, type Naming, type Subject } from '../subject';
import { actorFor, saysLikewise } from './actors';
import { tieOf, type Tie } from './ties';

/** A figure that belongs to the subject. */
export interface Mention {
  sentence: Sentence;
  /** Its index among the sentence's words. */
  at: number;
  word: Word;
  figure: Stated;
  weight: number;
  /** Where the figure is the other party's: the sentence that gives the rule's party the same. */
  likewise?: Sentence;
}

/** The figures that a test can use. `mayBeIn` is a quick look at a text, which may say yes too often. */
export interface Wanted {
  accepts: (word: Word) => boolean;
  mayBeIn: (text: string) => boolean;
  /** Whether a figure is known to be something else. It is asked last, as it may be slow. */
  isOther?: (word: Word) => boolean;
}

const OLD_FIGURE_BEFORE =
  /(?:instead of|rather than|in (?:lieu|place) of|(?:changed|increased|reduced|decreased|extended|shortened|raised|lowered|amended|goes|rises) from|notwithstanding|despite|replac(?:e|es|ing)|supersed\w+|delet(?:e|ing)|strik\w+|formerly|previously)(?: (?:words?|figure|reference to|within|original|printed))*$/;
const OLD_FIGURE_AFTER =
  /^(?:\w+ ){0,8}(?:(?:is|are|be) (?:\w+ )?(?:replaced|changed|amended|increased|reduced|extended|shortened|deleted|struck|stricken|superseded)|no longer|does not apply)/;
const THRESHOLD = /\b(?:(?:more|longer|less|fewer) than|exceeds|in excess of|over|above)$/;
const MOVES_TO = /^(?:ris|increas|rais|doubl|extend|reduc|shorten)\w* to$/;
const PLAIN_OPENING =
  /^(?:in (?:that|this|which)|if (?:so|it|not)|then|it|this|that|there|after|on|upon|at|before|(?:\w+ ){0,2}(?:amount|sum|fee|charge|penalty))\b/;
const FOR_A_THING =
  /^(?:\w+ )?(?:for|per) (?!(?:each |every |that |first )?(?:day|week|month|time|occurrence|payment|instal))/;
const LIGHT_VERB =
  /^(?:(?:also|not|only|however) )?(?:do|give|be|provide|serve|take|extend|shorten|reduce|on|with|upon|by)\b|^$/;
const NEGATION = /\b(?:no|not|nor|never|neither)\b/;
const STATES_A_PERIOD =
  /\b(?:period|deadline|time ?frame|(?:do|does) (?:so|this|that)|# (?:is|will|shall|suffices)|(?:gives?|needs?|has|have|is|means|be)(?: \w+){0,3} #$)/;
const CONTINUES =
  /\b(?:additional|further|another|plus|more|exceed|maximum|cap|capped|total|limited|extended?|instead|increase[sd]?|rises?|raised|doubled?|becomes|reduced|shortened|thereafter|daily|each day)\b/;
/** In a sentence longer than this, a figure must have the rule's own words beside it. */
const MAX_WORDS_TO_GUESS = 35;
/** More words than this before a figure are a statement, and no label. */
const MAX_LABEL_WORDS = 5;
const MAX_FIGURES = 60;

/** Within one paragraph. `isAmendment` is for one that amends a clause on the subject, and need not name it again. */
export function findMentions(
  subject: Subject,
  sentences: Sentence[],
  wanted: Wanted,
  isAmendment = false,
): Mention[] {
  const mentions: Mention[] = [];
  const { by } = subject.test;
  let weighed = 0;
  for (const sentence of sentences.filter(({ text }) => wanted.mayBeIn(text))) {
    for (const word of sentence.words.filter(wanted.accepts)) {
      if (!word.figure) continue;
      const at = sentence.words.indexOf(word);
      const naming = isAmendment ? 'sentence' : namingOf(subject, sentence, at);
      if (!naming) continue;
      if (++weighed > MAX_FIGURES) {
        const figure = {
          ...word.figure,
          doubt: 'its paragraph has too many figures to tell apart',
        };
        return [{ sentence, at, word, figure, weight: WEIGHT.namedInFull }];
      }
      const tie = tieOf(subject, sentence, at);
      if (tie === 'none' && !isAmendment && !followsOn(subject, sentence, word, mentions)) continue;
      if (
        tie === 'decoy' ||
        !isAsserted(subject, sentence, at) ||
        isExcepted(subject, sentence, at)
      )
        continue;
      if (naming !== 'sentence' && grantsAnotherRight(subject, sentence, at)) continue;
      const isOthers =
        by !== undefined && ![undefined, 'both', by].includes(actorFor(subject, sentence, at));
      const likewise = isOthers ? saysLikewise(sentence, by) : undefined;
      if ((isOthers && !likewise) || wanted.isOther?.(word)) continue;
      const figure =
        tie === 'contested'
          ? { ...word.figure, doubt: 'it may belong to something else' }
          : word.figure;
      // "…, rising to $90" is as surely on the subject as the figure that it rises from.
      const inherited = MOVES_TO.test(lineOf(sentence.words, at - 2, at))
        ? mentions.at(-1)?.weight
        : 0;
      const weight = Math.max(weightOf(tie, naming, sentence), inherited ?? 0);
      mentions.push({ sentence, at, word, figure, likewise, weight });
    }
  }
  return mentions;
}

/** False for a figure that is denied, replaced, or only a threshold: "more than five days late". */
function isAsserted({ near, test }: Subject, sentence: Sentence, at: number): boolean {
  const { words } = sentence;
  const { from, to } = sentence.partAt(at);
  const [before, after] = [lineOf(words, from, at), lineOf(words, at + 1, to)];
  if (OLD_FIGURE_BEFORE.test(before) || OLD_FIGURE_AFTER.test(after)) return false;
  // "Every 30 days", "in any 6-month period" and "the 12-month term" are no deadlines.
  if (isTime(words[at]) && !words[at + 1]?.mark && /^(?:term|lease|tenancy)\b/.test(after))
    return false;
  if (/\b(?:every|per)$/.test(before)) return false;
  if (/\b(?:in|during)$/.test(before) && /^period(?! after| of| from| following)/.test(after))
    return false;
  const own = findPhrases(near, words);
  // In "renew for five years by giving notice", the years are not the notice's.
  const isDuration = isTime(words[at]) && /\bfor(?: further| additional)?$/.test(before);
  if (isDuration && test.near && (own[0]?.first ?? 0) > at + 2) return false;
  // A rule can ask for the threshold itself: "more than <period>".
  const isAskedFor = own.some((it) => it.at.includes(at) && it.at.includes(at - 1));
  if (THRESHOLD.test(before) && !NEGATION.test(before) && !isAskedFor) return false;
  return !isDenied(words, from, at);
}

/** A figure with none of the rule's words may still go on from its heading or the sentence before. */
function followsOn(subject: Subject, sentence: Sentence, word: Word, earlier: Mention[]): boolean {
  const { words, paragraph } = sentence;
  if (words.length > MAX_WORDS_TO_GUESS) return false;
  const line = lineOf(words, 0, words.length);
  if (earlier.length > 0) return rateOf(word) === 'day' || CONTINUES.test(line);
  // A clause holds many deadlines: a period counts only if its sentence tells of nothing else.
  const isStatement = words.some(isVerb) || words.indexOf(word) > MAX_LABEL_WORDS;
  if (isTime(word) && isStatement && !STATES_A_PERIOD.test(line)) return false;
  if (!isTime(word) && tellsOfSomethingElse(sentence, word)) return false;
  const context = [paragraph.headings[0] ?? [], sentence.earlier[0]?.words ?? []];
  return context.some((each) => findOwn(subject.near, subject, each).length > 0);
}

/** "Carpet cleaning costs $150" and "Tenant pays $25 for each key" name a thing of their own. */
function tellsOfSomethingElse({ words }: Sentence, word: Word): boolean {
  const at = words.indexOf(word);
  // A label, such as "Deposit:", is no part of the statement.
  const from = Math.max(
    0,
    words.slice(0, at + 1).findLastIndex(({ mark }) => /[:—–\t]/.test(mark)),
  );
  const opensPlainly =
    from === at ||
    /\bit (?:will|shall|is)\b/.test(lineOf(words, from, at)) ||
    isParty(words[from]) ||
    PLAIN_OPENING.test(lineOf(words, from, from + 4));
  return !opensPlainly || FOR_A_THING.test(lineOf(words, at + 1, at + 5));
}

/** Under any heading, "Landlord may close the barn on 15 days' notice" is about the barn. */
function grantsAnotherRight({ near }: Subject, sentence: Sentence, at: number): boolean {
  const before = sentence.words.slice(sentence.partAt(at).from, at);
  const may = before.findLastIndex(({ text }) => text === 'may');
  const verb = before.slice(may + 1, may + 4);
  return (
    may >= 0 &&
    isTime(sentence.words[at]) &&
    !LIGHT_VERB.test(lineOf(verb, 0, 3)) &&
    !hasPhrase(near, before)
  );
}

function weightOf(tie: Tie, naming: Naming, { words }: Sentence): number {
  if (tie === 'contested') return WEIGHT.guessed;
  if (tie === 'none' && !CONTINUES.test(lineOf(words, 0, words.length))) return WEIGHT.guessed;
  if (tie === 'none' || tie === 'shared' || naming !== 'sentence') return WEIGHT.implied;
  return tie === 'full' ? WEIGHT.namedInFull : WEIGHT.named;
}
