import type { Document } from '../../document/document';
import { isSameQuantity } from '../../quantities/compare';
import { showQuantity } from '../../quantities/display';
import type { Period } from '../../quantities/quantity';
import { ordersChange } from '../changes';
import type { Fact, Statement } from '../fact';
import { remember } from '../remember';
import { settle } from '../settle';
import { mentionsIn, provisionsOn, type NamedFigure } from '../text/mentions';
import type { Provision } from '../text/provisions';
import { isDenied } from './sums';

export type Side = 'landlord' | 'tenant';

const SIDES: Record<Side, string> = {
  landlord: 'landlord|lessor|owners?|proprietor|provider|householder',
  tenant: 'tenants?|lessee|residents?|renter|lodger|occupant',
};
const BOUND = /\b(?:within|at least|not? (?:less|later|fewer|more) than|a minimum of) $/i;
const UNSURE =
  /\b(?:up to|usually|normally|generally|approximately|about|(?<!not? )less than|try|endeavou?r)\b[^,;]*$/i;
const IS_NOTICE =
  /^(?:['’]s?)?(?: of)?(?: (?:prior|advance|written|clear|previous|move-out))* (?:notice|notification|warning)|^ (?:in advance|ahead|beforehand)/i;
const AFTER_NOTICE =
  /\b(?:notice|notif\w+)\b[^.;]{0,50}\b(?:at least|not? (?:less|fewer) than|of) $/i;

/** A limit is read only from a sentence that has no other period. */
function limitOf(
  document: Document,
  subject: RegExp,
  is: (mention: NamedFigure) => boolean,
  tail?: RegExp,
): Fact<Period> {
  const statements = provisionsOn(document, subject).flatMap((provision): Statement<Period>[] => {
    const periods = mentionsIn(document, provision).filter(
      ({ figure }) => figure.kind === 'period',
    );
    const mention = periods.find(is);
    if (mention?.figure.kind !== 'period') return [];
    const { figure, before, after, isDoubtful } = mention;
    const isRead =
      periods.length === 1 &&
      !isDoubtful &&
      !UNSURE.test(before) &&
      !isDenied(before.replace(BOUND, '')) &&
      !/\bwhichever|\bhalf\b/i.test(provision.text) &&
      !/^[^,.;]{0,30}\bif\b/i.test(after);
    const words =
      (BOUND.exec(before)?.[0].toLowerCase() ?? '') +
      showQuantity(figure) +
      (tail?.exec(after)?.[0] ?? '');
    return [{ quotes: [provision], stated: isRead ? { value: figure, words } : undefined }];
  });
  return settle(document, {
    statements,
    subject: { name: subject, figures: ['time'] },
    spares: ({ text }) => !/\b(?:day|hour|week|month)s?\b/i.test(text) && !ordersChange(text),
    isSame: isSameQuantity,
  });
}

function isNotice({ before, after }: NamedFigure): boolean {
  return IS_NOTICE.test(after) || AFTER_NOTICE.test(before);
}

export const depositReturnOf = remember((document: Document) =>
  limitOf(
    document,
    /(?<!following |cleaning )\bdeposit\b(?! (?:in|with)\b)|\bas security\b/i,
    ({ before, provision: { text } }) =>
      /\b(?:within|no later than|not later than) $/i.test(before) &&
      /\b(?:return|refund|repay|remit)\w*,? (?:to \w+ )?(?:the |any |your |all |such |said )(?:\w+ ){0,3}(?:deposit|balance|remainder)|\b(?:deposit|balance|remainder|security)\b[^.;]{0,140}\bbe (?:returned|refunded|repaid)/i.test(
        text,
      ) &&
      !/\b(?:protect|holding|pet|key|restore|replenish|forwarding|if)\w*\b/i.test(before),
    /^ (?:after|of|from|following) [^,.;(]{1,90}(?=[,.;(]|$)/i,
  ),
);

export const entryNoticeOf = remember((document: Document) =>
  limitOf(
    document,
    /\b(?:enter(?:ing|s)?|entry|access)\b(?! into)/i,
    (mention) =>
      isNotice(mention) &&
      /\b(?:enter(?:ing|s)?|entry|access)\b(?! into)/i.test(mention.provision.text) &&
      mention.figure.kind === 'period' &&
      /hour|day/.test(mention.figure.unit) &&
      !/\b(?:re-?ent|terminat|default|urgent|early access|audit)/i.test(mention.provision.text),
  ),
);

const FOR_CAUSE =
  /\b(?:if|in the event|should|where|who|unless|default|breach|non-?payment|fail\w*|casualty|fire|condemn\w+|military|sale|sells?|death|violence|paying|fee|buyout|relocat\w+|hold\w* ?over|month-to-month|periodic|break)\b/i;

/** The notice on which one side may end the agreement without a cause. */
export function terminationNoticeOf(document: Document, side: Side): Fact<Period> {
  const actor = `(?:${SIDES[side]}|either (?:party|side))`;
  const ends = new RegExp(
    String.raw`\b${actor} (?:may|can|shall have the right to) (?:\w+ )?(?:terminate|end|cancel)(?: (?:this|the|their) (?:lease|tenancy|agreement|contract))?,? (?:on|by|upon|with|at|without cause|for any)\b|\b${actor} (?:shall|must|will) (?:give|provide)\b[^.;]{0,80}\b(?:to|of) (?:vacate|terminate|termination|move out)\b|\bterminated by (?:the )?${actor}\b`,
    'i',
  );
  const isPlain = ({ text, headings }: Provision): boolean =>
    ends.test(text) && !FOR_CAUSE.test(`${headings[0] ?? ''} ${text}`);
  return limitOf(
    document,
    /\b(?:terminat|end|cancel|vacate|move out)/i,
    (mention) => isNotice(mention) && isPlain(mention.provision),
  );
}

const DAY = String.raw`(?:first|second|third|fifth|tenth|fifteenth|last|\d\d?(?:st|nd|rd|th))`;
const DUE_DAY = new RegExp(
  String.raw`\b(?:on or before|on or prior to|no later than|on|by) the (${DAY})(?: \(\w+\))?(?: (?:business |calendar )?day)? of (?:each|every|the)(?: and every)?(?: calendar| successive)? month`,
  'i',
);

/** The day of the month on which rent falls due, in the clause's words. */
export const rentDayOf = remember((document: Document): Fact<string> => {
  const statements = provisionsOn(document, /\brent(?:al)?\b/i).flatMap(
    (provision): Statement<string>[] => {
      const day = DUE_DAY.exec(provision.text);
      const before = provision.text.slice(0, day?.index);
      if (
        !day ||
        /\b(?:if|not|late|additional rent|share|estimat\w+|parking|percentage)\b/i.test(
          before.replace(/(?:base )?rent and additional rent/i, ''),
        ) ||
        !/\b(?:pay|payable|paid|due)\b/i.test(provision.text)
      )
        return [];
      return [
        {
          quotes: [provision],
          stated: { value: (day[1] ?? '').toLowerCase().replace('first', '1st'), words: day[0] },
        },
      ];
    },
  );
  return settle(document, { statements });
});
