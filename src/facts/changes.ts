import type { Document, Span } from '../document/document';
import { clausesAt, overlaps, textOf } from '../document/places';
import { citedBy } from './cited-clauses';
import { instrumentAt } from './instruments/find-instruments';
import type { Instrument } from './instruments/instrument';
import { canAmend, isLater } from './instruments/order';
import { remember } from './remember';
import { entriesOf } from './text/entries';
import { contains, linesOf, within } from './text/lines';
import { provisionsOf, type Provision } from './text/provisions';

/** Words that change earlier words. The span is the instruction with the wording that it brings. */
export interface Change extends Span {
  instrument: Instrument;
  /** `amend` is any change that is none of the others. */
  action: 'replace' | 'delete' | 'add' | 'amend';
  /** The earlier text that it changes, as narrowly as it says. Empty where that is not here. */
  targets: Span[];
  /** The new wording, where it is set out after the instruction. */
  wording: Span | undefined;
  /** Whether the targets are wholly gone, so that only the new wording counts. */
  supersedes: boolean;
}

const DELETED =
  'deleted|stricken|struck(?: out)?|removed|omitted|void(?:ed)?|cancell?ed|terminated';
const REPLACED = 'replaced|restated|superseded|substituted';
const CHANGED = `${DELETED}|${REPLACED}|amended|modified|varied|revised|changed|overridden|supplemented|added|inserted|increased|reduced|extended|shortened|raised|lowered|waived`;
const INSTRUCTION = new RegExp(
  String.raw`\b(?:is|are|(?:shall|will) be),? (?:(?:hereby|further|now|each|deemed|to be),? )*(?:${CHANGED})\b|\b(?:no longer appl|(?:shall|now) reads?\b|(?:does|do|shall) not apply(?=[,.;])|of no further force)|\b(?:is|are) (?:null and )?void\b|\b(?:in (?:lieu|place) of|instead of) the \w+ (?:\w+ ){0,2}in (?:clause|section|paragraph|the lease)|\b(?:replaces|supersedes|overrides|amends|varies|delete|strike|disregard) (?:\w+ ){0,2}(?:clause|section|paragraph|article)\b`,
  'i',
);
const DESPITE =
  /\b(?:notwithstanding|despite|regardless of) (?:\w+ ){0,6}(?:clause|section|paragraph|article) \w/i;
const IS_CONDITIONAL =
  /\b(?:if|unless|in the event|in which (?:case|event)|to the extent|may|upon)\b/i;
const IN_PART =
  /\b(?:sentences?|words?|phrase|references?|table|schedule in|amount|figure|(?:first|second|third|last|final) (?:\w+ )?paragraph|subparagraph|therefrom|revising)\b|\d\.[A-Z]\b/i;
const FOR_A_TIME =
  /\b(?:from and after|for all periods|effective|commencing|with effect from|during|until|from \w+ \d)/i;
