import Fraction from 'fraction.js';
import type { Document, Span } from '../../../document/document';
import { monthsFrom } from '../../../facts/calendar';
import { derived, uncertain, type Fact } from '../../../facts/fact';
import { isOriginal } from '../../../facts/instruments/instrument';
import { risenRentOf } from '../../../facts/rent/escalation';
import { reliefsOf } from '../../../facts/rent/relief';
import { reliefsDuring, rentRisesIn, scheduledRent } from '../../../facts/rent/rent-during';
import { rentOf, rentSchedulesOf, showSchedule } from '../../../facts/rent/schedule';
import { showStep, type RentStep } from '../../../facts/rent/step';
import { namedValue } from '../../../facts/terms/named-values';
import { termLengthOf } from '../../../facts/terms/term-length';
import { convertPeriod, convertRate } from '../../../quantities/convert';
import { showQuantity } from '../../../quantities/display';
import type { Money } from '../../../quantities/quantity';
import type { Question } from './question';

const NOMINAL_RENT = 120;
const FIRST_YEAR = { firstMonth: 1, lastMonth: 12 };

/** The rent for the time that the question names or, where it names none, the whole schedule. */
export function rentAnswer(document: Document, question: Question): Fact<unknown> {
  const { subject, stretch, per } = question;
  const rent = rentOf(document);
  const schedules = rentSchedulesOf(document);
  if (/\b(?:total|whole|entire)\b/.test(subject) && !per)
    return stretch ? uncertain(rent.quotes) : totalRent(document);
  if (/\btotal\b/.test(subject) && /\badditional rent\b|\btotal rent\W+[$£€]/i.test(document.text))
    return uncertain(rent.quotes);
  // A year of the term is counted from the lease, and a year of the extension from its amendment.
  const isForExtension = /\bexten/.test(subject);
  const [first] = schedules;
  const isCountable =
    schedules.length === 1 && !!first && isOriginal(first.paper) !== isForExtension;
  if (isForExtension && (!isCountable || stretch?.from)) return uncertain(rent.quotes);

  if (stretch) {
    if (!stretch.from && !isCountable) return uncertain(schedules.flatMap(({ quotes }) => quotes));
    const found = risenRentOf(document, stretch) ?? scheduledRent(document, stretch);
    const reliefs = reliefsDuring(document, stretch).map(({ provision }) => provision);
    const isYear =
      (stretch.lastMonth ?? 0) - (stretch.firstMonth ?? 0) === FIRST_YEAR.lastMonth - 1;
    if (!found.value || (reliefs.length > 0 && !isYear))
      return uncertain([...reliefs, ...found.quotes]);
    return withProviso(oneRent(found, found.value, question), ' before abatement', reliefs);
  }

  const isInitial = /\b(?:initial|starting|original)\b(?! term)/.test(subject);
  const steps = isInitial ? first?.steps : rent.value;
  if (!steps || !first || (isInitial && !isOriginal(first.paper) && /original/.test(subject)))
    return uncertain(isInitial ? (first?.quotes ?? []) : rent.quotes, rent.history);
  const reliefs = reliefsOf(document)
    .filter(
      ({ provision }) =>
        provision.instrument.kind !== 'letter' &&
        provision.start > (isInitial ? first : (schedules.at(-1) ?? first)).paper.start,
    )
    .map(({ provision }) => provision);
  const [step] = steps.filter(({ sums }) => !sums.some(({ amount }) => amount.equals(0)));
  if (!step) return uncertain(rent.quotes);
  if (steps.length === 1 || isInitial) {
    const one = oneRent(isInitial ? uncertain([step.quote]) : rent, step, question);
    const rises = isInitial || step.to || step.lastMonth ? [] : rentRisesIn(document);
    const timed =
      step.label &&
      (step !== steps[0] ||
        (step.firstMonth ?? 1) > 1 ||
        (!isInitial && !!(step.to ?? step.lastMonth)))
        ? { ...one, words: `${one.words} (${step.label})` }
        : one;
    return withProviso(withProviso(timed, ' at first', rises), ' before abatement', reliefs);
  }
  const shown = steps.map((each) => ({ ...each, ...asAsked(each, question) }));
  const words = showSchedule(shown, per);
  const calculations = shown.flatMap((each) => each.calculations);
  return words
    ? withProviso({ ...rent, words, calculations }, '; before abatement', reliefs)
    : uncertain(rent.quotes);
}

