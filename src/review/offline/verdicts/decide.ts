import { amendersOf, inForce } from './amendments';
import { isTime } from './language/grammar';
import { findPhrases, hasPhrase, type Phrase } from './language/phrases';
import type { Reading } from './language/reading';
import type { Sentence } from './language/sentence';
import { findProvision, wordingOf } from './provisions';
import { WEIGHT, type Ruling } from './ruling';
import { namesSubject, type Subject } from './subject';

const REMOVES =
  /\b(?:deleted?|stricken|struck|removed|void|replaced|superseded|no longer|not apply)\b/i;
const MAX_PLACES_QUOTED = 3;

/** One ruling for the whole document, from those on each place. Nothing where there are none. */
export function decide(reading: Reading, subject: Subject, rulings: Ruling[]): Ruling | undefined {
  const all = [
    ...rulings,
    ...rulings.flatMap((it) => removalOf(reading, subject, it, rulings) ?? []),
  ];
  const { current, replaced } = inForce(
    reading,
    all.sort((a, b) => a.sentence.start - b.sentence.start),
  );
  const ruling = reconcile(subject, current);
  const checked =
    ruling?.outcome === 'pass' ? checkPass(reading, subject, ruling, current, all) : ruling;
  if (!checked || replaced.length === 0) return checked;
  const earlier = replaced.slice(0, MAX_PLACES_QUOTED).map(({ sentence }) => sentence);
  const reason = `${checked.reason} This takes the place of the earlier wording.`;
  return { ...checked, reason, quotes: [...checked.quotes, ...earlier] };
}

/** An amendment that strikes a clause out, and puts nothing that the test can read in its place. */
function removalOf(
  reading: Reading,
  subject: Subject,
  original: Ruling,
  all: Ruling[],
): Ruling | undefined {
  const amenders = amendersOf(reading, original.sentence.paragraph);
  const quotes = amenders.flatMap(({ sentences }) => sentences);
  const [sentence] = quotes;
  if (!sentence || all.some((ruling) => amenders.includes(ruling.sentence.paragraph)))
    return undefined;
  const words = quotes.flatMap((each) => each.words);
  // One that has a figure is about some other part of the clause.
  if (words.some(({ figure }) => figure && !figure.definition && figure.placeholder !== '<number>'))
    return undefined;
  if (!quotes.some(({ text }) => REMOVES.test(text)) && !hasPhrase(subject.near, words))
    return undefined;
  const reason = 'A later clause changes this one, in words that the test cannot judge.';
  return {
    outcome: 'unclear',
    reason,
    sentence,
    quotes,
    calculations: [],
    weight: WEIGHT.named,
    amends: true,
  };
}

function reconcile(subject: Subject, rulings: Ruling[]): Ruling | undefined {
  const sure = rulings.filter(({ weight }) => weight > WEIGHT.guessed);
  const ranked = (sure.length > 0 ? sure : rulings).toSorted((a, b) => b.weight - a.weight);
  const {
    pass: passes = [],
    fail: fails = [],
    unclear: doubts = [],
  } = Object.groupBy(ranked, ({ outcome }) => outcome);
  const [[pass], [fail]] = [passes, fails];
  if (pass && fail) {
    if (passes.every((each) => yieldsTo(subject, fail, each))) return together(fail, fails);
    const reason = `Two passages point different ways. ${fail.reason} But: ${pass.reason}`;
    return { ...together(fail, [pass]), outcome: 'unclear', reason };
  }
  if (fail) return doubts.find(({ weight }) => weight > fail.weight) ?? together(fail, fails);
  if (!pass) return doubts[0];
  // "Two months' rent ($____)" is decided by its words.
  const stands = (doubt: Ruling): boolean =>
    doubt.weight >= Math.min(pass.weight, WEIGHT.named) &&
    !(doubt.isIncomplete && passes.some(({ sentence }) => sentence === doubt.sentence));
  return doubts.find(stands) ?? together(pass, passes);
}

/**
 * Within one clause, two figures are two cases, and the worse one decides. Elsewhere a pass gives
 * way only if it is less surely on the subject.
 */
function yieldsTo(subject: Subject, fail: Ruling, pass: Ruling): boolean {
  const [one, two] = [fail, pass].map(
    ({ sentence }) => sentence.leadIns.at(-1)?.start ?? sentence.paragraph.start,
  );
  const isSameClause = one === two || fail.sentence.paragraph === pass.sentence.paragraph;
  if (isSameClause) return pass.weight <= fail.weight;
  return (
    pass.weight < fail.weight && !namesSubject(subject, pass.sentence.paragraph.headings[0] ?? [])
  );
}

function together(main: Ruling, others: Ruling[]): Ruling {
  const quotes = [main, ...others.slice(0, MAX_PLACES_QUOTED)].flatMap((ruling) => ruling.quotes);
  return { ...main, quotes };
}

/** A pass must also have the test's `must_say`, and no wording that it finds unclear. */
function checkPass(
  reading: Reading,
  subject: Subject,
  pass: Ruling,
  current: Ruling[],
  all: Ruling[],
): Ruling {
  const passes = [pass, ...current.filter(({ outcome }) => outcome === 'pass')];
  const searches: [Phrase[], Sentence[]][] = [
    [subject.unclearIf, passes.flatMap((each) => each.sentence.paragraph.sentences)],
    [subject.unclearIfAnywhere, reading.sentencesWith(subject.unclearIfAnywhere)],
  ];
  for (const [phrases, sentences] of searches) {
    for (const sentence of sentences) {
      const match = findProvision(phrases, subject, sentence);
      if (!match) continue;
      const reason = `${pass.reason} But “${wordingOf(reading, sentence, match)}” needs a person to read it.`;
      return { ...pass, outcome: 'unclear', reason, quotes: [...pass.quotes, sentence] };
    }
  }
  const [wanted] = subject.test.must_say ?? [];
  if (!wanted) return pass;
  const says = ({ words }: Sentence): boolean => hasPhrase(subject.mustSay, words);
  const saying =
    [pass, ...all]
      .flatMap(({ sentence }) => [sentence, ...sentence.paragraph.sentences])
      .find(says) ??
    reading
      .sentencesWith(subject.mustSay, subject.near)
      .find((sentence) => says(sentence) && isGeneral(subject, sentence));
  if (saying) return { ...pass, quotes: [...pass.quotes, saying] };
  const reason = `${pass.reason} But the clause does not say “${wanted.replace(/\/\S+|<\w+>/g, '').trim()}”.`;
  return { ...pass, outcome: 'unclear', reason };
}

/** "All notices must be in writing" speaks for every clause. */
function isGeneral({ near }: Subject, { words }: Sentence): boolean {
  const opens = (first: number): boolean =>
    /^(?:all|every|each|\d*)$/.test(words[first - 1]?.text ?? '');
  return !words.some(isTime) && findPhrases(near, words).some(({ first }) => opens(first));
}
