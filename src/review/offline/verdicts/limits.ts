import type { Span } from '../../../document/document';
import { wholeSentences } from '../../../document/sentences';
import { convertRate, type Range } from '../../../quantities/convert';
import { showQuantity } from '../../../quantities/display';
import { showMeasure, type Measure } from '../../../quantities/measures';
import { readLimit } from '../../../rules/limit';
import type { Outcome } from '../../../rules/rule';
import type { RuleTest } from '../../../rules/test-schema';
import { overrides } from './amendments';
import type { Mention } from './mentions';
import type { Paragraph, Reading } from './reading';
import { findRents, yearly, type Rent } from './rent';
import type { Ruling } from './ruling';
import { Scale } from './scale';
import { findStatements, type Statement } from './statements';
import type { Subject } from './subject';
import { choiceIn, roleOf, timesInstalments, totalOf, type Term, type Total } from './totals';
import type { Word } from './words';

const COMPARABLE: Record<Measure['kind'], string[]> = {
  money: ['<sum>'],
  rent: ['<sum>', '<percentage>'],
  percentage: ['<percentage>'],
  period: ['<period>'],
  number: ['<number>'],
};

/** Holds each figure that the paragraphs give for the subject against the test's limit. */
export function ruleOnFigures(
  reading: Reading,
  subject: Subject,
  paragraphs: Paragraph[],
): Ruling[] {
  const { test } = subject;
  const limit = readLimit(test.at_most ?? test.at_least ?? '');
  if (!limit) return [];
  const isAboutRent = subject.near.some(({ text }) => /^(?:\w+ )?rent$/i.test(text));
  const rents =
    limit.kind === 'rent' || limit.kind === 'money' || test.high_rent ? findRents(reading) : [];
  const isRent = ({ start, end, figure }: Word): boolean => {
    const isCalledRent = /^ (?:monthly |in )?rent\b/i.test(
      reading.document.text.slice(end, end + 20),
    );
    const isStated = rents.some((rent) => rent.start === (figure?.definition?.start ?? start));
    return !isAboutRent && (isStated || (isCalledRent && figure?.measure?.kind === 'money'));
  };
  const accepts = (word: Word): boolean => {
    const { measure, placeholder = '' } = word.figure ?? {};
    if (limit.kind === 'percentage' && measure?.kind === 'rent')
      return word.text.includes('%') || /cent/i.test(word.text);
    return COMPARABLE[limit.kind].includes(placeholder) && !isRent(word);
  };
  const statements = findStatements(reading, subject, paragraphs, accepts);
  return charges(reading, statements).map(({ paragraph, mentions, amends }) => ({
    ...weigh(reading, test, limit, mentions, rents),
    paragraph,
    amends,
    weight: mentions.map(({ weight }) => weight).reduce((a, b) => (a > b ? a : b)),
  }));
}

/** Groups the figures that add up, cap or choose between one another. Any other stands alone. */
function charges(reading: Reading, statements: Statement[]): Statement[] {
  const groups: Statement[] = [];
  for (const statement of statements) {
    const own: Statement[] = [];
    for (const mention of statement.mentions) {
      const role = roleOf(mention);
      const last = own.at(-1)?.mentions.at(-1);
      const isChoice = last?.sentence === mention.sentence && choiceIn(mention);
      const onlyModifiers = own
        .at(-1)
        ?.mentions.every((other) => roleOf(other) !== 'base' && roleOf(other) !== 'cap');
      const isApart =
        role === 'extra' || !(statement.amends ?? overrides(reading, statement.paragraph));
      const joined =
        role === 'base'
          ? isChoice || onlyModifiers
            ? own.slice(-1)
            : []
          : own.length > 0
            ? own
            : isApart
              ? groups.slice(-1)
              : [];
      const isRepeat = (group: Statement): boolean =>
        group.mentions.some((other) => isSame(other, mention));
      for (const group of joined) if (!isRepeat(group)) group.mentions.push(mention);
      if (joined.length === 0) own.push({ ...statement, mentions: [mention] });
    }
    groups.push(...own);
  }
  return groups;
}

/** A defined term and its definition, or a summary and its clause, state one figure twice. */
function isSame(a: Mention, b: Mention): boolean {
  const [one, two] = [a, b].map(({ sentence, at }) => sentence.words[at]?.term);
  return one === two && roleOf(a) === roleOf(b) && a.sentence.paragraph !== b.sentence.paragraph;
}

type Weighing = Pick<Ruling, 'outcome' | 'reason' | 'quotes' | 'calculations'>;