const SWAPPED_WORDS = /[“"]([^“”"]{2,120}?)[,.]?[”"](?= (?:is|are|shall be|and|with)\b)/;
const DEFINITION = /\bdefinition of [“"‘]?(\p{Lu}[\p{L}’']*(?: \p{Lu}[\p{L}’']*)*)/u;
const LEAVES_ALONE =
  /\b(?:(?:is|are|be) (?:not (?:\w+ )?|un)(?:affected|altered|changed|amended|modified|varied)|no effect on|nothing (?:here|in this)\w* (?:\w+ ){0,2}(?:alters|affects|changes|varies)|(?:stays?|remains?|continues?) (?:as (?:it is|they are)|the same|unchanged)|(?:forward|over) unchanged|not (?:operate|take effect) as|do not intend|no (?:additional|further) (?:security )?deposit)\b/i;
const BUT_FOR =
  /\b(?:but|save|except|apart from|other than)\b.*\d|\b(?:until|till|through|for now)\b/i;

/** Every change that the document makes to its own earlier words, in the order of the text. */
export const changesOf = remember((document: Document): Change[] => {
  const changes: Change[] = [];
  let earlier: Change[] = [];
  for (const provision of provisionsOf(document)) {
    if (provision.isRecital || provision.start < (changes.at(-1)?.end ?? 0)) continue;
    const change = readChange(document, provision);
    if (!change) continue;
    // What replaced a clause is that clause from then on.
    if (changes.at(-1)?.instrument !== change.instrument) earlier = [...changes];
    const chained = earlier
      .filter(({ targets }) =>
        targets.some((old) => change.targets.some((target) => overlaps(old, target))),
      )
      .flatMap(({ wording }) => wording ?? []);
    changes.push({
      ...change,
      targets: [
        ...change.targets,
        ...(change.targets.every((target) => isWholeClause(document, target)) ? chained : []),
      ],
    });
  }
  return changes;
});

/** The later provisions that change, by pointing at it, any of the words in `span`. */
export function changesTo(document: Document, span: Span): Change[] {
  return changesOf(document).filter(({ targets }) =>
    targets.some((target) => overlaps(target, span)),
  );
}

/** The change that has wholly replaced or deleted `span`, if one has. */
export function supersederOf(document: Document, span: Span): Change | undefined {
  return changesOf(document).find(
    ({ supersedes, targets }) => supersedes && targets.some((target) => contains(target, span)),
  );
}

export function leavesAlone(text: string): boolean {
  const rest = text.replace(LEAVES_ALONE, '');
  return (
    rest !== text && !INSTRUCTION.test(rest) && !BUT_FOR.test(text.slice(text.search(LEAVES_ALONE)))
  );
}

export function ordersChange(text: string): boolean {
  return INSTRUCTION.test(text);
}

function readChange(document: Document, provision: Provision): Change | undefined {
  const { text, instrument } = provision;
  const verb = INSTRUCTION.exec(text) ?? (canAmend(instrument) ? DESPITE.exec(text) : null);
  if (!verb || leavesAlone(text)) return undefined;
  const wording = wordingAfter(document, provision);
  const instruction = text.slice(0, wording ? wording.start - provision.start : undefined);
  // An original's own cross-references say what would happen; only a plain order changes it.
  const isOwn = !canAmend(instrument);
  if (
    isOwn &&
    (IS_CONDITIONAL.test(text.slice(0, verb.index)) || /^(?:shall|will) be/.test(verb[0]))
  )
    return undefined;
  const cited = citedBy(
    document,
    provision,
    isOwn ? text.slice(0, verb.index + verb[0].length + 8) : instruction,
  );
  const defined = definitionNamed(document, provision, instruction);
  if (isOwn && cited.length === 0) return undefined;
  const clauses = defined.length > 0 ? defined : cited;
  const swapped = wordsSwapped(document, instruction, clauses);
  const says = (verbs: string): boolean =>
    new RegExp(String.raw`\b(?:${verbs})`, 'i').test(instruction);
  const action =
    says(`${REPLACED}|replac|substitut|to read|shall read|in (?:lieu|its place)`) || swapped
      ? 'replace'
      : says(`${DELETED}|no further force|no longer`)
        ? 'delete'
        : says('add|insert|supplemented')
          ? 'add'
          : 'amend';
  const isWhole = !!swapped || !IN_PART.test(instruction);
  const supersedes =
    (action === 'replace' || action === 'delete') &&
    isWhole &&
    !IS_CONDITIONAL.test(instruction) &&
    !(FOR_A_TIME.test(instruction) && /\b(?:during|until|periods?)\b/i.test(instruction));
  return {
    start: provision.start,
    end: Math.max(provision.end, wording?.end ?? 0),
    instrument,
    action,
    targets: swapped ? [swapped] : clauses,
    wording,
    supersedes,
  };
}

/** What follows a colon: the rest of the paragraph, or else the quotation or table under it. */
function wordingAfter(document: Document, provision: Provision): Span | undefined {
  const verb = provision.text.search(INSTRUCTION);
  const colon = verb >= 0 && /:(?:\s|$)/.exec(provision.text.slice(verb));
  if (!colon) return undefined;
  const start = provision.start + verb + colon.index + 2;
  const [first, ...others] = within(linesOf(document), {
    start: document.text.lastIndexOf('\n', start - 1) + 1,
    end: provision.instrument.end,
  });
  if (!first || (first.start >= start && INSTRUCTION.test(first.text) && !/^[“"]/.test(first.text)))
    return undefined;
  let { end } = first;
  for (const line of others) {
    const sofar = document.text.slice(start, end);
    const isOpen = /^[“"]/.test(sofar) && !/[”"]\W?$/.test(sofar) && !INSTRUCTION.test(line.text);
    if (!isOpen && !sofar.endsWith(':') && !(line.text.includes('\t') && /\d/.test(line.text)))
      break;
    end = line.end;
  }
  return { start, end };
}

function definitionNamed(
  document: Document,
  { instrument }: Provision,
  instruction: string,
): Span[] {
  const term = DEFINITION.exec(instruction)?.[1]?.toLowerCase();
  if (!term) return [];
  return entriesOf(document)
    .filter(
      ({ label, start }) =>
        label.toLowerCase() === term &&
        isLater(document, instrument, instrumentAt(document, start)),
    )
    .map(({ start, end }) => ({ start, end }));
}

/** Where `the words “X” are changed to “Y”` finds its X. */
function wordsSwapped(document: Document, instruction: string, clauses: Span[]): Span | undefined {
  const words = SWAPPED_WORDS.exec(instruction)?.[1];
  const clause = words ? clauses.find((each) => textOf(document, each).includes(words)) : undefined;
  if (!words || !clause || DEFINITION.exec(instruction)?.[1] === words) return undefined;
  const start = clause.start + textOf(document, clause).indexOf(words);
  return { start, end: start + words.length };
}

function isWholeClause(document: Document, { start }: Span): boolean {
  return clausesAt(document, start)[0]?.start === start;
}
