import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import { isSameQuantity } from '../../quantities/compare';
import { showQuantity } from '../../quantities/display';
import type { Period } from '../../quantities/quantity';
import type { Worded } from '../fact';
import { isBase } from '../instruments/instrument';
import { isNamed, mentionsIn, plainName, type NamedFigure } from '../text/mentions';
import type { Provision } from '../text/provisions';
import { sentenceReader } from './reader';
import {
  ASIDE,
  END,
  EXTENDS,
  isOfTerm,
  NOT_FIRM,
  OTHER_SUBJECT,
  TERM,
  termProvisions,
} from './term-sentences';

export function lengthMentions(document: Document, provision: Provision): NamedFigure[] {
  return mentionsIn(document, provision).filter((mention) => {
    if (countedUnit(mention))
      return (
        (isOfTerm(mention) || END.test(plainName(provision.entry?.label ?? ''))) &&
        !/rent commencement/i.test(mention.after)
      );
    if (
      mention.figure.kind !== 'period' ||
      /^['’]s?(?: \w+){0,2} notice|^ (?:prior|before|written|notice|in advance)/i.test(
        mention.after,
      )
    )
      return false;
    if (/\b(?:years?|months?)\)?,? (?:and |plus )?$/i.test(mention.before)) return false;
    const isEndAfter =
      /\b(?:end|expire)(?:s|ing)? $/i.test(mention.before) &&
      /^ (?:next )?(?:following|after|from) the commencement date/i.test(mention.after);
    const isLength =
      isEndAfter ||
      /\b(?:for|of|be|is|by|runs?|covers)(?: an?)?(?: (?:additional|further|initial|fixed))?(?: (?:period|term) of)?(?: approximately)?[ \t_]+$/i.test(
        mention.before,
      );
    return (
      (isNamed(mention, TERM) &&
        !/^(?:period|duration)$/.test(mention.names.join()) &&
        !OTHER_SUBJECT.test(mention.before.replace(ASIDE, ' ')) &&
        !/^[ -](?:term|period)/i.test(mention.after) &&
        !(EXTENDS.test(mention.before) && isBase(provision.instrument))) ||
      (isLength &&
        !/\b(?:within|first|last|final|excess|maximum|minimum|more than|each|successive|thereafter)\b[^,]{0,40}$/i.test(
          mention.before,
        ) &&
        isOfTerm(mention))
    );
  });
}

/** The length of the term as first granted. */
export const statedLengthOf = sentenceReader<Period>({
  on: (document) =>
    termProvisions(document).filter(
      ({ instrument }) =>
        isBase(instrument) &&
        !(
          instrument.attachedTo &&
          /\b(?:option|renewal|extension)\b/i.test(textOf(document, instrument).slice(0, 80))
        ),
    ),
  read: (provision, document) => {
    const [mention] = lengthMentions(document, provision);
    const isShort = mention?.figure.kind === 'period' && /hour|day/.test(mention.figure.unit);
    return mention && !isShort
      ? !NOT_FIRM.test(mention.after) && (lengthAt(document, mention) ?? false)
      : undefined;
  },
  subject: { name: /\bthe (?:lease )?term (?:is|shall be)\b/i, figures: ['time'] },
  spares: ({ instrument }) => !isBase(instrument),
  isSame: isSameQuantity,
});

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
function countedUnit({ figure, before, after }: NamedFigure): Period['unit'] | undefined {
  if (figure.kind !== 'number') return undefined;
  if (/\blast day of the $/i.test(before) && /^ full (?:calendar )?month\b/i.test(after))
    return 'month';
  return /\b(?:end|expir|terminat)\w* on the (?:day (?:immediately )?(?:before|preceding) the )?$/i.test(
    before,
  ) && /^ anniversary of the commencement date\b/i.test(after)
    ? 'year'
    : undefined;
}
