import { overlaps } from '../../../document/places';
import type { Span } from '../../../document/document';
import { inForce, unreadChange } from './changes';
import { checkFail } from './fail';
import { ruleOnFigures } from './figures/limits';
import type { ParsedDocument } from './language/reading';
import { checkPass } from './pass';
import { ruleOnProvisions } from './provisions';
import { doubted, type Ruling } from './ruling';
import type { Subject } from './subject';

const MAX_PLACES_QUOTED = 3;

/** One ruling for the document, or for the sentences that `quotes` touch. Nothing where none bears. */
export function decide(
  reading: ParsedDocument,
  subject: Subject,
  quotes?: Span[],
): Ruling | undefined {
  const all = [...ruleOnFigures(reading, subject), ...ruleOnProvisions(reading, subject)]
    .filter(({ sentence }) => quotes?.some((quote) => overlaps(quote, sentence)) ?? true)
    .map((it) => (it.sentence.provision.isRecital ? { ...it, isStray: true } : it))
    .sort((a, b) => a.sentence.start - b.sentence.start);
  const { current, replaced } = inForce(reading, all);
  const ruling = reconcile(reading, subject, current, replaced);
  if (!ruling) return undefined;
  const change = ruling.outcome !== 'unclear' && unreadChange(reading, subject, ruling, all);
  if (change) return doubted(ruling, 'later wording may change this', change);
  const earlier = replaced.filter(({ isStray }) => !isStray).slice(0, MAX_PLACES_QUOTED);
  if (earlier.length === 0) return ruling;
  const reason = `${ruling.reason} This takes the place of the earlier wording.`;
  return { ...ruling, reason, quotes: [...ruling.quotes, ...earlier.map((it) => it.sentence)] };
}

/** A fail needs one clause, and a pass needs them all. */
function reconcile(
  reading: ParsedDocument,
  subject: Subject,
  rulings: Ruling[],
  replaced: Ruling[],
): Ruling | undefined {
  const sure = rulings
    .filter(({ isStray }) => !isStray)
    .map((it) => (it.outcome === 'fail' ? checkFail(reading, subject, it, rulings) : it));
  const {
    pass: passes = [],
    fail: fails = [],
    unclear = [],
  } = Object.groupBy(sure, (it) => it.outcome);
  // The provision that has most of a phrase's words is the likeliest to be the operative one.
  fails.sort((a, b) => b.read.length - a.read.length);
  const [[pass], [fail]] = [passes, fails];
  if (fail) {
    // Within one clause, two figures are two cases, and the worse one decides.
    const rival =
      passes.find(
        (other) => subject.bound === 'lowest sum' || !fails.some((it) => isSameClause(it, other)),
      ) ??
      rulings.find(
        ({ outcome, sentence }) =>
          outcome === 'pass' &&
          (!subject.limit ||
            (sentence !== fail.sentence &&
              sentence.words.some(({ term }) => term === fail.read[0]?.term))),
      );
    const offending = fails.every((it) => it.offending?.start === fail.offending?.start)
      ? fail.offending
      : undefined;
    if (!rival) return { ...together(fail, fails), offending };
    const reason = `Two passages point different ways. ${fail.reason} But: ${rival.reason}`;
    return { ...together(fail, [rival]), outcome: 'unclear', reason };
  }
  // "Two months' rent ($____)" is decided by its words.
  const doubt = unclear.find(
    ({ sentence, read }) =>
      !passes.some((it) => it.sentence === sentence) ||
      !read.every(
        ({ figure, mark }) =>
          figure?.placeholder === '<sum>' &&
          mark.includes('(') &&
          !(figure.doubt && figure.measure),
      ),
  );
  if (doubt) return pass ? together(doubt, [pass]) : doubt;
  const strays = rulings.filter(({ isStray }) => isStray);
  if (!pass) {
    const [stray] = strays;
    return stray && (stray.outcome === 'unclear' ? stray : doubted(stray, `it ${doubtOf(stray)}`));
  }
  const stray = strays.find(({ outcome, read }) => outcome !== 'pass' || read[0]?.figure);
  if (stray)
    return doubted(pass, `another passage bears on it, and ${doubtOf(stray)}`, ...stray.quotes);
  return checkPass(reading, subject, together(pass, passes), passes, replaced);
}

const doubtOf = ({ unknown }: Ruling): string =>
  unknown ? `speaks of “${unknown.text}”, which the rule does not` : 'may be about something else';

/** Each item of a list is a clause of its own. */
const isSameClause = ({ sentence }: Ruling, other: Ruling): boolean =>
  sentence.paragraph === other.sentence.paragraph && sentence.parts.every(({ item }) => item < 2);

function together(main: Ruling, others: Ruling[]): Ruling {
  const quotes = [main, ...others.slice(0, MAX_PLACES_QUOTED)].flatMap((ruling) => ruling.quotes);
  return { ...main, quotes };
}
