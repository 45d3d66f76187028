import type { Document, Span } from '../../document/document';
import { factsOf } from '../../facts/facts';
import type { MessagePart } from '../../model/provider';
import type { IndexedDocument } from '../../search/passage';
import { provisionsOf } from '../lookups/search';
import { unmatchedWords } from '../lookups/subject';
import { emptyTrace, type Trace } from '../results';
import { fence, sizeOf } from './fence';
import { describeUnmatched } from './lookups';
import { describeDocument, describeOutline } from './outline';
import { present, showPassages } from './show-passages';

/** The contract's part of the first message. What every request on it shares is cached. */
export interface OpeningMessage {
  parts: MessagePart[];
  trace: Trace;
}

const PASSAGES_A_QUERY = 20;
const BEFORE_REFERENCES = 6;
const PASSAGES_FOLLOWED = 2;
const OUTLINE_ROOM = 1600;
/** Below this, a long question or a small context has the outline give way to the passages. */
const AMPLE_ROOM = 4500;

/** The outline and the best passages, in at most `room` characters. */
export function openWithPassages(
  subject: IndexedDocument,
  queries: string[],
  room: number,
): OpeningMessage {
  const { document } = subject;
  const outline = describeOutline(document, room < AMPLE_ROOM ? room / 4 : OUTLINE_ROOM);
  const searches = queries.map((query) => ({ query, ...unmatchedWords(subject, query) }));
  const fruitful = searches.filter(({ isInVain }) => !isInVain).map(({ query }) => query);
  const note =
    fruitful.length > 0
      ? undefined
      : describeUnmatched([...new Set(searches.flatMap(({ unmatched }) => unmatched))]);
  const compose = (passages: string): MessagePart[] => [
    { type: 'text', text: `<document>\n${fence('outline', outline)}`, cached: true },
    {
      type: 'text',
      text: `${passages || (note ?? 'Nothing matched the first search.')}\n</document>`,
    },
  ];
  const best = bestPassages(subject, fruitful);
  const { text, passages } = showPassages(document, best, [], room - sizeOf(compose(' ')));
  return { parts: compose(text), trace: { ...emptyTrace(), queries, passages } };
}

/** All of the text, one instrument a passage. */
export function openWithWholeDocument(document: Document): OpeningMessage {
  const instruments = factsOf(document).instruments.toSorted((a, b) => a.start - b.start);
  const spans = instruments.map(({ start }, at) => ({
    start: at === 0 ? 0 : start,
    end: instruments[at + 1]?.start ?? document.text.length,
  }));
  const { text, passages } = present(document, spans, []);
  const whole = `<document>\n${fence('outline', describeDocument(document))}\n${text}\n</document>`;
  return {
    parts: [{ type: 'text', text: whole, cached: true }],
    trace: {
      ...emptyTrace(),
      passages: passages.map((passage, at) => ({
        ...passage,
        clause: instruments.length > 1 ? (instruments[at]?.name ?? '') : 'the whole document',
      })),
    },
  };
}

/** Each query's best, then each one's second best; what the very best refer to comes early. */
function bestPassages({ document, index }: IndexedDocument, queries: string[]): Span[] {
  const rankings = queries.map((query) => index.search(query, PASSAGES_A_QUERY));
  const ranked = Array.from({ length: PASSAGES_A_QUERY }, (_, rank) =>
    rankings.flatMap((ranking) => ranking[rank] ?? []),
  ).flat();
  const referred = ranked
    .slice(0, PASSAGES_FOLLOWED)
    .flatMap((best) => index.references(best).slice(0, PASSAGES_FOLLOWED));
  return provisionsOf(document, [
    ...ranked.slice(0, BEFORE_REFERENCES),
    ...referred,
    ...ranked.slice(BEFORE_REFERENCES),
  ]);
}
