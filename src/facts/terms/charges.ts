import type { Document } from '../../document/document';
import type { Measure } from '../../quantities/measures';
import { SUBJECTS, type TermSubject } from '../later/subjects';
import { isNamed, mentionsIn, plainName, type NamedFigure } from '../text/mentions';
import { counts } from './premises';
import { figureReader, inWords, type Reader, type Reading } from './reader';
import {
  isDenied,
  isSameValue,
  isSum,
  LANDLORD_PAYS,
  PART_OF_PREMISES,
  sumStatement,
  wordsOf,
} from './sums';

type Charge = Measure | string;

function charge({
  on,
  is,
  read = sumStatement,
  subject = { name: on, figures: ['sum'] },
}: {
  on: RegExp;
  is: (mention: NamedFigure) => boolean;
  read?: (mention: NamedFigure, document: Document) => Reading<Charge>;
  subject?: TermSubject;
}): Reader<Charge> {
  return figureReader<Charge>({
    on,
    is: (mention, document) => isSum(mention) && counts(document, mention.provision) && is(mention),
    read: (mention, document) => !isUnsettled(mention) && read(mention, document),
    subject,
    isSame: isSameValue,
  });
}

/** A figure for a part of the premises is not the lease's, and a form's $0.00 is a blank. */
function isUnsettled({ figure, before, after }: NamedFigure): boolean {
  const words = `${before.replace(/^.*\btotal\b|\([^()]*\)/gi, '')} ${after.slice(0, 60)}`;
  return PART_OF_PREMISES.test(words) || (figure.kind === 'money' && figure.amount.equals(0));
}

/** A percentage is read unless its sentence has another. `per` says how often it applies. */
function percentage(mention: NamedFigure, per = ''): Reading<Charge> {
  const { figure, before, after } = mention;
  const words = per ? wordsOf({ ...mention, after: '' }).replace(/ a year$/, '') : wordsOf(mention);
  return (
    figure.kind === 'percentage' &&
    !/\d ?%|\b(?:greater|lesser|higher|lower|whichever|index|CPI|RPI|between)\b/i.test(
      before + after,
    ) && { value: figure, words: words + per }
  );
}

const A_FEE =
  /^(?:(?:single|one-time|flat|administrative|service|processing|handling) )*(?:fee|charge|penalty|amount|sum)$/;
const LATE = /\b(?:late|overdue|delinquent|past due)\b/i;
const LATE_FORMULA =
  /\b(?:fee|charge)\W? (?:equal to|of|in an amount equal to) (the (?:greater|lesser) of:? .{10,200}?(?=;|\.(?:\s|$)|, (?!or\b)| (?:plus|to|for|as)\b[^$%]*$)|[^;]{10,120}? whichever is (?:greater|less|higher|lower)\b)/i;
const AS_LATE_FEE = /^[^.;$£€%]{0,60}\bas (?:an? )?late (?:charge|fee)/i;
const BOUNCED = /\b(?:returned|dishono\w+|bounce\w*|insufficient funds|NSF)\b/i;

export const lateFeeOf = charge({
  on: LATE,
  is: (mention) => {
    const { before, after, provision, names } = mention;
    const { text, headings } = provision;
    if (
      isDenied(before) ||
      LANDLORD_PAYS.test(before) ||
      /\b(?:open|report|deliver)/i.test(headings[0] ?? '')
    )
      return false;
    const isFee =
      (isNamed(mention, A_FEE) || names.some((name) => /^late payments?$/.test(name))) &&
      /\b(?:rent|payment)/i.test(text + headings.join()) &&
      !BOUNCED.test(text) &&
      !/\binterest\b/i.test(before) &&
      LATE.test(`${headings[0] ?? ''} ${before}`);
    return (
      isFee ||
      isNamed(mention, /^(?:[\w-]+ ){0,2}late(?:[ -]payment| rent)? (?:fee|charge|penalty)s?$/) ||
      AS_LATE_FEE.test(after) ||
      LATE_FORMULA.test(text)
    );
  },
  read: (mention, document) => {
    if (isNamed(mention, /^(?:first|initial|second|subsequent) /)) return false;
    const formula = LATE_FORMULA.exec(mention.provision.text)?.[1];
    const sums = mentionsIn(document, mention.provision).filter(isSum);
    if (formula)
      return (
        sums.length === 2 &&
        sums.every(({ figure }) => formula.includes(figure.text)) &&
        inWords(formula)
      );
    // It is additional to the rent, and to no other fee.
    const before = mention.before.replace(/\ban additional sum of $/, '');
    return sumStatement({ ...mention, before }, document);
  },
  subject: SUBJECTS.lateCharge,
});

export const returnedPaymentFeeOf = charge({
  on: BOUNCED,
  is: (mention) => {
    const { figure, names, before, after, provision } = mention;
    const isFee =
      isNamed(mention, A_FEE) || /^ for (?:each|any) (?:\w+ )?che(?:ck|que)/.test(after);
    return (
      figure.kind === 'money' &&
      (names.some((name) => BOUNCED.test(name)) ||
        (isFee &&
          /\b(?:check|cheque|payment)/i.test(provision.text) &&
          BOUNCED.test(provision.text) &&
          !LATE.test(before)))
    );
  },
});

