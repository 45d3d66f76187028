import { asText, type LabelledParagraph } from './entries';

const TITLE =
  /\bamendment\b|\b(?:agreement|(?:sub)?lease|guarant(?:y|ee)|assignment|consent|deed|contract|licen[cs]e|tenancy)(?: \(.*\))?$|^(?:guaranty|assignment|consent|deed) (?:of|to)\b/i;
const PREAMBLE =
  /^(?:this|the) .{0,200}?\b(?:made|entered into|dated|executed|effective|by and (?:between|among))\b/i;
const AMENDMENT = /^(?!form of).*\bamendment\b/i;
const TITLE_LINES = 4;
const SHORTEST_PROSE = 120;

const RECITALS = /^(?:recitals?|background|preamble|whereas|witnesseth(?:that)?)$/i;
const OPERATIVE = /^now,? (?:therefore|it is|this)\b|\b(?:agree|agreed) as follows:$/i;
const TESTIMONIUM =
  /^(?:(?:in )?(?:witness|testimony) whereof|as witness|executed (?:as|by|on|this)|signed (?:by|as|and|for|on)|the parties (?:\S+ ){0,12}have (?:duly )?(?:signed|executed))\b/i;
const SIGNING_LINE =
  /(?:^|\t)(?:By ?:|Per:|Sign(?:ed|ature)?:|(?:\S+ ){0,2}Signature\b[:\s]*_)|\/s\//;
const ON_SIGNING = /\bsign(?:ature|ing|ed)|\bexecution$/i;
const MOST_CAPTIONS = 5;
const LONGEST_CAPTION = 110;

/** Marks where each paper of a file starts, where its recitals end, and where it is signed. */
export function markPapers(entries: LabelledParagraph[]): LabelledParagraph[] {
  const body = entries.findIndex(isProse);
  const marked = entries.map((entry, at): LabelledParagraph => {
    if (entry.labels.length > 0 || entry.isContents) return entry;
    if (entry.isBare && TITLE.test(entry.heading) && (at < body || hasPreamble(entries, at))) {
      return { ...entry, role: namesAttachment(entries, at) ? undefined : 'title' };
    }
    if (RECITALS.test(entry.heading.replaceAll(' ', ''))) return asRecitals(entry, entries[at + 1]);
    return OPERATIVE.test(entry.text) ? { ...entry, role: 'operative' } : entry;
  });
  for (let at = 0; at < marked.length; at++) {
    const start = signingAt(marked, at);
    if (start !== undefined) at = markSignatures(marked, start, at);
  }
  return marked;
}

function isProse({ text, isRow }: LabelledParagraph): boolean {
  return text.length > SHORTEST_PROSE && !isRow;
}

function hasPreamble(entries: LabelledParagraph[], at: number): boolean {
  const next = entries.slice(at + 1, at + 1 + TITLE_LINES).find(({ isBare }) => !isBare);
  return !!next && next.labels.length === 0 && PREAMBLE.test(next.text);
}

/** An exhibit may be a form of agreement. An amendment on a later page follows an exhibit's picture. */
function namesAttachment(entries: LabelledParagraph[], at: number): boolean {
  const title = entries[at];
  const above = entries
    .slice(Math.max(0, at - TITLE_LINES), at)
    .findLast((entry) => entry.labels.length > 0 || isProse(entry));
  if (!title || above?.labels[0]?.kind !== 'attachment') return false;
  return above.page === title.page || !AMENDMENT.test(title.heading);
}

/** "WHEREAS" is no name for a clause, and "WITNESSETH" may open the terms themselves. */
function asRecitals(
  entry: LabelledParagraph,
  next: LabelledParagraph | undefined,
): LabelledParagraph {
  const word = entry.heading.replaceAll(' ', '');
  if (!entry.isBare) return /^w/i.test(word) ? asText(entry) : entry;
  const recites = /^whereas/i.test(word) || /^(?:whereas|\(?A[.)])/i.test(next?.text ?? '');
  if (/^w/i.test(word) && !recites) return asText(entry);
  return { ...entry, role: 'recitals', heading: /^w/i.test(word) ? 'Recitals' : word };
}

/** Where the signatures start, if they do with this paragraph or with the captions just above it. */
function signingAt(entries: LabelledParagraph[], at: number): number | undefined {
  const entry = entries[at];
  if (!entry || entry.labels.length > 0 || entry.isContents) return undefined;
  const isTestimonium = TESTIMONIUM.test(entry.text);
  if (!isTestimonium && (isProse(entry) || !SIGNING_LINE.test(entry.text))) return undefined;
  let start = at;
  while (!isTestimonium && at - start < MOST_CAPTIONS && isCaption(entries[start - 1])) start--;
  const own = entries[start - 1];
  return own?.labels[0] && ON_SIGNING.test(own.heading) ? undefined : start;
}

function isCaption(entry: LabelledParagraph | undefined): boolean {
  if (!entry || entry.labels.length > 0 || entry.role || entry.isContents) return false;
  return entry.text.length < LONGEST_CAPTION && !/\p{Ll}{4}\.$|\p{Sc} ?\d/u.test(entry.text);
}

/** Returns the index of the last paragraph of the signatures. */
function markSignatures(entries: LabelledParagraph[], start: number, from: number): number {
  let last = from;
  while (last + 1 < entries.length && !startsSomething(entries, last + 1)) last++;
  for (let at = start; at <= last; at++) {
    const entry = entries[at];
    if (entry) entries[at] = { ...asText(entry), role: 'signatures' };
  }
  return last;
}

function startsSomething(entries: LabelledParagraph[], at: number): boolean {
  const [above, entry, next] = [entries[at - 1], entries[at], entries[at + 1]];
  if (!entry || entry.isContents || entry.role === 'title') return true;
  const [label] = entry.labels;
  if (label) return !/^\p{Lu}$/u.test(label.number) || isProse(entry);
  if (TESTIMONIUM.test(entry.text) || SIGNING_LINE.test(entry.text)) return false;
  if (isProse(entry)) return true;
  const opensPage = entry.page !== above?.page && !entry.text.endsWith(':');
  return entry.isBare && !!next && (opensPage || isProse(next) || next.labels.length > 0);
}