function withProviso(fact: Fact<unknown>, words: string, [quote]: Span[]): Fact<unknown> {
  return quote && fact.value !== undefined
    ? { ...fact, value: fact.words, words: fact.words + words, quotes: [...fact.quotes, quote] }
    : fact;
}

function oneRent(fact: Fact<unknown>, step: RentStep, question: Question): Fact<unknown> {
  const asked = { ...step, ...asAsked(step, question) };
  const words = showStep(asked, question.per);
  if (words === step.tax) return uncertain(fact.quotes);
  const value =
    asked.sums.length === 1
      ? asked.sums[0]
      : (asked.sums.find(({ per }) => per === (question.per ?? 'month')) ?? words);
  return { ...fact, value, words, calculations: [...fact.calculations, ...asked.calculations] };
}

/** A step by the month, the year or the square foot, as the question has it. */
function asAsked(
  step: RentStep,
  { per, subject }: Question,
): Pick<RentStep, 'sums' | 'byArea'> & { calculations: string[] } {
  const { sums, byArea } = step;
  if (/square foot/.test(subject)) return { sums: [], byArea, calculations: [] };
  if (!per || sums.some((sum) => sum.per === per)) return { sums, byArea, calculations: [] };
  const [stated] = sums;
  // A rate by area answers for a month or a year only if it says which it is for.
  if (!stated?.per)
    return { sums: [], byArea: !stated && byArea?.rate.per ? byArea : undefined, calculations: [] };
  if (stated.per === 'week' || per === 'week' || stated.amount.lt(NOMINAL_RENT))
    return { sums, byArea, calculations: [] };
  const sum: Money = { ...stated, amount: convertRate(stated.amount, stated.per, per), per };
  return {
    sums: [sum],
    byArea,
    calculations: [
      `${showQuantity(stated)} ${per === 'year' ? '×' : '÷'} 12 = ${showQuantity(sum)}`,
    ],
  };
}

/** What the lease calls the total or else, where nothing abates or changes it, the sum of its months. */
function totalRent(document: Document): Fact<unknown> {
  const named = namedValue(
    document,
    { subject: /\b(?:total|term) rent/i, is: (name) => /^(?:total|term) rent$/.test(name) },
    ['sum'],
  );
  if (named.quotes.length > 0) return named;
  const [rent, length] = [rentOf(document), termLengthOf(document)];
  const reliefs = reliefsOf(document).map(({ provision }) => provision);
  const unsure = uncertain([...rent.quotes, ...reliefs.slice(0, 1)]);
  const term = length.value && convertPeriod(length.value, 'month');
  if (
    !rent.value ||
    !term?.least.equals(term.most) ||
    reliefs.length > 0 ||
    rent.history.length > 1 ||
    /approx/.test(length.words)
  )
    return unsure;
  const isFlat = rent.value.length === 1 && rentRisesIn(document).length === 0;
  const parts = rent.value.flatMap(({ from, to, firstMonth, lastMonth, sums, label }) => {
    const counted =
      firstMonth && lastMonth
        ? new Fraction(lastMonth - firstMonth + 1)
        : isFlat && !label
          ? term.least
          : undefined;
    const months = from && to ? monthsFrom(from, to)?.amount : counted;
    const monthly = sums.find(({ per }) => per === 'month');
    return months && monthly ? [{ months, monthly }] : [];
  });
  const sumOf = (amounts: Fraction[]): Fraction =>
    amounts.reduce((a, b) => a.add(b), new Fraction(0));
  const [first] = parts;
  if (
    !first ||
    parts.length < rent.value.length ||
    !sumOf(parts.map(({ months }) => months)).equals(term.least)
  )
    return unsure;
  const value: Money = {
    ...first.monthly,
    per: undefined,
    amount: sumOf(parts.map(({ months, monthly }) => monthly.amount.mul(months))),
  };
  const working = parts.map(
    ({ months, monthly }) =>
      `${months.toString()} × ${showQuantity({ ...monthly, per: undefined })}`,
  );
  const words = showQuantity(value);
  return derived(
    { value, words },
    [...rent.quotes, ...length.quotes],
    `${working.join(' + ')} = ${words}`,
  );
}
