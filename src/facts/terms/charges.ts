import type { Document } from '../../document/document';
import type { Measure } from '../../quantities/measures';
import type { Fact, Statement } from '../fact';
import { isOriginal } from '../instruments/instrument';
import { inOrderOfEffect } from '../instruments/order';
import { remember } from '../remember';
import { settle } from '../settle';
import { SUBJECTS } from '../later/subjects';
import {
  isNamed,
  mentionsIn,
  mentionsOn,
  plainName,
  provisionsOn,
  type NamedFigure,
} from '../text/mentions';
import { quoteOf } from '../text/provisions';
import { isDenied, isSameMeasure, isSum, PART_OF_PREMISES, sumStatement, wordsOf } from './sums';

interface Charge {
  /** Finds its sentences. */
  subject: RegExp;
  /** Whether a figure in one of them is this charge. */
  is: (mention: NamedFigure) => boolean;
  /** The statement, where the usual care for a sum would refuse its usual wording. */
  state?: (document: Document, mention: NamedFigure) => Statement<Measure>;
}

function charge({
  subject,
  is,
  state = sumStatement,
}: Charge): (document: Document) => Fact<Measure> {
  return remember((document: Document) =>
    settle(document, {
      statements: mentionsOn(document, subject)
        .filter(
          (mention) =>
            isSum(mention) &&
            !mention.provision.isExample &&
            !(mention.provision.isRecital && inOrderOfEffect(document).some(isOriginal)) &&
            is(mention),
        )
        .map((mention): Statement<Measure> =>
          isUnsettled(mention) ? { quotes: [mention.provision] } : state(document, mention),
        ),
      subject: subject === LATE ? SUBJECTS.lateCharge : { name: subject, figures: ['sum'] },
      isSame: isSameMeasure,
    }),
  );
}

/** A figure for a part of the premises is not the lease's, and a form's $0.00 is a blank. */
function isUnsettled({ figure, before, after }: NamedFigure): boolean {
  const words = `${before.replace(/^.*\btotal\b|\([^()]*\)/gi, '')} ${after.slice(0, 60)}`;
  return PART_OF_PREMISES.test(words) || (figure.kind === 'money' && figure.amount.equals(0));
}

/** A percentage is read unless its sentence has another. */
function percentage(_: Document, mention: NamedFigure, suffix = ''): Statement<Measure> {
  const { figure, provision, before, after, isDoubtful } = mention;
  const isAlone =
    !/\d ?%|\b(?:greater|lesser|higher|lower|whichever|index|CPI|RPI|between)\b/i.test(
      before + after,
    );
  const isRead = figure.kind !== 'date' && isAlone && !isDoubtful;
  return {
    quotes: [quoteOf(provision)],
    stated: isRead
      ? {
          value: figure,
          words:
            (suffix
              ? wordsOf({ ...mention, after: '' }).replace(/ a year$/, '')
              : wordsOf(mention)) + suffix,
        }
      : undefined,
  };
}

const A_FEE =
  /^(?:(?:single|one-time|flat|administrative|service|processing|handling) )*(?:fee|charge|penalty|amount|sum)$/;
const LATE = /\b(?:late|overdue|delinquent|past due)\b/i;
const LATE_FORMULA =
  /\b(?:fee|charge)\W? (?:equal to|of|in an amount equal to) (the (?:greater|lesser) of:? .{10,200}?)(?:;|\.(?:\s|$)|, (?!or\b)| (?:plus|to|for|as)\b(?=[^$%]*$))/i;
const BOUNCED = /\b(?:returned|dishono\w+|bounce\w*|insufficient funds|NSF)\b/i;

