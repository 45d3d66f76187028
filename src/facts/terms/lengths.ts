import type { Document } from '../../document/document';
import { showQuantity } from '../../quantities/display';
import type { Period } from '../../quantities/quantity';
import type { Worded } from '../fact';
import { mentionsIn, type NamedFigure } from '../text/mentions';

const MONTHS_A_YEAR = 12;

/** The length of time that starts at a figure: "five years and two months" is one length. */
export function lengthAt(document: Document, mention: NamedFigure): Worded<Period> | undefined {
  const { figure, provision, isDoubtful, before, after } = mention;
  const unit = countedUnit(mention);
  if (figure.kind === 'number' && unit && !isDoubtful) {
    const value: Period = { kind: 'period', amount: figure.amount, unit };
    return { value, words: showQuantity(value) };
  }
  if (figure.kind !== 'period' || isDoubtful) return undefined;
  const about = /\bapproximately $/i.test(before) ? 'approximately ' : '';
  const value: Period = { kind: 'period', amount: figure.amount, unit: figure.unit };
  const next = mentionsIn(document, provision).find((other) => other.figure.start >= figure.end);
  const joins =
    next && /^,? (?:and |plus )?$/.test(document.text.slice(figure.end, next.figure.start));
  if (!joins || next.figure.kind !== 'period') {
    return /^,? (?:or|less|minus|plus\b[^.;]{0,30}\d\)? (?:month|year|day))/i.test(after)
      ? undefined
      : { value, words: about + showQuantity(value) };
  }
  const rest = next.figure;
  if (
    figure.unit !== 'year' ||
    rest.unit !== 'month' ||
    /^,? (?:and )?\S+ (?:\S+ )?days/.test(next.after)
  )
    return undefined;
  const months: Period = {
    ...value,
    unit: 'month',
    amount: figure.amount.mul(MONTHS_A_YEAR).add(rest.amount),
  };
  return {
    value: months,
    words: `${about}${showQuantity(value)} and ${showQuantity(rest)} (${showQuantity(months)})`,
  };
}

/** What "ends on the last day of the sixtieth full month" or "on the tenth anniversary" counts. */
export function countedUnit({ figure, before, after }: NamedFigure): Period['unit'] | undefined {
  if (figure.kind !== 'number') return undefined;
  if (/\blast day of the $/i.test(before) && /^ full (?:calendar )?month\b/i.test(after))
    return 'month';
  return /\b(?:end|expir|terminat)\w* on the (?:day (?:immediately )?(?:before|preceding) the )?$/i.test(
    before,
  ) && /^ anniversary of the commencement date\b/i.test(after)
    ? 'year'
    : undefined;
}
