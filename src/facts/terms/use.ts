import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import type { Fact, Statement } from '../fact';
import { paperOf } from '../instruments/instrument';
import { remember } from '../remember';
import { settle } from '../settle';
import { SUBJECTS } from '../later/subjects';
import { plainName, provisionsOn } from '../text/mentions';
import { quoteOf, type Provision } from '../text/provisions';

const LONGEST_USE = 640;
const USE_LABEL =
  /^(?:(?:permitted|authori[sz]ed|agreed|tenant's|allowed) uses?|use)(?: of (?:the )?premises)?$/;
const USED_FOR =
  /\b(?:(?:premises|property)\b[^.;]{0,40}\b(?:shall|may|will|are to|is to) (?:only )?be (?:used|occupied)|(?:shall|may|will) (?:only )?(?:use|occupy)(?: and (?:use|occupy))? the (?:\w+ )?(?:premises|property))(?: and (?:used|occupied))?(?: by \w+)?(?: (?:only|solely|exclusively))* (?:for|as)(?: use for| the purposes? of)? /i;

export const permittedUseOf = remember((document: Document): Fact<string> => {
  const statements = provisionsOn(document, /\bus(?:e|es|ed)\b/i).flatMap(
    (provision): Statement<string>[] => {
      const words = useIn(document, provision);
      if (
        !words ||
        /^(?:the )?(?:permitted|authori[sz]ed|agreed) use|^(?:see|as set|any (?:purpose|use) (?:other|which|that))|\b(?:set (?:forth|out)|specified|described|stated|shown|listed|identified|provided)\b.{0,30}\b(?:in|on|above|below)\b|\{|\[|^(?:ss?|sections?)\.? \d|^(?:no|the (?:use|purpose)s?)\b|__/i.test(
          words,
        )
      )
        return [];
      return [
        {
          quotes: [quoteOf(provision)],
          stated:
            words.length <= LONGEST_USE && !words.endsWith(':')
              ? { value: words.toLowerCase(), words }
              : undefined,
        },
      ];
    },
  );
  return settle(document, {
    statements,
    subject: SUBJECTS.use,
  });
});

function useIn(document: Document, provision: Provision): string | undefined {
  const { text, entry, headings, instrument } = provision;
  const lead = USED_FOR.exec(text);
  const isOnUse =
    /\b(?:uses?|purposes?|business|premises)\b/i.test(entry?.label ?? headings.join(' ')) ||
    headings.length === 0;
  const isLabelled =
    entry &&
    USE_LABEL.test(plainName(entry.label)) &&
    provision.start <= entry.value.start &&
    entry.value.start < provision.end;
  const value = isLabelled
    ? textOf(document, { start: entry.value.start, end: provision.end })
    : undefined;
  if (
    paperOf(instrument) !== instrument ||
    !isOnUse ||
    /\b(?:represents|not)\b/i.test(text.slice(0, lead?.index ?? 0)) ||
    /^\d+$/.test(value ?? '')
  )
    return undefined;
  const words = lead
    ? text.slice(lead.index + lead[0].length)
    : /\b(?:shall|will|may|agrees|is|are)\b|\t/.test(value ?? '')
      ? undefined
      : value;
  return words?.replace(
    /(?:,? and (?:for )?no(?:thing)? (?:other|else)| ?\((?:the )?["“]|,? and shall\b).*|[.;]$/is,
    '',
  );
}