export const lateFeeOf = charge({
  subject: LATE,
  is: (mention) => {
    const { before, provision, names } = mention;
    if (isDenied(before)) return false;
    if (isNamed(mention, /^(?:[\w-]+ ){0,2}late(?:[ -]payment| rent)? (?:fee|charge|penalty)s?$/))
      return true;
    const isFee = isNamed(mention, A_FEE) || names.some((name) => /^late payments?$/.test(name));
    return (
      isFee &&
      /\b(?:rent|payment)/i.test(provision.text + provision.headings.join()) &&
      !BOUNCED.test(provision.text) &&
      !/\binterest\b/i.test(before) &&
      (LATE.test(before) || LATE.test(provision.headings[0] ?? ''))
    );
  },
});

/** "The greater of 5% or $250", in the clause's own words. */
export const lateFeeFormulaOf = remember((document: Document): Fact<string> => {
  const statements = provisionsOn(document, LATE).flatMap((provision): Statement<string>[] => {
    const words = LATE_FORMULA.exec(provision.text)?.[1];
    const sums = mentionsIn(document, provision).filter(isSum);
    const isRead =
      sums.length === 2 &&
      sums.every(({ figure, isDoubtful }) => !isDoubtful && words?.includes(figure.text));
    return words
      ? [{ quotes: [provision], stated: isRead ? { value: words, words } : undefined }]
      : [];
  });
  return settle(document, {
    statements,
    subject: SUBJECTS.lateCharge,
  });
});

export const returnedPaymentFeeOf = charge({
  subject: BOUNCED,
  is: (mention) =>
    mention.figure.kind === 'money' &&
    (mention.names.some((name) => BOUNCED.test(name)) ||
      (isNamed(mention, A_FEE) &&
        /\b(?:check|cheque|payment)/i.test(mention.provision.text) &&
        BOUNCED.test(mention.provision.text) &&
        !LATE.test(mention.provision.text))),
});

export const lateInterestOf = charge({
  subject:
    /\b(?:bears?|accrues?|carr(?:y|ies)|pay|charged?|with|plus)\b[^.]{0,20}\binterest\b|\binterest (?:on|at|rate|will|shall|is)\b/i,
  is: ({ figure, before, provision }) =>
    figure.kind === 'percentage' &&
    /\binterest\b[^.;]{0,120}$/i.test(before) &&
    /\b(?:late|overdue|unpaid|arrears|when due|date due|due date|past due)\b/i.test(
      provision.text,
    ) &&
    /\b(?:rent|sum|amount|payment)/i.test(provision.text) &&
    !/\b(?:late (?:charge|fee)|deposit)\b[^.;]*$/i.test(before.slice(before.search(/interest/i))),
  state: (_, mention) => {
    const { figure, before, after, provision, isDoubtful } = mention;
    const isPlain =
      !/\b(?:prime|base|greater|lesser|lower|higher|plus|maximum|highest)\b/i.test(
        before.slice(before.search(/interest/i)).replace(/base rent/gi, ''),
      ) && !/^[^.;]{0,60}\b(?:or|plus|whichever|in excess|more than)\b/i.test(after);
    return {
      quotes: [provision],
      stated:
        isPlain && !isDoubtful && figure.kind !== 'date'
          ? { value: figure, words: wordsOf(mention) }
          : undefined,
    };
  },
});

