import type { Span } from '../../../../document/document';
import { convertRate, type Range } from '../../../../quantities/convert';
import { showQuantity } from '../../../../quantities/display';
import { findFigures } from '../../../../quantities/find';
import { showMeasure, type Measure } from '../../../../quantities/measures';
import { readLimit } from '../../../../rules/limit';
import type { Outcome } from '../../../../rules/rule';
import type { RuleTest } from '../../../../rules/test-schema';
import type { ParsedDocument } from '../language/reading';
import { rateOf } from '../language/words';
import type { Ruling } from '../ruling';
import type { Subject } from '../subject';
import { totalOf, type ChargePart, type Total } from './charge';
import type { SubjectFigure } from './mentions';
import { rentsOf, type Rent } from './rents';
import { Scale } from './scale';

type Comparison = Pick<Ruling, 'outcome' | 'reason' | 'calculations' | 'offending'> & {
  rentQuotes: Span[];
};

const MAX_RENTS_QUOTED = 3;
const WORDING = {
  maximum: { name: 'limit', pass: 'within', fail: 'over', signs: { pass: '≤', fail: '>' } },
  minimum: { name: 'minimum', pass: 'at or above', fail: 'under', signs: { pass: '≥', fail: '<' } },
};

/** Holds the figures of one charge or period against the limit, using the rent only if it must. */
export function compareWithLimit(
  { facts }: ParsedDocument,
  { test, limit }: Subject,
  mentions: SubjectFigure[],
): Comparison {
  const unclear = (reason: string, rentQuotes: Span[] = []): Comparison => {
    return { outcome: 'unclear', reason, calculations: [], rentQuotes };
  };
  const doubt = mentions.find(({ word }) => word.figure?.doubt)?.word.figure?.doubt;
  if (doubt || !limit) return unclear(`The figure cannot be relied on: ${doubt ?? ''}.`);

  const highLimit = readLimit(test.high_rent?.limit ?? '') ?? limit;
  const [alone, atHighRent] = [limit, highLimit].map((each) => compare(test, each, mentions));
  if (alone && alone.outcome === atHighRent?.outcome) return alone;

  const rents = rentsOf(facts);
  const rentQuotes = rents.slice(0, MAX_RENTS_QUOTED).map(({ quote }) => quote);
  const [first, ...others] = rents.map((rent) =>
    compare(test, isHigh(test, rent) ? highLimit : limit, mentions, rent),
  );
  if (!first) {
    const figures = mentions.flatMap(({ word }) => word.figure?.measure ?? []);
    const lacksRent = rents.length === 0 && [limit, ...figures].some(({ kind }) => kind === 'rent');
    const cause = lacksRent ? ': the rent could not be read for certain' : '';
    const shown = figures.map(showMeasure).join(' and ');
    return unclear(
      `${shown} cannot be compared with ${showMeasure(limit)}${cause}.`,
      lacksRent ? facts.rent.quotes.slice(0, 1) : [],
    );
  }
  if (others.every((other) => other?.outcome === first.outcome)) {
    // A sum that cures it at one rent may not at another.
    const isOneCure = others.every(
      (other) => other?.offending?.allowed === first.offending?.allowed,
    );
    return { ...first, rentQuotes, offending: isOneCure ? first.offending : undefined };
  }
  const stated = rents.map(({ money }) => showQuantity(money)).join(', ');
  return unclear(`The verdict depends on which rent applies: ${stated}.`, rentQuotes);
}

function isHigh(test: RuleTest, { money }: Rent): boolean {
  const from = readLimit(test.high_rent?.from ?? '');
  if (from?.kind !== 'money' || !from.per) return false;
  return convertRate(money.amount, money.per, from.per).gte(from.amount);
}

function compare(
  test: RuleTest,
  limit: Measure,
  mentions: SubjectFigure[],
  rent?: Rent,
): Comparison | undefined {
  const scale = new Scale(limit, rent);
  const parts: ChargePart[] = [];
  for (const mention of mentions) {
    const range = mention.word.figure?.measure && scale.measure(mention.word.figure.measure);
    if (!range) return undefined;
    parts.push({ ...mention, range });
  }
  const total = totalOf(parts, scale);
  const bound = scale.measure(limit);
  if (!total || !bound) return undefined;

  // "$50 a month" goes on, and a limit of "$300" or "3%" does not say for how long.
  const isOneOff =
    limit.kind === 'rent'
      ? limit.amount.gte(1) && limit.amount.equals(limit.amount.floor())
      : limit.kind === 'money' || limit.amount.lt(100);
  total.isOpen ||=
    isOneOff && !scale.isRate && mentions.some(({ word }) => /month|hour/.test(rateOf(word) ?? ''));
  const isMaximum = test.at_most !== undefined;
  const outcome = isMaximum ? underMaximum(total, bound) : overMinimum(total, bound);
  const wording = isMaximum ? WORDING.maximum : WORDING.minimum;
  const [amount, allowed] = [scale.showRange(total), scale.showRange(bound)];
  const lone = parts.length === 1 && parts[0]?.role !== 'running' ? mentions[0]?.word : undefined;
  const measure = lone?.figure?.measure;
  const orMore = total.isOpen ? ' or more' : '';
  // Of "8% of the monthly rent", only the percentage need change.
  const [written] = lone && measure?.kind === 'rent' ? findFigures(lone.text) : [];
  const share = written?.kind === 'percentage' && written.start === 0 ? written : undefined;
  const stated = measure
    ? showMeasure(limit.kind === 'percentage' ? (share ?? measure) : measure) + orMore
    : `The total, ${amount}${orMore},`;
  const relation =
    outcome === 'unclear' ? `may or may not be ${wording.pass}` : `is ${wording[outcome]}`;
  const inUnit = allowed === showMeasure(limit) ? '' : ` (${allowed})`;
  const reason = `${stated} ${relation} the ${wording.name} of ${showMeasure(limit)}${inUnit}.`;
  if (outcome !== 'unclear') scale.steps.add(`${amount} ${wording.signs[outcome]} ${allowed}`);
  const comparison = { outcome, reason, calculations: [...scale.steps], rentQuotes: [] };
  // Another figure cures only a sum that the clause does not leave open.
  const isOtherUnit = share && measure?.kind === 'rent' && measure.unit !== 'month';
  if (outcome !== 'fail' || !measure || isOtherUnit || (isMaximum && total.isOpen))
    return comparison;
  const { start, end } = lone.figure?.definition ?? lone;
  return {
    ...comparison,
    offending: {
      start,
      end: share ? start + share.end : end,
      allowed: scale.showAs(share ?? measure, limit, isMaximum),
    },
  };
}

function underMaximum(total: Total, bound: Range): Outcome {
  if (total.least.gt(bound.most)) return 'fail';
  return !total.isOpen && total.most.lte(bound.least) ? 'pass' : 'unclear';
}

function overMinimum(total: Total, bound: Range): Outcome {
  if (total.least.gte(bound.most)) return 'pass';
  return total.most.lt(bound.least) ? 'fail' : 'unclear';
}
