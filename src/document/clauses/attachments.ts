import { asText, type LabelledParagraph } from './entries';

/** The number that a filing gives the whole contract. */
const FILING_NUMBER = /^exhibit \d+(?:\.\d|\(|$)/i;
const NAMES_A_LAW = /^(?:OF|TO) THE (?:\S+ ){0,6}(?:ACT|CODE)\b/i;
const LIST_TITLE = /^(?:list of )?(?:exhibits|schedules|appendices|annex(?:ur)?es|attachments):?$/i;
const SHORTEST_PROSE = 200;
const SHORTEST_CUT_LINE = 60;

/**
 * Takes the label from a paragraph that names an exhibit or an article, and does not start one: an
 * item of a list of exhibits, the end of a sentence, or the whole file's own number.
 */
export function dropMentions(entries: LabelledParagraph[]): LabelledParagraph[] {
  const first = entries.findIndex(
    ({ text, labels: [label] }) =>
      label?.kind === 'decimal' || (text.length > SHORTEST_PROSE && label?.kind !== 'attachment'),
  );
  const body = first < 0 ? entries.length : first;
  return entries.map((entry, at) => {
    const [label] = entry.labels;
    if (label?.kind !== 'attachment' && label?.kind !== 'division') return entry;
    if (endsSentenceAbove(entry, entries[at - 1])) return asText(entry);
    if (label.kind === 'division') return entry;
    const namesFile =
      at < body && (FILING_NUMBER.test(entry.text) || isOverTitle(entries, at, body));
    return namesFile || isListed(entries, at) ? asText(entry) : entry;
  });
}

function endsSentenceAbove(
  { text, labels, isBare, heading }: LabelledParagraph,
  above: LabelledParagraph | undefined,
): boolean {
  const rest = text.slice(labels[0]?.length).trim();
  if (NAMES_A_LAW.test(rest)) return true;
  const isCutOff = !!above && above.text.length > SHORTEST_CUT_LINE && /\p{L},?$/u.test(above.text);
  return isCutOff && !above.isBare && !isBare && !heading;
}

/** A lease that was once attached to another contract keeps that letter above its own title. */
function isOverTitle(entries: LabelledParagraph[], at: number, body: number): boolean {
  const opening = entries.slice(at, body + 1);
  return opening.some(({ text }) => /^this (?:\S+ ){0,4}(?:lease|agreement)\b/i.test(text));
}

/** Exhibits have something in them, or a page each. */
function isListed(entries: LabelledParagraph[], at: number): boolean {
  const [above, entry, below] = [entries[at - 1], entries[at], entries[at + 1]];
  const isSibling = (other: LabelledParagraph | undefined): boolean =>
    other?.labels[0]?.kind === 'attachment' && other.page === entry?.page && hasTitle(other);
  if (!entry || !hasTitle(entry)) return false;
  const isLedIn =
    !!above && above.page === entry.page && (LIST_TITLE.test(above.text) || isLeadIn(above));
  // The last of a list may be followed at once by the first exhibit itself.
  const follows = isSibling(above) && !startsAgain(entries, at);
  return isLedIn || follows || isSibling(below);
}

function isLeadIn({ leadsIn, text }: LabelledParagraph): boolean {
  return leadsIn && /\b(?:attach|annex|exhibits|schedules|incorporated)/i.test(text);
}

function hasTitle({ text, labels }: LabelledParagraph): boolean {
  return text.length > (labels[0]?.length ?? 0);
}

function startsAgain(entries: LabelledParagraph[], at: number): boolean {
  const number = entries[at]?.labels[0]?.number;
  for (let back = at - 1; entries[back]?.labels[0]?.kind === 'attachment'; back--) {
    if (entries[back]?.labels[0]?.number === number) return true;
  }
  return false;
}
