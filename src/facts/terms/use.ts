import { textOf } from '../../document/places';
import { SUBJECTS } from '../later/subjects';
import { plainName } from '../text/mentions';
import { opensEntry } from '../text/provisions';
import { inWords, sentenceReader } from './reader';

const LONGEST_USE = 640;
const USE_LABEL =
  /^(?:(?:(?:permitted|authori[sz]ed|agreed|tenant's|allowed) )+uses?|use)(?: of (?:the )?premises)?$/;
const USED_FOR =
  /\b(?:(?:premises|property)\b[^.;]{0,40}\b(?:shall|may|will|are to|is to) (?:only )?be (?:used|occupied)|(?:shall|may|will) (?:only )?(?:use|occupy)(?: and (?:use|occupy))? the (?:\w+ )?(?:premises|property))(?: and (?:used|occupied))?(?: by \w+)?(?: (?:only|solely|exclusively))* (?:for|as)(?: use for| the purposes? of)? /i;
const AFTER_THE_USE =
  /(?:,? and (?:for )?no(?:thing)? (?:other|else)| ?\((?:the )?["“]| \(see\b|,? and shall\b).*|[.;]$/is;
/** It points elsewhere, or is left blank. */
const NO_USE =
  /^(?:the |tenant['’]s )?(?:permitted|authori[sz]ed|agreed) use|^(?:see|as set|any (?:purpose|use) (?:other|which|that))|\b(?:set (?:forth|out)|specified|described|stated|shown|listed|identified|provided)\b.{0,30}\b(?:in|on|above|below)\b|\{|\[|^(?:ss?|sections?)\.? \d|^(?:no|the (?:use|purpose)s?)\b|__|^\d*$/i;

export const permittedUseOf = sentenceReader<string>({
  on: /\bus(?:e|es|ed)\b/i,
  read: (provision, document) => {
    const { text, end, entry, headings, instrument } = provision;
    const lead = USED_FOR.exec(text);
    const label = entry?.label ?? headings.join(' ');
    const value =
      opensEntry(provision) && USE_LABEL.test(plainName(label))
        ? textOf(document, { start: provision.entry.value.start, end })
        : '';
    const written = lead
      ? text.slice(lead.index + lead[0].length)
      : value.replace(/.*(?:\b(?:shall|will|may|agrees|is|are)\b|\t).*/s, '');
    const words = written.replace(AFTER_THE_USE, '');
    if (
      instrument.attachedTo ||
      !/\b(?:uses?|purposes?|business|premises)\b|^$/i.test(label) ||
      /\b(?:represents|not)\b/i.test(text.slice(0, lead?.index ?? 0)) ||
      NO_USE.test(words)
    )
      return undefined;
    return words.length <= LONGEST_USE && !words.endsWith(':') && inWords(words);
  },
  subject: SUBJECTS.use,
});
