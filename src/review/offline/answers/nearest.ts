import type { Document } from '../../../document/document';
import { clausesAt, textOf } from '../../../document/places';
import { sentencesOf } from '../../../document/sentences';
import { showQuantity } from '../../../quantities/display';
import type { Figure } from '../../../quantities/quantity';
import type { SearchIndex } from '../../../search/passage';
import { termsOf } from '../../../search/words';
import { isAnotherThing } from './another-thing';
import { cluesIn, holds, type Asked, type Clue } from './clues';
import type { Inquiry } from './inquiry';
import { mentionsIn, spanOf, type Mention } from './labelled';
import { ownWords } from './own-words';
import { lineAt, settingOf, type Statement } from './statements';
import { isTopical } from './topic';

/** What a clue counts for, by where it stands. */
const NEARNESS = { own: 1, sentence: 0.7, setting: 0.7, earlier: 0.5 };
/** How far ahead of every other figure one must be, as a share of the clues. */
const LEAD = 0.14;
const HAS_SUM = /[£$€%]|per ?cent/i;
const PAYS = /\b(?:pays?|paid|(?:shall|will|has) deposit(?:ed)?|deliver|receiv|give|lodge)/i;
const EARLIER_SENTENCES = 2;
/** Only a sentence with such a word is about what its heading, or an earlier sentence, names. */
const POINTS_BACK = /\b(?:it|balance|remainder|portion|the same|thereof|such sum|your refund)\b/i;

/**
 * Where no label names what was asked: the offsets of the one figure that has all of the question's
 * words round it, and has them clearly nearer than any other figure does.
 */
export function nearestFigures(
  { document, request, statements }: Inquiry,
  index: SearchIndex,
  kinds: Figure['kind'][],
): Set<number> {
  if (kinds.length === 0) return new Set();
  const clues = cluesIn(request.subject, index, !kinds.includes('period'));
  if (clues.length === 0) return new Set();
  const asked = { question: request.subject, clues };
  const ranked = statements
    .flatMap((statement) => {
      const rivals = mentionsIn(document, statement).filter(({ figure }) =>
        kinds.includes(figure.kind),
      );
      return rivals.map((mention) => ({ mention, fit: fitOf(document, mention, rivals, asked) }));
    })
    .filter(({ fit }) => fit > 0);
  const best = Math.max(...ranked.map(({ fit }) => fit));
  const close = ranked.filter(({ fit }) => fit > best - LEAD).map(({ mention }) => mention);
  const values = new Set(close.map(({ figure }) => showQuantity(figure)));
  return new Set(values.size === 1 ? close.map((mention) => spanOf(mention).start) : []);
}

/** From 0, where a clue is missing or the figure is named as something else, to 1. */
function fitOf(document: Document, mention: Mention, rivals: Mention[], asked: Asked): number {
  const { statement, figure } = mention;
  const words = ownWords(mention, rivals);
  // A sum need not be called a fee to be one.
  const clues = asked.clues.filter((each) => !each.isGeneral || holds(statement.text, each));
  const [clue, ...others] = clues;
  if (!clue || (others.length > 0 && !clues.some((each) => holds(words.own, each)))) return 0;
  const setting = settingOf(document, statement);
  if (isAnotherThing(mention, words.own, setting, asked)) return 0;
  // One word proves little, unless it is rare, stands right beside the figure, or heads its clause.
  if (others.length === 0) {
    const isBeside =
      figure.kind === 'money' &&
      (holds(words.beside, clue) || (clue.isRare && termsOf(words.own).includes(clue.term)));
    return Number(isBeside || opensClause(document, mention, clue));
  }
  const pointsBack = POINTS_BACK.test(statement.text);
  const isUnderSetting =
    figure.kind !== 'period' || pointsBack || setting.caption?.text.endsWith(':');
  const places: [number, string][] = [
    [NEARNESS.own, words.own],
    [NEARNESS.sentence, words.shared],
    [NEARNESS.setting, isUnderSetting ? setting.text : ''],
    [NEARNESS.earlier, pointsBack ? earlierText(document, statement) : ''],
  ];
  const shares = clues.map((each) => places.find(([, text]) => holds(text, each))?.[0] ?? 0);
  return shares.includes(0) ? 0 : shares.reduce((sum, share) => sum + share) / shares.length;
}

/** Under the heading "Deposit", the first sum is the deposit, if it is a sum that is paid. */
function opensClause(document: Document, mention: Mention, clue: Clue): boolean {
  const clause = clausesAt(document, mention.statement.start).find(({ heading }) => heading);
  if (!clause || !['money', 'percentage'].includes(mention.figure.kind)) return false;
  const named = termsOf(clause.heading).filter(isTopical).join(' ');
  const before = textOf(document, { start: clause.start, end: spanOf(mention).start });
  return clue.ways.includes(` ${named} `) && !HAS_SUM.test(before) && PAYS.test(mention.before);
}

/** The sentences just before it in its paragraph. */
function earlierText(document: Document, { start }: Statement): string {
  const paragraph = { start: lineAt(document.text, start).start, end: start };
  return sentencesOf(document.text, paragraph)
    .slice(-EARLIER_SENTENCES)
    .map((sentence) => textOf(document, sentence))
    .join(' ');
}
