import type { Document, Span } from '../../document/document';
import { overlaps } from '../../document/places';
import type { TimeUnit } from '../../quantities/quantity';
import { addTo } from '../calendar';
import { changesTo } from '../changes';
import type { Fact } from '../fact';
import { isBase, paperOf, type Instrument } from '../instruments/instrument';
import { gapBefore } from '../instruments/missing';
import { inOrderOfEffect } from '../instruments/order';
import { laterWordsOn } from '../later/later-words';
import { figureKindsIn } from '../later/wording';
import { remember } from '../remember';
import { settle } from '../settle';
import { SUBJECTS } from '../later/subjects';
import { PART_OF_PREMISES } from '../terms/sums';
import { within } from '../text/lines';
import { isHeading, termProvisionsOf, type Provision } from '../text/provisions';
import { isRelief, reliefsOf } from './relief';
import { rentIn } from './sentences';
import { ANOTHER_RENT, isSameRent, showStep, type RentStep } from './step';
import { showStretch } from './stretch';
import { rentTablesIn, type RentTable } from './tables';

/** What one instrument says the rent is. */
export interface RentSchedule {
  paper: Instrument;
  /** Undefined where it speaks of the rent, but cannot be read for certain. */
  steps: RentStep[] | undefined;
  quotes: [Span, ...Span[]];
}

const RENT = /\brent(?:al)?\b/i;
/** A second rent, for more space or in place of the first: "a further $900 a month for Suite 2". */
const FURTHER_RENT =
  /^(?!.*\b(?:if|may|fee|charge|cost|expense|park))(?:(?=.*\b(?:suite|unit|floor|room|space|bay)\b)(?=.*\b(?:a further|an additional|an extra|also pay|in addition)\b).*\bpay\b|.*\b(?:further rent|rent (?:\w+ )?instead)\b).*[$£€][\d,.]+ (?:more )?(?:a|per|each) (?:month|year|annum)/i;
const STEEPEST_RISE = 1.15;
const A_RELIEF = /\b(?:the|this|such) (?:concession|abatement|discount|deferral)\b/i;

/** One for each instrument that sets or changes the rent, in order. */
export const rentSchedulesOf = remember((document: Document): RentSchedule[] => {
  const byPaper = Map.groupBy(
    termProvisionsOf(document).filter(({ isRecital }) => !isRecital),
    ({ instrument }) => paperOf(instrument),
  );
  const schedules: RentSchedule[] = [];
  for (const paper of inOrderOfEffect(document)) {
    const provisions = byPaper.get(paper) ?? [];
    const replacements = schedules.flatMap(({ quotes }) => changesTo(document, quotes[0]));
    const own = scheduleIn(document, paper, provisions, replacements);
    const changes = schedules
      .concat(own ?? [])
      .flatMap(({ quotes }) => quotes)
      .flatMap((quote) => changesTo(document, quote));
    const unread = [
      ...changes.filter(
        (change) =>
          paperOf(change.instrument) === paper &&
          change.action !== 'add' &&
          (!own || isBase(paper)),
      ),
      ...raisedIn(document, paper, own, schedules.at(-1)),
    ];
    const [first, ...others] = [...unread, ...(own?.quotes ?? [])];
    if (first)
      schedules.push({
        paper,
        steps: unread.length > 0 ? undefined : own?.steps,
        quotes: [first, ...others],
      });
  }
  return schedules;
});

/** What a later paper says of the rent, or of the clause that set it, and is not read. */
function raisedIn(
  document: Document,
  paper: Instrument,
  own: RentSchedule | undefined,
  last: RentSchedule | undefined,
): Span[] {
  if (own) return [];
  const gap = last && gapBefore(document, paper);
  const hasRelief = reliefsOf(document).some(({ provision }) => provision.instrument === paper);
  // What goes on from a concession, with no sum of its own, is part of it.
  const isOfRelief = (provision: Provision): boolean => {
    const start = document.text.lastIndexOf('\n', provision.start) + 1;
    return (
      isRelief(provision) ||
      (hasRelief &&
        !figureKindsIn(document, provision.text).includes('sum') &&
        within(termProvisionsOf(document), { start, end: provision.end }).some(
          (each) => isRelief(each) || A_RELIEF.test(each.text),
        ))
    );
  };
  const unread = laterWordsOn(document, paper, SUBJECTS.rent, last?.quotes ?? []);
  return [...unread.filter((each) => !each.isRecital && !isOfRelief(each)), ...(gap ? [gap] : [])];
}

