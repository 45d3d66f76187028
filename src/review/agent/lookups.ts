import * as z from 'zod';
import type { Document, Span } from '../../document/document';
import { overlaps } from '../../document/places';
import { sentencesOf } from '../../document/sentences';
import type { ModelTool, ToolCall } from '../../model/provider';
import { count, shorten } from '../../runtime/wording';
import type { IndexedDocument } from '../../search/passage';
import { definitionsOf, readClause, referencesTo } from '../lookups/clauses';
import { findPhrase, provisionsOf, searchProvisions } from '../lookups/search';
import type { Trace } from '../results';
import { fence } from './fence';
import { describeOutline } from './outline';
import { showPassages } from './show-passages';
import { declarationOf, defineTool } from './tools';

export interface LookupResult {
  text: string;
  trace: Trace;
  failed?: boolean;
}

/** What a tool found: passages, best first, and what to say beside them. */
interface Found {
  spans?: Span[];
  note?: string;
  query?: string;
  /** Whether it may take the room of a long reading. */
  isLong?: boolean;
}

interface LookupContext {
  subject: IndexedDocument;
  trace: Trace;
  /** The characters that a long reading may take. */
  room: number;
}

interface LookupTool extends ModelTool {
  run: (input: unknown, context: LookupContext) => Found | undefined;
}

const RESULTS_A_SEARCH = 6;
const HITS_SHOWN = 15;
const ROOM = { short: 5000, long: 12_000 };
/** For a passage's tag, and for what amends it. */
const SHARE_FOR_TEXT = 0.8;
const QUERY_LENGTH = 400;
const NO_SUCH_CLAUSE = 'No clause has this number or heading. See the outline, or search.';

function lookup<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  run: (input: z.output<z.ZodObject<Shape>>, context: LookupContext) => Found,
): LookupTool {
  const tool = defineTool(name, description, shape);
  return {
    ...declarationOf(tool),
    run(given, context) {
      const input = tool.read(given);
      return input && run(input, context);
    },
  };
}

const words = z
  .preprocess(
    (given) => (typeof given === 'number' ? String(given) : given),
    z.string().trim().min(1),
  )
  .overwrite((given) => shorten(given, QUERY_LENGTH));

const TOOLS = [
  lookup(
    'search',
    'Rank passages by a few keywords on one subject.',
    { query: words },
    ({ query }, { subject }) => {
      const { passages, unmatched } = searchProvisions(subject, query, RESULTS_A_SEARCH);
      return { spans: passages, query, note: describeUnmatched(unmatched) };
    },
  ),
  lookup(
    'find_phrase',
    'Count and show the places where exact words stand.',
    { phrase: words },
    ({ phrase }, { subject }) => {
      const hits = findPhrase(subject.document, phrase, HITS_SHOWN);
      return {
        spans: hits.passages,
        query: phrase,
        note: `It stands in ${count(hits.count, 'place')}.`,
      };
    },
  ),
  lookup(
    'read_clause',
    'Read a whole clause: "19.1", "Section 8 of the Summary", "Exhibit B" or a heading.',
    { clause: words },
    ({ clause }, { subject: { document }, room }) => {
      const found = readClause(document, clause);
      const spans = found.map((span) => cutToFit(document, span, room * SHARE_FOR_TEXT));
      const isCut = spans.some(({ end }, at) => end !== found[at]?.end);
      const note = isCut
        ? 'It goes on: read its later sub-clauses, or call neighbours.'
        : undefined;
      return found.length > 0 ? { spans, note, isLong: true } : { note: NO_SUCH_CLAUSE };
    },
  ),
  lookup(
    'neighbours',
    'Read round a passage, and what it refers to.',
    { passage: z.coerce.number().int() },
    ({ passage }, { subject: { document, index }, trace }) => {
      const span = trace.passages[passage - 1];
      if (!span) return { note: 'No passage that you were shown has this id.' };
      return {
        spans: [...provisionsOf(document, index.neighbours(span)), ...index.references(span)],
      };
    },
  ),
  lookup(
    'define',
    "Read a defined term's definitions.",
    { term: words },
    ({ term }, { subject }) => {
      const spans = definitionsOf(subject.document, term);
      return spans.length > 0 ? { spans } : { note: 'No definition was found. Try find_phrase.' };
    },
  ),
  lookup(
    'references',
    'Show what amends, overrides or cites a clause.',
    { clause: words },
    ({ clause }, { subject: { document } }) => {
      const [target] = readClause(document, clause);
      if (!target) return { note: NO_SUCH_CLAUSE };
      const { changes, citations } = referencesTo(document, target);
      const note = `${count(changes.length, 'change')} and ${count(citations.length, 'citation')} name it.`;
      return { spans: [...changes, ...citations], note };
    },
  ),
  lookup('outline', 'List the headings in full.', {}, (_input, { subject, room }) => ({
    note: fence('outline', describeOutline(subject.document, room)),
  })),
];

export const LOOKUP_TOOLS = TOOLS.map(declarationOf);

/** Runs one call, in at most `room` characters. */
export function lookUp(
  subject: IndexedDocument,
  { name, input }: ToolCall,
  trace: Trace,
  room: number,
): LookupResult {
  const tool = TOOLS.find((each) => each.name === name);
  const found = tool?.run(input, { subject, trace, room: Math.min(room, ROOM.long) });
  if (!found) {
    return {
      text: tool ? 'Fill in its field.' : 'That tool is not for this request.',
      trace,
      failed: true,
    };
  }
  const { spans = [], note, query, isLong } = found;
  const allowed = Math.min(room, isLong ? ROOM.long : ROOM.short);
  const { text, passages } = showPassages(subject.document, spans, trace.passages, allowed);
  const repeated = trace.passages.flatMap((seen, at) =>
    spans.some((span) => overlaps(span, seen)) ? at + 1 : [],
  );
  const leftOut = spans.filter((span) => !passages.some((shown) => overlaps(shown, span))).length;
  const lines = [
    note,
    text && `<document>\n${text}\n</document>`,
    repeated.length > 0 && `Shown already: passage ${repeated.join(', ')}.`,
    leftOut > 0 && `${leftOut} more did not fit.`,
    found.spans?.length === 0 && 'Nothing matches.',
  ];
  const queries = query === undefined ? trace.queries : [...trace.queries, query];
  return { text: lines.filter(Boolean).join('\n'), trace: { ...trace, queries, passages } };
}

export function describeUnmatched(unmatched: string[]): string | undefined {
  if (unmatched.length === 0) return undefined;
  return `The search found no form of: ${shorten(unmatched.join(', '), QUERY_LENGTH / 2)}.`;
}

/** Up to the end of the last sentence that fits. */
function cutToFit({ text }: Document, { start, end }: Span, length: number): Span {
  if (end - start <= length) return { start, end };
  const sentences = sentencesOf(text, { start, end: start + Math.floor(length) });
  return { start, end: (sentences.at(-2) ?? sentences[0])?.end ?? start };
}
