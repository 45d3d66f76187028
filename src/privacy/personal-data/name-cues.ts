import type { Span } from '../../document/document';
import type { TextAsCells } from './cells';
import { HONORIFIC, OFFICE, PARTY, RELATION } from './words';

const PLURAL = String.raw`(?:\(s\)|/s|s)?`;
const PERSON = String.raw`(?:${PARTY}|${RELATION}|${OFFICE})${PLURAL}`;
const NAME_LABEL = String.raw`(?<!(?:street|business|company|trading|bank|scheme|building|file|user) ?)(?:sur|fore)?name${PLURAL}(?: of (?:the )?\p{L}+| ?\([^()]{1,30}\)| \d)?\)?`;

/** What follows is a name, whatever it is made of. */
const CERTAIN = new RegExp(
  String.raw`(?:\b${HONORIFIC}\.? |/s/ ?|\b${NAME_LABEL}(?::\s*|$)|\b(?:full|first|last|given|family) ${NAME_LABEL} )$`,
  'iu',
);
const BEFORE = new RegExp(
  String.raw`(?:\b(?:${PERSON}|${NAME_LABEL}|attention|attn|contact|signed|signature|by|per|to|from|cc)(?: #?\d)?["”)]{0,2}(?::\s*| [-–] |$)|\b${PERSON}["”]?(?:,| is| are| means) |\b(?:dear|between|signed by|witnessed by|presence of|c/o|undersigned|appeared|namely|called|named|I,|we,|me,):? |\(\d\) |(?:sincerely|faithfully|regards),? ?)$`,
  'iu',
);
/** "Tenant" opens many a term and heading too. */
const AFTER_A_ROLE = new RegExp(String.raw`\b${PERSON} $`, 'iu');
const AFTER = new RegExp(
  String.raw`^(?:,? \(["“']?(?:the |as |hereinafter [^()]{0,24})?["“']?(?:${PERSON}|aged?|born|\d\d?\))|, (?:as |the |an? |his |her )?(?:${PERSON}|individual|aged?|born|minor)\b|,? (?:who|whose|residing|of \d|hereinafter)\b)`,
  'iu',
);

export type NameCue = 'certain' | 'likely' | 'slight';

/** How strongly the words round a span say that it names a person. */
export function cueFor(cells: TextAsCells, { start, end }: Span): NameCue | undefined {
  const cell = cells.at(start);
  const labels = cells.labelsOf(start);
  const fillsCell = start === cell.start && end === cell.end;
  // Under a label, what opens a longer cell is as likely the next label or a sentence.
  const own = start > cell.start || fillsCell ? labels : cell.left ? [cell.left.text] : [];
  // Outside a table, the line above may be an empty box's label.
  const isAdjacent = start > cell.start || cell.left !== undefined || cell.heading !== undefined;
  if (isAdjacent && own.some((label) => CERTAIN.test(label))) return 'certain';
  const isLikely =
    own.some((label) => BEFORE.test(label)) || AFTER.test(cells.text.slice(end, end + 60));
  if (isLikely) return 'likely';
  return own.some((label) => AFTER_A_ROLE.test(label)) ? 'slight' : undefined;
}