function scheduleIn(
  document: Document,
  paper: Instrument,
  provisions: Provision[],
  replacements: Span[],
): RentSchedule | undefined {
  const found = rentTablesIn(document, provisions);
  const tables = found.filter(
    (table) =>
      isBaseRent(table, paper) || replacements.some((change) => overlaps(change, spanOf(table))),
  );
  const sentences = provisions
    .filter(
      (provision) =>
        /[$£€]|dollars|pounds/i.test(provision.text) &&
        !found.some(({ rows }) => rows.includes(provision)) &&
        !isRelief(provision),
    )
    .flatMap((provision) => {
      const step = rentIn(document, provision);
      return step ? [{ step, provision }] : [];
    });
  const flat = sentences.map(({ step }) => step);
  const [first, ...others] = [...tables.map(spanOf), ...flat.map(({ quote }) => quote)];
  if (!first) return undefined;
  // Rises that cannot be read leave the first rent as a sentence states it.
  const isOfRises = ({ steps, lead }: RentTable): boolean =>
    isBase(paper) &&
    flat.length > 0 &&
    steps.every(({ sums }) => sums.length === 0) &&
    lead.some(({ text }) => /\brent shall be (?:increased|adjusted)\b/i.test(text));
  const leads = [
    ...tables.flatMap(({ lead }) => lead),
    ...sentences.map(({ provision }) => provision),
  ];
  const isForPart =
    !isBase(paper) &&
    leads.some(({ text, headings }) => PART_OF_PREMISES.test(`${text} ${headings[0] ?? ''}`));
  const further = provisions.filter(
    (provision) =>
      FURTHER_RENT.test(provision.text) &&
      !ANOTHER_RENT.test(`${provision.text} ${provision.headings[0] ?? ''}`) &&
      !leads.includes(provision),
  );
  const steps =
    isForPart ||
    further.length > 0 ||
    leads.some(({ text }) => /\bin thousands\b|[$£€] ?['’]?000s?\b/i.test(text))
      ? undefined
      : merged(
          tables.filter((table) => !isOfRises(table)).map((table) => table.steps),
          flat,
        );
  if (!steps) return { paper, steps, quotes: [first, ...others, ...further] };
  const stated = flat.filter(({ quote }) => steps.some((step) => step.quote === quote));
  const [quote = first, ...more] = [
    ...stated.map(({ quote }) => quote),
    ...tables.slice(0, 1).map(spanOf),
  ];
  return { paper, steps, quotes: [quote, ...more] };
}

function isBaseRent({ lead, rows }: RentTable, paper: Instrument): boolean {
  const [first] = rows;
  const label = `${first?.entry?.label ?? ''} ${first?.headings[0] ?? lead.at(-1)?.headings[0] ?? ''}`;
  const words = [
    ...lead
      .filter(
        (each) => !each.text.endsWith('.') || /follow|below/.test(each.text) || isHeading(each),
      )
      .map(({ text }) => text),
    first?.text,
  ].join('\n');
  const subject = `${label}\n${words}`.replace(
    /(?:and|plus|addition to|together with) (?:\w+ )?additional rent|\bin advance\b/gi,
    '',
  );
  // In an amendment, the "Renewal Term" is one that has been agreed.
  return (
    RENT.test(subject) &&
    !ANOTHER_RENT.test(isBase(paper) ? subject : subject.replace(/renewal/gi, '')) &&
    !rows.some(isRelief)
  );
}

function spanOf({ lead, rows }: RentTable): Span {
  const heading = lead.find(
    ({ text }) => (text.includes('\t') && !text.endsWith('.')) || text.endsWith(':'),
  );
  return { start: (heading ?? rows[0])?.start ?? 0, end: rows.at(-1)?.end ?? 0 };
}

/** One schedule from all that an instrument says, if it all agrees. */
function merged(tables: RentStep[][], sentences: RentStep[]): RentStep[] | undefined {
  const isRead = ({ sums, byArea }: RentStep): boolean => sums.length > 0 || !!byArea;
  const agree = (a: RentStep, b: RentStep): boolean =>
    a.sums.every((sum) => b.sums.every((other) => isSameRent(sum, other))) &&
    (a.sums.length * b.sums.length > 0 ||
      !a.byArea ||
      !b.byArea ||
      a.byArea.rate.amount.equals(b.byArea.rate.amount));
  const [table, ...others] = tables;
  if (table) {
    const isRepeated = others.every(
      (other) =>
        other.length === table.length && other.every((step, at) => agree(step, table[at] ?? step)),
    );
    const [opening, ...strays] = sentences.filter(
      (sentence) => isRead(sentence) && !table.some((step) => agree(sentence, step)),
    );
    const first =
      opening && strays.every((other) => agree(opening, other)) && stepBefore(opening, table);
    // A row with only a rate, among rows with sums, has lost its sum.
    const isEven =
      table.every(({ sums }) => sums.length === 0) ||
      !table.some(({ sums, byArea }) => byArea && sums.length === 0);
    const isWhole = isRepeated && isEven && table.some(isRead) && isInOrder(table);
    return isWhole && (!opening || first) ? [first || [], table].flat() : undefined;
  }
  if (!sentences.every(isRead)) return undefined;
  const fullest =
    sentences.find(({ sums }) => sums.some(({ per }) => per === 'month')) ??
    sentences.find(({ sums }) => sums.length > 0) ??
    sentences[0];
  if (fullest && sentences.every((other) => agree(fullest, other))) return [fullest];
  return sentences.every(({ label }) => label) && isInOrder(sentences) ? sentences : undefined;
}

/** A table of rises may leave the first rent to an earlier sentence, if that is just below them. */
function stepBefore(step: RentStep, [next]: RentStep[]): RentStep | undefined {
  const [sum] = step.sums;
  const risen = next?.sums.find(({ per }) => per === sum?.per)?.amount;
  if (!next || !sum || !risen?.gt(sum.amount) || risen.gt(sum.amount.mul(STEEPEST_RISE)))
    return undefined;
  if (step.to ?? step.lastMonth ?? step.quote.start > next.quote.start) return undefined;
  const stretch = next.from
    ? { from: step.from, to: addTo(next.from, { days: -1 }) }
    : { firstMonth: 1, lastMonth: (next.firstMonth ?? 1) - 1 };
  return stretch.lastMonth === 0 ? undefined : { ...step, ...stretch, label: showStretch(stretch) };
}

function isInOrder(steps: RentStep[]): boolean {
  return steps.slice(1).every((step, at) => {
    const { from, to, firstMonth } = steps[at] ?? step;
    if (step.from && (from ?? to)) return step.from > (from ?? to ?? '');
    return !step.firstMonth || !firstMonth || step.firstMonth > firstMonth;
  });
}

/** "$8,600 a month (year 1); $8,858 a month (year 2)". Undefined unless every step is certain. */
export function showSchedule(steps: RentStep[], per?: TimeUnit): string | undefined {
  if (steps.some((step) => showStep(step, per) === step.tax)) return undefined;
  return steps
    .map((step) => showStep(step, per) + (step.label ? ` (${step.label})` : ''))
    .join('; ');
}

/** The rent as the last instrument to set it has it. The earlier schedules are its history. */
export const rentOf = remember((document: Document): Fact<RentStep[]> => {
  const statements = rentSchedulesOf(document).map(({ steps, quotes }) => {
    const words = steps && showSchedule(steps);
    return { quotes, stated: steps && words ? { value: steps, words } : undefined };
  });
  return settle(document, { statements });
});