function weigh(
  reading: Reading,
  test: RuleTest,
  limit: Measure,
  mentions: Mention[],
  rents: Rent[],
): Weighing {
  const quotes = mentions.flatMap(({ sentence, likewise, use, figure: { definition } }): Span[] => [
    ...(use ? [use] : []),
    sentence,
    ...(likewise ? [likewise] : []),
    ...(definition ? [wholeSentences(reading.document, definition)] : []),
    ...sentence.leadIns,
  ]);
  const unclear = (reason: string): Weighing => ({
    outcome: 'unclear',
    reason,
    quotes,
    calculations: [],
  });
  const doubt = mentions.find(({ figure }) => figure.doubt)?.figure.doubt;
  if (doubt) return unclear(`The figure cannot be relied on: ${doubt}.`);

  const alone = compare(test, limit, mentions, undefined);
  if (alone && (!test.high_rent || rents.length === 0)) {
    const other = readLimit(test.high_rent?.limit ?? '');
    const atHighRent = other && compare(test, other, mentions, undefined);
    if (!atHighRent || atHighRent.outcome === alone.outcome) return { ...alone, quotes };
  }
  const results = rents.map((rent) => compare(test, limitAt(test, rent) ?? limit, mentions, rent));
  const [first] = results;
  if (!first) {
    const figures = mentions.flatMap(({ figure }) =>
      figure.measure ? showMeasure(figure.measure) : [],
    );
    const cause = rents.length === 0 && limit.kind === 'rent' ? ': no rent was found' : '';
    return unclear(
      `${figures.join(' and ')} cannot be compared with ${showMeasure(limit)}${cause}.`,
    );
  }
  quotes.push(...rents.flatMap(({ sentence }) => [sentence, ...sentence.leadIns]));
  if (results.every((result) => result?.outcome === first.outcome)) return { ...first, quotes };
  const stated = rents.map(({ money }) => showQuantity(money)).join(', ');
  return unclear(`The verdict depends on which rent applies: ${stated}.`);
}

function limitAt({ high_rent: high }: RuleTest, rent: Rent): Measure | undefined {
  const threshold = readLimit(high?.from ?? '');
  if (threshold?.kind !== 'money' || !threshold.per) return undefined;
  const isHigh = yearly(rent).gte(convertRate(threshold.amount, threshold.per, 'year'));
  return isHigh ? readLimit(high?.limit ?? '') : undefined;
}

function compare(
  test: RuleTest,
  limit: Measure,
  mentions: Mention[],
  rent: Rent | undefined,
): Omit<Weighing, 'quotes'> | undefined {
  const scale = new Scale(limit, rent);
  const terms: Term[] = [];
  for (const mention of mentions) {
    const range = mention.figure.measure && scale.measure(mention.figure.measure);
    if (!range) return undefined;
    terms.push({ mention, role: roleOf(mention), range: timesInstalments(mention, range, scale) });
  }
  const total = totalOf(terms, scale);
  const bound = scale.measure(limit);
  if (!bound) return undefined;
  const isMaximum = test.at_most !== undefined;
  const outcome = isMaximum ? underMaximum(total, bound) : overMinimum(total, bound);
  const [within, beyond, sign] = isMaximum
    ? ['within', 'over', '≤>']
    : ['at or above', 'under', '≥<'];
  const relation = {
    pass: `is ${within}`,
    fail: `is ${beyond}`,
    unclear: `may or may not be ${within}`,
  };
  const [amount, allowed] = [scale.showRange(total), scale.showRange(bound)];
  const inUnit = allowed === showMeasure(limit) ? '' : ` (${allowed})`;
  const stated =
    terms.length === 1 &&
    !scale.steps.some((step) => /^[^=]* × /.test(step)) &&
    mentions[0]?.figure.measure;
  const subject = stated
    ? showMeasure(stated)
    : `The total, ${amount}${total.isOpen ? ' and rising' : ''},`;
  const reason = `${subject} ${relation[outcome]} the ${isMaximum ? 'limit' : 'minimum'} of ${showMeasure(limit)}${inUnit}.`;
  const last =
    outcome === 'unclear'
      ? []
      : [`${amount} ${sign.charAt(outcome === 'pass' ? 0 : 1)} ${allowed}`];
  return { outcome, reason, calculations: [...new Set(scale.steps), ...last] };
}

function underMaximum(total: Total, bound: Range): Outcome {
  if (total.least.gt(bound.most)) return 'fail';
  return !total.isOpen && total.most.lte(bound.least) ? 'pass' : 'unclear';
}

function overMinimum(total: Total, bound: Range): Outcome {
  if (total.least.gte(bound.most)) return 'pass';
  return total.most.lt(bound.least) ? 'fail' : 'unclear';
}
