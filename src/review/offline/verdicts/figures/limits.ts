import { textOf } from '../../../../document/places';
import { wholeSentences } from '../../../../document/sentences';
import type { Measure } from '../../../../quantities/measures';
import type { ParsedDocument } from '../language/reading';
import { lineOf } from '../language/words';
import type { Ruling } from '../ruling';
import type { Subject } from '../subject';
import { choiceIn } from './charge';
import { compareWithLimit } from './compare';
import { findMentions, type SubjectFigure } from './mentions';

const SIGN_OF_A_SUM = /[^\w\s.,;:()'’"“”/-]|\d|cent|dollar|pound|euro|rupee|rent|instal|payment/i;
const SIGNS: Partial<Record<Measure['kind'], RegExp>> = {
  period: /(?:minute|hour|hr|day|week|wk|fortnight|month|year|yr)s?\b/i,
  number: /./,
};

/** Holds each figure that the document gives for the subject against the test's limit. */
export function ruleOnFigures(reading: ParsedDocument, subject: Subject): Ruling[] {
  if (!subject.limit) return [];
  // Reading a sentence's words is the slow step.
  const sign = SIGNS[subject.limit.kind] ?? SIGN_OF_A_SUM;
  const terms = reading.facts.entries.filter(({ value }) =>
    sign.test(textOf(reading.document, value)),
  );
  const labels = [...new Set(terms.map(({ label }) => label))];
  const named = new Set(reading.sentencesWith(subject.near));
  const candidates = reading
    .sentencesWith(subject.about)
    .filter((sentence) => named.has(sentence))
    .filter(({ provision: { text } }) => sign.test(text) || labels.some((it) => text.includes(it)));
  const paragraphs = Map.groupBy(candidates, (it) => it.paragraph);
  const found = [...paragraphs.values()].map((sentences) => findMentions(subject, sentences));
  const sure = found.flat().filter(({ isSure }) => isSure);
  // A summary, and each use of a defined term, only repeat a figure.
  const isRepeat = ({ sentence, word, role, isSure }: SubjectFigure): boolean =>
    sure.some((other) =>
      other.word.start === word.figure?.definition?.start
        ? !isSure || !subject.test.near
        : !isSure &&
          role === 'base' &&
          other.word.term === word.term &&
          other.sentence !== sentence,
    );
  const charges = found.flatMap((mentions) => chargesIn(mentions.filter((it) => !isRepeat(it))));
  return charges.map((charge) => {
    const ruling = ruleOn(reading, subject, charge);
    // Beside the sum itself, "may not exceed" only recites a ceiling.
    const isCeiling =
      charges.length > 1 &&
      ruling.outcome === 'fail' &&
      /\bnot exceed/.test(lineOf(ruling.sentence.words, 0, charge[0].at));
    return isCeiling ? { ...ruling, isStray: true } : ruling;
  });
}

type Charge = [SubjectFigure, ...SubjectFigure[]];

/** Groups the figures of a paragraph that add up, cap or choose between one another. */
function chargesIn(mentions: SubjectFigure[]): Charge[] {
  const charges: Charge[] = [];
  for (const mention of mentions) {
    const last = charges.findLast(([first]) => first.isSure);
    const isChoice = last?.at(-1)?.sentence === mention.sentence && choiceIn(mention.sentence);
    if (mention.isSure && last && (mention.role !== 'base' || isChoice)) last.push(mention);
    else charges.push([mention]);
  }
  return charges;
}

function ruleOn(reading: ParsedDocument, subject: Subject, charge: Charge): Ruling {
  const [{ sentence, isSure, unknown }] = charge;
  const { rentQuotes, ...comparison } = compareWithLimit(reading, subject, charge);
  const quotes = charge.flatMap(({ sentence, word: { figure } }) => [
    sentence,
    ...(figure?.definition ? [wholeSentences(reading.document, figure.definition)] : []),
    ...sentence.leadIns,
  ]);
  const read = charge.map(({ word }) => word);
  return {
    ...comparison,
    sentence,
    read,
    quotes: [...quotes, ...rentQuotes],
    isStray: !isSure,
    unknown,
  };
}
