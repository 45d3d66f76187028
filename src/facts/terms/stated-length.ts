import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import { isSameQuantity } from '../../quantities/compare';
import type { Period } from '../../quantities/quantity';
import { isBase } from '../instruments/instrument';
import { isNamed, mentionsIn, plainName, type NamedFigure } from '../text/mentions';
import type { Provision } from '../text/provisions';
import { countedUnit, lengthAt } from './lengths';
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
  isSame: isSameQuantity,
});