export const tenantsShareOf = charge({
  subject: /\bshare\b|\btenant['’]s (?:percentage|proportion)/i,
  is: (mention) =>
    mention.figure.kind === 'percentage' &&
    (isNamed(
      mention,
      /^(?:(?:tenant|lessee)'s )?(?:(?:pro[ -]?rata|proportionate|percentage|building) )*share(?: of (?:the )?(?:building|(?:operating |direct )?(?:expenses|costs)))?$|^(?:tenant|lessee)'s (?:percentage|proportion)$/,
    ) ||
      /\btenant['’]s (?:pro[ -]?rata|proportionate) share\b[^.;%]{0,90}\b(?:shall be|is)(?: (?:amended|increased|reduced) to(?: be)?)? $/i.test(
        mention.before.replace(/ \([^()]*\)/g, ''),
      )),
  state: percentage,
});

export const escalationOf = charge({
  subject:
    /\brent\b.*\b(?:increase|escalat|go(?:es)? up|rise)|\b(?:increase|escalat).*\brent\b|^(?:annual |rent )*(?:escalation|increase|adjustment)/i,
  is: ({ figure, before, provision: { text, headings } }) =>
    figure.kind === 'percentage' &&
    /\b(?:increase[ds]?|escalat\w+|go(?:es)? up|rises?|adjustment percentage)\b[^.;]{0,90}$/i.test(
      before,
    ) &&
    !/\b(?:option|renewal|exten\w+|hold\w* ?over|expenses?|tax(?:es)?|costs?|parking|deposit|late|month-to-month|not|no more|if|may)\b/i.test(
      `${headings[0] ?? ''} ${text.replace(/\bMay\b/g, '')}`,
    ),
  state: (document, mention) =>
    percentage(
      document,
      mention,
      /\b(?:annual(?:ly)?(?! (?:base |minimum |fixed )?rent)|(?:each|every|per) (?:\w+ ){0,2}(?:year|anniversary|annum))\b/i.test(
        mention.provision.text,
      )
        ? ' a year'
        : (/ every \S+ (?:\S+ )?years\b/i.exec(mention.provision.text)?.[0] ?? ''),
    ),
});

export const expenseCapOf = charge({
  subject: /\b(?:controllable|operating (?:expenses|costs)|CAM|common area|service charge)\b/i,
  is: ({ figure, before }) =>
    figure.kind === 'percentage' &&
    figure.amount.lt(20) &&
    /\b(?:not|no event)\b[^.;]{0,160}\b(?:increased?|exceed)\b[^.;]{0,160}\b(?:than|beyond|by|exceed) $|\b(?:capped at|cap of|cap:) $/i.test(
      before,
    ) &&
    /\bincrease|\bcap\b|capped/i.test(before) &&
    !/\b(?:management|audit|administrative)\b/i.test(before),
  state: (document, mention) =>
    percentage(
      document,
      mention,
      /\b(?:year|annual|annum)/i.test(mention.provision.text) ? ' a year' : '',
    ),
});

const BY_AREA = /^ ?(?:per|\/|a) ?(?:rentable |usable )?(?:square|sq|r?sf)/i;
const ALLOWANCE =
  /^(?!.*\b(?:moving|relocation|plan\w*|fit\b(?!-)|design|additional|supplemental|cabling|furniture|sign\w*|electric\w*|utilit\w+)).*\ballowance$/;

export const allowanceOf = charge({
  subject: /\ballowance\b/i,
  is: (mention) => {
    const tag = /["“]([^"”]*Allowance)["”]/.exec(mention.provision.text)?.[1] ?? '';
    const isCalled =
      isNamed(mention, ALLOWANCE) ||
      ALLOWANCE.test(plainName(tag)) ||
      /\btotal allowance\b[^.;$]{0,90}\bis $/i.test(mention.before);
    const hasTotal = BY_AREA.test(mention.after) && /[$£€] ?\d+,\d{3}/.test(mention.provision.text);
    return (
      mention.figure.kind === 'money' &&
      isCalled &&
      !hasTotal &&
      /\b(?:improvement|work|construction|alteration|fit-out|TI\b)/i.test(
        `${mention.provision.headings.join()} ${mention.provision.text}`,
      )
    );
  },
  state: (_, mention) => {
    const { figure, before, provision, isDoubtful } = mention;
    const limit = /\b(?:up to|not to exceed|lesser of|maximum)\b/i.test(before) ? 'up to ' : '';
    const isRead = figure.kind === 'money' && !isDoubtful;
    return {
      quotes: [quoteOf(provision)],
      stated: isRead ? { value: figure, words: limit + wordsOf(mention) } : undefined,
    };
  },
});
