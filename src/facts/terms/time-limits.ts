import { isSameQuantity } from '../../quantities/compare';
import { showQuantity } from '../../quantities/display';
import type { Period } from '../../quantities/quantity';
import { ordersChange } from '../changes';
import { mentionsIn, type NamedFigure } from '../text/mentions';
import type { Provision } from '../text/provisions';
import { figureReader, sentenceReader, type Reader } from './reader';
import { isDenied } from './sums';

const BOUND = /\b(?:within|at least|not? (?:less|later|fewer|more) than|a minimum of) $/i;
const UNSURE =
  /\b(?:up to|usually|normally|generally|approximately|about|(?<!not? )less than|try|endeavou?r)\b[^,;]*$/i;
const IS_NOTICE =
  /^(?:['’]s?)?(?: of)?(?: (?:prior|advance|written|clear|previous|move-out))* (?:notice|notification|warning)|^ (?:in advance|ahead|beforehand)/i;
const AFTER_NOTICE =
  /\b(?:notice|notif\w+)\b[^.;]{0,50}\b(?:at least|not? (?:less|fewer) than|of) $/i;

/** A limit is read only from a sentence that has no other period. */
function limit(on: RegExp, is: (mention: NamedFigure) => boolean, tail?: RegExp): Reader<Period> {
  return figureReader<Period>({
    on,
    is: (mention) => mention.figure.kind === 'period' && is(mention),
    read: ({ figure, before, after, provision }, document) =>
      figure.kind === 'period' &&
      mentionsIn(document, provision).filter((each) => each.figure.kind === 'period').length ===
        1 &&
      !UNSURE.test(before) &&
      !isDenied(before.replace(BOUND, '')) &&
      !/\bwhichever|\bhalf\b/i.test(provision.text) &&
      !/^[^,.;]{0,30}\bif\b/i.test(after) && {
        value: figure,
        words:
          (BOUND.exec(before)?.[0].toLowerCase() ?? '') +
          showQuantity(figure) +
          (tail?.exec(after)?.[0] ?? ''),
      },
    subject: { name: on, figures: ['time'] },
    spares: ({ text }) => !/\b(?:day|hour|week|month)s?\b/i.test(text) && !ordersChange(text),
    isSame: isSameQuantity,
  });
}

function isNotice({ before, after }: NamedFigure): boolean {
  return IS_NOTICE.test(after) || AFTER_NOTICE.test(before);
}

export const depositReturnOf = limit(
  /(?<!following |cleaning )\bdeposit\b(?! (?:in|with)\b)|\bas security\b/i,
  ({ before, provision: { text } }) =>
    /\b(?:within|no later than|not later than) $/i.test(before) &&
    /\b(?:return|refund|repay|remit)\w*,? (?:to \w+ )?(?:the |any |your |all |such |said )(?:\w+ ){0,3}(?:deposit|balance|remainder)|\b(?:deposit|balance|remainder|security)\b[^.;]{0,140}\bbe (?:returned|refunded|repaid)/i.test(
      text,
    ) &&
    !/\b(?:protect|holding|pet|key|restore|replenish|forwarding|if)\w*\b/i.test(before),
  /^ (?:after|of|from|following) [^,.;(]{1,90}(?=[,.;(]|$)/i,
);

const ENTRY = /\b(?:enter(?:ing|s)?|entry|access)\b(?! into)/i;

export const entryNoticeOf = limit(
  ENTRY,
  (mention) =>
    isNotice(mention) &&
    ENTRY.test(mention.provision.text) &&
    /hour|day/i.test(mention.figure.text) &&
    !/\b(?:re-?ent|terminat|default|urgent|early access|audit)/i.test(mention.provision.text),
);

const FOR_CAUSE =
  /\b(?:if|in the event|should|where|who|unless|default|breach|non-?payment|fail\w*|casualty|fire|condemn\w+|military|sale|sells?|death|violence|paying|fee|buyout|relocat\w+|hold\w* ?over|month-to-month|periodic|break)\b/i;

/** The notice on which one side may end the agreement without a cause. */
function terminationNotice(side: string): Reader<Period> {
  const actor = `(?:${side}|either (?:party|side))`;
  const ends = new RegExp(
    String.raw`\b${actor} (?:may|can|shall have the right to) (?:\w+ )?(?:terminate|end|cancel)(?: (?:this|the|their) (?:lease|tenancy|agreement|contract))?,? (?:on|by|upon|with|at|without cause|for any)\b|\b${actor} (?:shall|must|will) (?:give|provide)\b[^.;]{0,80}\b(?:to|of) (?:vacate|terminate|termination|move out)\b|\bterminated by (?:the )?${actor}\b`,
    'i',
  );
  const isPlain = ({ text, headings }: Provision): boolean =>
    ends.test(text) && !FOR_CAUSE.test(`${headings[0] ?? ''} ${text}`);
  return limit(
    /\b(?:terminat|end|cancel|vacate|move out)/i,
    (mention) => isNotice(mention) && isPlain(mention.provision),
  );
}

export const landlordsNoticeOf = terminationNotice(
  'landlord|lessor|owners?|proprietor|provider|householder',
);
export const tenantsNoticeOf = terminationNotice(
  'tenants?|lessee|residents?|renter|lodger|occupant',
);

const DAY = String.raw`(?:first|second|third|fifth|tenth|fifteenth|last|\d\d?(?:st|nd|rd|th))`;
const DUE_DAY = new RegExp(
  String.raw`\b(?:on or before|on or prior to|no later than|on|by) the (${DAY})(?: \(\w+\))?(?: (?:business |calendar )?day)? of (?:each|every|the)(?: and every)?(?: calendar| successive)? month`,
  'i',
);

/** The day of the month on which rent falls due, in the clause's words. */
export const rentDayOf = sentenceReader<string>({
  on: /\brent(?:al)?\b/i,
  read: ({ text }) => {
    const [words, day] = DUE_DAY.exec(text) ?? [];
    const before = text
      .slice(0, text.search(DUE_DAY))
      .replace(/(?:base )?rent and additional rent/i, '');
    const isDue =
      /\b(?:pays?|payable|paid|due)\b/i.test(text) &&
      !/\b(?:if|not|late|additional rent|share|estimat\w+|parking|percentage)\b/i.test(before);
    return words && day && isDue
      ? { value: day.toLowerCase().replace('first', '1st'), words }
      : undefined;
  },
});
