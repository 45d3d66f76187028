import { convertRate, type Range } from '../../../../quantities/convert';
import { showQuantity } from '../../../../quantities/display';
import { showMeasure, type Measure } from '../../../../quantities/measures';
import { readLimit } from '../../../../rules/limit';
import type { Outcome } from '../../../../rules/rule';
import type { RuleTest } from '../../../../rules/test-schema';
import type { Ruling } from '../ruling';
import type { Mention } from './mentions';
import { yearly, type Rent } from './rent';
import { Scale } from './scale';
import { totalOf, type Term, type Total } from './totals';

/** `rents` are those that it relied on. `isOutlier` where it passes by far. */
export type Comparison = Pick<Ruling, 'outcome' | 'reason' | 'calculations' | 'isIncomplete'> & {
  rents: Rent[];
  isOutlier?: boolean;
};

const OUTLIER = { belowMaximum: 10, aboveMinimum: 5 };
const WORDING = {
  maximum: { name: 'limit', pass: 'within', fail: 'over', signs: { pass: '≤', fail: '>' } },
  minimum: { name: 'minimum', pass: 'at or above', fail: 'under', signs: { pass: '≥', fail: '<' } },
};

/** Holds the figures of one charge or period against the limit, using the rent only if it must. */
export function compareWithLimit(
  test: RuleTest,
  limit: Measure,
  mentions: Mention[],
  findRents: () => Rent[],
): Comparison {
  const unclear = (reason: string, isIncomplete: boolean, used: Rent[] = []): Comparison => {
    return { outcome: 'unclear', reason, calculations: [], isIncomplete, rents: used };
  };
  const doubted = mentions.find(({ figure }) => figure.doubt)?.figure;
  if (doubted?.doubt)
    return unclear(`The figure cannot be relied on: ${doubted.doubt}.`, !doubted.measure);

  const highLimit = readLimit(test.high_rent?.limit ?? '');
  const [alone, atHighRent] = [limit, highLimit ?? limit].map((each) =>
    compare(test, each, mentions),
  );
  if (alone && alone.outcome === atHighRent?.outcome) return alone;

  const rents = findRents();
  const results = rents.map((rent) =>
    compare(test, isHigh(test, rent) ? (highLimit ?? limit) : limit, mentions, rent),
  );
  const [first] = results;
  if (!first) {
    const figures = mentions.flatMap(({ figure: { measure } }) =>
      measure ? showMeasure(measure) : [],
    );
    const lacksRent =
      rents.length === 0 &&
      [limit, ...mentions.map((it) => it.figure.measure)].some((it) => it?.kind === 'rent');
    const cause = lacksRent ? ': no rent was found' : '';
    return unclear(
      `${figures.join(' and ')} cannot be compared with ${showMeasure(limit)}${cause}.`,
      lacksRent,
    );
  }
  if (results.every((result) => result?.outcome === first.outcome)) return { ...first, rents };
  const stated = rents.map(({ money }) => showQuantity(money)).join(', ');
  return unclear(`The verdict depends on which rent applies: ${stated}.`, false, rents);
}

function isHigh(test: RuleTest, rent: Rent): boolean {
  const from = readLimit(test.high_rent?.from ?? '');
  if (from?.kind !== 'money' || !from.per) return false;
  return yearly(rent).gte(convertRate(from.amount, from.per, 'year'));
}

function compare(
  test: RuleTest,
  limit: Measure,
  mentions: Mention[],
  rent?: Rent,
): Comparison | undefined {
  const scale = new Scale(limit, rent);
  const terms: Term[] = [];
  for (const mention of mentions) {
    const range = mention.figure.measure && scale.measure(mention.figure.measure);
    if (!range) return undefined;
    terms.push({ mention, range });
  }
  const total = totalOf(terms, scale);
  const bound = scale.measure(limit);
  if (!total || !bound) return undefined;

  const isMaximum = test.at_most !== undefined;
  const outcome = isMaximum ? underMaximum(total, bound) : overMinimum(total, bound);
  const wording = isMaximum ? WORDING.maximum : WORDING.minimum;
  const [amount, allowed] = [scale.showRange(total), scale.showRange(bound)];
  const relation =
    outcome === 'unclear' ? `may or may not be ${wording.pass}` : `is ${wording[outcome]}`;
  const inUnit = allowed === showMeasure(limit) ? '' : ` (${allowed})`;
  const reason = `${describe(terms, total, amount)} ${relation} the ${wording.name} of ${showMeasure(limit)}${inUnit}.`;
  if (outcome !== 'unclear') scale.steps.add(`${amount} ${wording.signs[outcome]} ${allowed}`);
  const isOutlier = isMaximum
    ? total.most.mul(OUTLIER.belowMaximum).lte(bound.least)
    : total.least.gte(bound.most.mul(OUTLIER.aboveMinimum));
  return { outcome, reason, calculations: [...scale.steps], rents: [], isOutlier };
}

/** A lone figure is given as the document states it. */
function describe([first, second]: Term[], total: Total, amount: string): string {
  const stated = !second && first?.range.most.equals(total.most) && first.mention.figure.measure;
  if (stated) return `${showMeasure(stated)}${total.isOpen ? ' or more' : ''}`;
  return `The total, ${amount}${total.isOpen ? ' or more' : ''},`;
}

function underMaximum(total: Total, bound: Range): Outcome {
  if (total.least.gt(bound.most)) return 'fail';
  return !total.isOpen && total.most.lte(bound.least) ? 'pass' : 'unclear';
}

function overMinimum(total: Total, bound: Range): Outcome {
  if (total.least.gte(bound.most)) return 'pass';
  return total.most.lt(bound.least) ? 'fail' : 'unclear';
}
