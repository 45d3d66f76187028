import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import { isSameQuantity } from '../../quantities/compare';
import type { Period } from '../../quantities/quantity';
import type { Fact, Statement } from '../fact';
import { isBase } from '../instruments/instrument';
import { remember } from '../remember';
import { settle } from '../settle';
import { isNamed, mentionsIn, plainName, type NamedFigure } from '../text/mentions';
import { quoteOf, type Provision } from '../text/provisions';
import { isLastMonth, lengthAt } from './lengths';
import {
  ASIDE,
  END,
  EXTENDS,
  isOfTerm,
  OTHER_SUBJECT,
  TERM,
  termProvisions,
} from './term-sentences';

export function lengthMentions(document: Document, provision: Provision): NamedFigure[] {
  return mentionsIn(document, provision).filter((mention) => {
    if (isLastMonth(mention))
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
        !/\b(?:within|first|last|final|excess|more than|each|successive|thereafter)\b[^,]{0,40}$/i.test(
          mention.before,
        ) &&
        isOfTerm(mention))
    );
  });
}

/** The length of the term as first granted. */
export const statedLengthOf = remember((document: Document): Fact<Period> => {
  const statements = termProvisions(document)
    .filter(
      ({ instrument }) =>
        isBase(instrument) &&
        !/\b(?:option|renewal|extension)\b/i.test(
          instrument.attachedTo ? textOf(document, instrument).slice(0, 80) : '',
        ),
    )
    .flatMap((provision) => lengthMentions(document, provision).slice(0, 1))
    .filter(({ figure }) => figure.kind !== 'period' || /week|month|year/.test(figure.unit))
    .map((mention): Statement<Period> => ({
      quotes: [quoteOf(mention.provision)],
      stated: lengthAt(document, mention),
    }));
  return settle(document, { statements, isSame: isSameQuantity });
});