export const lateInterestOf = charge({
  on: /\b(?:bears?|accrues?|carr(?:y|ies)|pay|charged?|with|plus)\b[^.]{0,20}\binterest\b|\binterest (?:on|at|rate|will|shall|is)\b/i,
  is: ({ figure, before, provision: { text } }) =>
    figure.kind === 'percentage' &&
    /\binterest\b(?:(?!late (?:charge|fee)|deposit)[^.;]){0,120}$/i.test(before) &&
    /\b(?:late|overdue|unpaid|arrears|when due|date due|due date|past due)\b/i.test(text) &&
    /\b(?:rent|sum|amount|payment)/i.test(text),
  read: (mention) =>
    mention.figure.kind === 'percentage' &&
    !/\binterest\b.*\b(?:prime|base(?! rent)|greater|lesser|lower|higher|plus|maximum|highest)\b/i.test(
      mention.before,
    ) &&
    !/^(?:(?! on )[^.;]){0,60}\b(?:or|plus|whichever|in excess|more than)\b/i.test(
      mention.after,
    ) && {
      value: mention.figure,
      words: wordsOf(mention),
    },
});

export const tenantsShareOf = charge({
  on: /\bshare\b|tenant['’]s (?:pro[ -]?rata|percentage|proportion)/i,
  is: (mention) =>
    mention.figure.kind === 'percentage' &&
    (isNamed(
      mention,
      /^(?:(?:sub)?(?:tenant|lessee)'s )?(?:(?:pro[ -]?rata|proportionate|percentage|building) )*share(?: of (?:the )?(?:building|project|(?:operating |direct )?(?:expenses|costs)))?$|^(?:sub)?(?:tenant|lessee)'s (?:pro[ -]?rata )?(?:percentage|proportion)$/,
    ) ||
      /\btenant['’]s (?:pro[ -]?rata|proportionate) share\b[^.;%]{0,90}\b(?:shall be|is)(?: (?:amended|increased|reduced) to(?: be)?)? $/i.test(
        mention.before.replace(/ \([^()]*\)/g, ''),
      )),
  read: (mention) => percentage(mention),
});

const YEARLY =
  /\b(?:annual(?:ly)?(?! (?:base |minimum |fixed )?rent)|(?:each|every|per) (?:\w+ ){0,2}(?:year|anniversary|annum))\b/i;

export const escalationOf = charge({
  on: /\brent\b.*\b(?:increase|escalat|go(?:es)? up|rise|upward)|\b(?:increase|escalat).*\brent\b|^(?:annual |rent )*(?:escalation|increase|adjustment)/i,
  is: ({ figure, before, after, provision: { text, headings } }) =>
    figure.kind === 'percentage' &&
    figure.amount.lt(100) &&
    (/\b(?:increase[ds]?|escalat\w+|go(?:es)? up|rises?|adjustment percentage|upward adjustment)\b[^.;]{0,90}$/i.test(
      before,
    ) ||
      /^ (?:annual )?(?:increase|escalation)/i.test(after)) &&
    !/\b(?:option|renewal|exten\w+|hold\w* ?over|expenses?|tax(?:es)?|costs?|parking|deposit|late|month-to-month|not|no more|if|may)\b/i.test(
      `${headings[0] ?? ''} ${text.replace(/\bMay\b/g, '')}`,
    ),
  read: (mention) => {
    const { text } = mention.provision;
    return percentage(
      mention,
      / every \S+ (?:\S+ )?years\b/i.exec(text)?.[0] ?? (YEARLY.test(text) ? ' a year' : ''),
    );
  },
});

export const expenseCapOf = charge({
  on: /\b(?:controllable|operating (?:expenses|costs)|CAM|common area|service charge)\b/i,
  is: ({ figure, before }) =>
    figure.kind === 'percentage' &&
    figure.amount.lt(20) &&
    /\b(?:not|no event)\b[^.;]{0,160}\b(?:increased?|exceed)\b[^.;]{0,160}\b(?:than|beyond|by|exceed) $|\b(?:capped at|cap of|cap:|maximum (?:annual )?increase of) $/i.test(
      before,
    ) &&
    /\bincrease|\bcap\b|capped/i.test(before) &&
    !/\b(?:management|audit|administrative)\b/i.test(before),
  read: (mention) =>
    percentage(mention, /\b(?:year|annual|annum)/i.test(mention.provision.text) ? ' a year' : ''),
});

const BY_AREA = /^ ?(?:per|\/|a) ?(?:rentable |usable )?(?:square|sq|r?sf)/i;
const ALLOWANCE =
  /^(?!.*\b(?:moving|relocation|plan\w*|fit\b(?!-)|design|additional|supplemental|cabling|furniture|sign\w*|electric\w*|utilit\w+)).*\ballowance$/;

export const allowanceOf = charge({
  on: /\ballowance\b/i,
  is: (mention) => {
    const { text, headings } = mention.provision;
    const isCalled =
      isNamed(mention, ALLOWANCE) ||
      ALLOWANCE.test(plainName(/["“]([^"”]*Allowance)["”]/.exec(text)?.[1] ?? '')) ||
      /\btotal allowance\b[^.;$]{0,90}\bis $|\ban allowance of up to $/i.test(mention.before);
    return (
      mention.figure.kind === 'money' &&
      isCalled &&
      !(BY_AREA.test(mention.after) && /[$£€] ?\d+,\d{3}/.test(text)) &&
      /\b(?:improvement|work|construction|alteration|renovation|(?:fit|build)-?out|TI\b)/i.test(
        `${headings.join()} ${text}`,
      )
    );
  },
  read: (mention) => {
    const limit = /\b(?:up to|not to exceed|lesser of|maximum)\b/i.test(mention.before);
    return (
      mention.figure.kind === 'money' && {
        value: mention.figure,
        words: (limit ? 'up to ' : '') + wordsOf(mention),
      }
    );
  },
});
