import { textOf } from '../../../document/places';
import { amendersOf, inForce } from './amendments';
import { isTime } from './grammar';
import { findPhrases, hasPhrase } from './phrases';
import { findProvision, wordingOf } from './provisions';
import type { Reading, Sentence } from './reading';
import { WEIGHT, type Ruling } from './ruling';
import type { Subject } from './subject';

const REMOVES =
  /\b(?:deleted?|stricken|struck|removed|void|replaced|superseded|no longer|not apply)\b/i;

/** One ruling for the whole document, from those on each place. Nothing where there are none. */
export function decide(reading: Reading, subject: Subject, rulings: Ruling[]): Ruling | undefined {
  const all = [...rulings, ...removals(reading, subject, rulings)];
  const { current, replaced } = inForce(
    reading,
    all.sort((a, b) => a.paragraph.start - b.paragraph.start),
  );
  const ruling = reconcile(current);
  if (!ruling) return undefined;
  const checked = ruling.outcome === 'pass' ? checkPass(reading, subject, ruling, all) : ruling;
  if (replaced.length === 0) return checked;
  const reason = `${checked.reason} This takes the place of the earlier wording.`;
  return {
    ...checked,
    reason,
    quotes: [...checked.quotes, ...replaced.flatMap(({ quotes }) => quotes.slice(0, 1))],
  };
}

/** Amendments that strike out a clause relied on, and put nothing that the test can read in its place. */
function removals(reading: Reading, subject: Subject, rulings: Ruling[]): Ruling[] {
  return rulings.flatMap(({ paragraph: original }) => {
    const amenders = amendersOf(reading, original);
    if (rulings.some(({ paragraph }) => amenders.includes(paragraph))) return [];
    const words = amenders.flatMap(({ sentences }) => sentences.flatMap((it) => it.words));
    const [paragraph] = amenders;
    const hasFigure = words.some(({ figure }) => figure && figure.placeholder !== '<number>');
    if (!paragraph || hasFigure) return [];
    if (!REMOVES.test(textOf(reading.document, paragraph)) && !hasPhrase(subject.near, words))
      return [];
    const reason = 'A later clause changes this one, in words that the test cannot judge.';
    return [
      {
        outcome: 'unclear',
        reason,
        paragraph,
        quotes: amenders,
        calculations: [],
        weight: WEIGHT.named,
        amends: true,
      },
    ];
  });
}

function reconcile(rulings: Ruling[]): Ruling | undefined {
  const isAnySure = rulings.some(({ weight }) => weight > WEIGHT.guessed);
  const ranked = rulings
    .filter(({ weight }) => weight > WEIGHT.guessed || !isAnySure)
    .sort((a, b) => b.weight - a.weight);
  const [passes = [], fails = [], doubts = []] = (['pass', 'fail', 'unclear'] as const).map(
    (outcome) => ranked.filter((ruling) => ruling.outcome === outcome),
  );
  const [[pass], [fail]] = [passes, fails];
  if (pass && fail) {
    // Within one clause, two figures are two cases, and the worse one decides.
    const yields = (other: Ruling): boolean =>
      isSameClause(other, fail)
        ? other.weight <= fail.weight
        : other.weight < Math.min(fail.weight, WEIGHT.named);
    if (passes.every(yields)) return together(fail, fails);
    const reason = `Two passages point different ways. ${fail.reason} But: ${pass.reason}`;
    return { ...together(fail, [pass]), outcome: 'unclear', reason };
  }
  if (fail) return doubts.find(({ weight }) => weight > fail.weight) ?? together(fail, fails);
  if (!pass) return doubts[0];
  // "Two months' rent ($____)" is decided by its words.
  const stands = (doubt: Ruling): boolean =>
    doubt.weight >= Math.min(pass.weight, WEIGHT.named) &&
    !passes.some(({ quotes }) => quotes[0] === doubt.quotes[0]);
  return doubts.find(stands) ?? together(pass, passes);
}

/** One paragraph, or two items under one lead-in. */
function isSameClause(a: Ruling, b: Ruling): boolean {
  const [one, two] = [a, b].map(({ paragraph }) => paragraph.sentences[0]?.leadIns.at(-1)?.start);
  return a.paragraph === b.paragraph || (one !== undefined && one === two);
}

const MAX_PLACES_QUOTED = 4;

function together(main: Ruling, others: Ruling[]): Ruling {
  const quotes = [main, ...others.slice(0, MAX_PLACES_QUOTED)].flatMap((ruling) => ruling.quotes);
  return { ...main, quotes };
}

/** A pass must also have the test's `must_say`, and none of its `unclear_if`. */
function checkPass(reading: Reading, subject: Subject, pass: Ruling, all: Ruling[]): Ruling {
  const { unclearIf, mustSay, test } = subject;
  for (const sentence of pass.paragraph.sentences) {
    const match = findProvision(unclearIf, subject, sentence);
    if (!match) continue;
    const reason = `${pass.reason} But “${wordingOf(reading, sentence, match)}” needs a person to read it.`;
    return { ...pass, outcome: 'unclear', reason, quotes: [...pass.quotes, sentence] };
  }
  const says = ({ words }: Sentence): boolean => hasPhrase(mustSay, words);
  if (mustSay.length === 0 || all.some(({ paragraph }) => paragraph.sentences.some(says)))
    return pass;
  // "All notices must be in writing" says it for every clause.
  const isGeneral = ({ words }: Sentence): boolean =>
    findPhrases(subject.near, words).some(({ first }) =>
      /^(?:all|every|each)?$/.test(words[first - 1]?.text ?? ''),
    );
  const general = [...reading.linesWith(mustSay)]
    .flatMap((line) => reading.paragraph(line).sentences)
    .find(
      (sentence) =>
        says(sentence) &&
        isGeneral(sentence) &&
        sentence.words.length > 3 &&
        !sentence.words.some(isTime),
    );
  if (general) return { ...pass, quotes: [...pass.quotes, general] };
  const wanted = test.must_say?.[0]?.split('/')[0] ?? '';
  return {
    ...pass,
    outcome: 'unclear',
    reason: `${pass.reason} But the clause does not say “${wanted}”.`,
  };
}
