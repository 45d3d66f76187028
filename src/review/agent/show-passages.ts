import type { Document, Span } from '../../document/document';
import { fileAt, overlaps, textOf, wholeWords } from '../../document/places';
import { factsOf } from '../../facts/facts';
import { isOriginal, type Instrument } from '../../facts/instruments/instrument';
import { baseName } from '../../runtime/wording';
import { isPartOfClause, passageAt } from '../lookups/provisions';
import type { Trace } from '../results';
import { fence, sizeOf } from './fence';

export interface ShownPassages {
  /** Empty where there was nothing new that fitted. */
  text: string;
  /** All that the model has now been shown. A passage's id is its place here, counting from 1. */
  passages: Trace['passages'];
}

const LONGEST_CHANGE = 1500;
/** A shorter text, such as "None.", means something new wherever it stands. */
const SHORTEST_REPEAT = 60;
const LONGEST_GAP = 4;

/**
 * Takes the candidates, best first, while there is room, each with what amends it. It shows them in
 * page order, with neighbours joined, and shows no words twice.
 */
export function showPassages(
  document: Document,
  candidates: Span[],
  seen: Trace['passages'],
  room: number,
): ShownPassages {
  const longestId = seen.length + candidates.length;
  const texts = new Set<string>();
  let chosen: Span[] = [];
  const tryAdding = (spans: Span[]): Span[] | undefined => {
    const fresh = spans.flatMap((span) => unseenParts(document, span, seen));
    const joined = join(document, [...chosen, ...fresh]);
    const sizes = joined.map((span) => sizeOf(fencePassage(document, span, longestId)));
    return sizes.reduce((sum, size) => sum + size, 0) <= room ? joined : undefined;
  };
  for (const candidate of candidates) {
    const words = textOf(document, candidate);
    if (texts.has(words) && words.length > SHORTEST_REPEAT && isAlone(document)) continue;
    const withChanges = [candidate, ...changesTo(document, candidate)];
    // Where its changes do not fit, its tag still names them.
    const joined = tryAdding(withChanges) ?? (withChanges.length > 1 && tryAdding([candidate]));
    if (!joined) continue;
    chosen = joined;
    texts.add(words);
  }
  return present(document, chosen, seen);
}

/** Shows the spans as they are. */
export function present(document: Document, spans: Span[], seen: Trace['passages']): ShownPassages {
  const places = spans.map((span) => {
    const { start, end, clause, page } = passageAt(document, span);
    return { start, end, clause, page };
  });
  return {
    text: spans.map((span, at) => fencePassage(document, span, seen.length + at + 1)).join('\n'),
    passages: [...seen, ...places],
  };
}

/** The same words in a later instrument are news. */
function isAlone(document: Document): boolean {
  return factsOf(document).instruments.every((each) => isOriginal(each.attachedTo ?? each));
}

function changesTo(document: Document, span: Span): Span[] {
  return factsOf(document)
    .changesTo(span)
    .map(({ start, end }) =>
      wholeWords(document.text, { start, end: Math.min(end, start + LONGEST_CHANGE) }),
    )
    .filter((change) => change !== undefined);
}

function unseenParts(document: Document, span: Span, seen: Span[]): Span[] {
  const covering = seen.filter((other) => overlaps(other, span)).sort((a, b) => a.start - b.start);
  const parts: Span[] = [];
  let { start } = span;
  for (const other of [...covering, { start: span.end, end: span.end }]) {
    const part = wholeWords(document.text, { start, end: other.start });
    if (part) parts.push(part);
    start = Math.max(start, other.end);
  }
  return parts;
}

function join(document: Document, spans: Span[]): Span[] {
  const facts = factsOf(document);
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    const adjoins =
      last &&
      (start < last.end ||
        (start - last.end <= LONGEST_GAP &&
          document.text.slice(last.end, start).trim() === '' &&
          facts.instrumentAt(last.start) === facts.instrumentAt(start)));
    if (adjoins) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}

function fencePassage(document: Document, span: Span, id: number): string {
  const { clause, page, text } = passageAt(document, span);
  const facts = factsOf(document);
  const instrument = facts.instrumentAt(span.start);
  const changers = facts
    .changesTo(span)
    .filter((change) => !overlaps(change, span))
    .map((change) => change.instrument.name);
  const isWhole = span.start <= instrument.start && instrument.end <= span.end;
  return fence('passage', text, {
    id,
    file: fileNameAt(document, span.start),
    in: isOriginal(instrument) && isAlone(document) ? undefined : describeInstrument(instrument),
    clause: isWhole ? undefined : clause,
    page,
    partial: !isWhole && isPartOfClause(document, span) ? 'true' : undefined,
    changed_by: [...new Set(changers)].join(', '),
  });
}

/** Only where there are several, and without its folder. */
export function fileNameAt(document: Document, offset: number): string | undefined {
  const file = fileAt(document, offset);
  return file && (document.files?.length ?? 0) > 1 ? baseName(file.name) : undefined;
}

/** "First Amendment, 2024-03-01", or "Exhibit B to the First Amendment". */
export function describeInstrument({ name, date, attachedTo }: Instrument): string {
  if (attachedTo) return isOriginal(attachedTo) ? name : `${name} to the ${attachedTo.name}`;
  return date ? `${name}, ${date.iso}` : name;
}
