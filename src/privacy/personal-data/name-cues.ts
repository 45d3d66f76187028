/** Where a contract names a person. Each pattern's group `value` is the name, or a list of them. */

import type { Span } from '../../document/document';
import { cellsUnder } from './columns';
import { BUSINESS, OFFICE, PARTY, RELATION } from './words';

const WORD = String.raw`(?:St\. )?\p{Lu}(?:\.(?:\p{Lu}\.){0,3}|[\p{L}\p{M}]*(?:['’-][\p{L}\p{M}]{2,})*)`;
const PARTICLE = `(?:van|von|de[rnl]?|d[aiu]|dos|l[ae]|te[rn]?|bin|binte?|binti|ibn|[ae]l|ap|[sd]/o|['’]t)`;
const NICKNAME = String.raw`["“]\p{Lu}\p{Ll}+["”]`;
const NAME = String.raw`${WORD}(?: (?:${PARTICLE} |${NICKNAME} ){0,2}(?:[ae]l-|d['’])?${WORD}){0,5}`;
const WORD_START = String.raw`(?<![\p{L}\p{M}'’-])`;
const NAMES = String.raw`${WORD_START}(?<value>${NAME}(?:(?:,? and |[,;] | & )${NAME}){0,5})`;
const HONORIFIC = String.raw`\b(?:M(?:rs?|s|x|iss|RS?|S|ISS)|Dr|Prof|Mdm|Rev|Sir|Dame)\.? `;
const PLURAL = String.raw`(?:\([sS]\)|/s|[sS])?`;
const ROLE = String.raw`(?:${PARTY}|${RELATION}|Attention|Attn|By|Witness)${PLURAL}(?: #?\d)?["”)]{0,2}`;
const NAME_LABEL = String.raw`(?:[Nn]ame|NAME)${PLURAL}(?: (?:of (?:the )?\p{L}+|\([^()\n]{1,30}\)))?`;
const STATUS = String.raw`(?:an individual|an? (?:single|married|unmarried) \p{L}+|husband and wife|jointly and severally)`;
const CELL_END = String.raw`(?=[\t\n;]|$)`;

const cue = (pattern: string): RegExp => new RegExp(pattern, 'dgmu');

/** A name after an honorific needs no other sign. */
export const AFTER_HONORIFIC = cue(`${HONORIFIC}(?<value>${NAME})`);

/** What fills a form's box for a name is one, whatever it is made of. */
export const IN_A_FORM = cue(
  String.raw`\b[Ff]ull [Nn]ame${PLURAL}(?:[^\t\n]{0,16}\t|:? )(?<value>${NAME})(?<!${BUSINESS})${CELL_END}`,
);

/** Where a single word is enough. */
export const PART_OF_A_NAME = cue(
  String.raw`\b(?:(?:(?:[Ll]ast|[Ff]irst|[Ff]amily|[Gg]iven|[Mm]iddle) [Nn]|Surn|Foren)ame${PLURAL}(?::\s|[ \t])|^Dear (?!${HONORIFIC}))(?=${NAMES})`,
);

export const SURNAME_FIRST = cue(
  String.raw`(?:\b(?:${NAME_LABEL}|${ROLE})(?::\s|\t)|^|\t)(?<value>(?:${PARTICLE} ){0,2}${WORD}, ${NAME})${CELL_END}`,
);

/** Any run of capitalised words, from each of them. */
export const ANYWHERE = cue(String.raw`${WORD_START}(?=\p{Lu})(?=(?<value>${NAME}))`);

export const CUES = [
  // After a label we only look ahead, because the capitals may run on into the next label.
  String.raw`\b${ROLE}(?:(?: is| are| means| (?:shall|will) be):?\s|:\s{1,3}|\t| [-–] )(?=${NAMES})`,
  String.raw`^[\d.() ]{0,8}(?:The |THE )?${ROLE}[.\n]\s?${NAMES}(?=[.,\n]|$)`,
  String.raw`\b(?:${NAME_LABEL}|(?:(?:Docu)?[Ss]igned|SIGNED)(?: (?:as a deed )?by)?|Dear|presence of|(?:[Ww]itnessed|[Pp]repared|delivered) by|undersigned|c/o|personally appeared|Before me,):?\s{1,3}(?=${NAMES})`,
  String.raw`(?:\b(?:between|BETWEEN):?\s(?:\(1\)\s)?|/s/ ?|\(2\)\s)${NAMES}`,
  String.raw`${NAMES}(?:,? (?:(?:both |all )?of|whose|who|residing at|${STATUS})[^()\n]{0,120}?)?,? \([^()\n]{0,40}?${PARTY}s?["”']?\)`,
  String.raw`${NAMES}, (?:as (?:the )?${PARTY}|part(?:y|ies) of the|(?:as )?(?:\p{Lu}\p{Ll}+ )?${OFFICE}\b|${STATUS})`,
  String.raw`${NAMES},? (?:herein(?:after)? )?(?:called|referred to as) (?:the )?["“]?${PARTY}`,
  String.raw`\band ${NAMES}, ${PARTY}s?[.,;]`,
  String.raw`(?:\bI|\bWe|\b[Tt]he ${PARTY}s?|\b${RELATION}|\b(?=\p{Ll})${OFFICE}), ${NAMES}(?=[.,\n]|$)`,
  String.raw`\b(?:lease|let|rent)s (?:the \p{L}+ )?to ${NAMES}`,
  String.raw`\b(?:[Hh]is|[Hh]er|[Tt]heir|[Mm]y|\p{L}+['’]s) (?:${RELATION}|partner) ${NAMES}`,
  String.raw`${NAMES}(?: \(|, )(?:aged? \d|born |a minor|${RELATION}[,)])`,
  // A deed's cover.
  String.raw`^${NAMES} \(\d\)$`,
  // A signature block: names in one row and their roles in the next, or a name under the line.
  String.raw`(?<=^|\t)${NAMES}(?=(?:\t[^\n]{0,60})?\s${PARTY}\s{1,3}Date\b)`,
  String.raw`(?:[._…]{5}|\b(?:Yours \p{L}+ly|Sincerely|[Rr]egards),?)\s${NAMES}${CELL_END}`,
].map(cue);

const COLUMN_OF_NAMES = new RegExp(
  String.raw`^(?!Street|Business|Company|Trad)(?:(?:\p{L}+(?:['’]s)? ){0,2}${NAME_LABEL}|${PARTY}${PLURAL}|Child)$`,
  'u',
);
const ONE_NAME = new RegExp(`^${NAME}$`, 'u');

/** The cells of a table that stand under a heading such as "Name" or "Occupant". */
export function cellsOfNames(text: string): Span[] {
  return cellsUnder(text, COLUMN_OF_NAMES, ONE_NAME);
}
