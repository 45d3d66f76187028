import type { Document } from '../../document/document';
import type { MessagePart, ModelMessage } from '../../model/provider';
import type { IndexedDocument, Passage } from '../../search/passage';
import { emptyTrace, type Trace } from '../results';
import { withContext } from './context';
import { fence, showPassages, sizeOf } from './fence';
import { outlineOf } from './outline';

export interface Opening {
  message: ModelMessage;
  trace: Trace;
}

const PASSAGES_A_QUERY = 20;
const BEFORE_REFERENCES = 6;
const PASSAGES_FOLLOWED = 2;
/** More passages cost more on every question, and seldom hold what these do not. */
const PASSAGE_ROOM = 7000;

/**
 * The outline, the best passages, then the request, in at most `room` characters. What is the same
 * for every request on a document comes first, so that the prompt cache can hold it.
 */
export function openWithPassages(
  subject: IndexedDocument,
  queries: string[],
  request: string,
  room: number,
): Opening {
  const outline = `<document>\n${fence('outline', outlineOf(subject.document))}`;
  const compose = (passages: string): ModelMessage => ({
    role: 'user',
    parts: [
      { type: 'text', text: outline, cached: true },
      { type: 'text', text: `${passages}\n</document>` },
      { type: 'text', text: request },
    ],
  });
  const left = Math.min(PASSAGE_ROOM, room - sizeOf(compose('')));
  const whole = showPassages([wholeText(subject.document)], [], left);
  const { text, passages } = whole.text
    ? whole
    : showPassages(bestPassages(subject, queries), [], left);
  return { message: compose(text), trace: { ...emptyTrace(), queries, passages } };
}

/** The baseline: all of the text, whatever its length. */
export function openWithWholeDocument(document: Document, request: string): Opening {
  const { text, passages } = showPassages([wholeText(document)], [], Infinity);
  const parts: MessagePart[] = [
    { type: 'text', text: `<document>\n${text}\n</document>`, cached: true },
    { type: 'text', text: request },
  ];
  return { message: { role: 'user', parts }, trace: { ...emptyTrace(), passages } };
}

function wholeText({ text }: Document): Passage {
  return { start: 0, end: text.length, text, clause: 'the whole document', page: 1 };
}

/** Each query's best, then each one's second best; what the very best refer to comes early. */
function bestPassages({ document, index }: IndexedDocument, queries: string[]): Passage[] {
  const rankings = queries.map((query) => index.search(query, PASSAGES_A_QUERY));
  const ranked = Array.from({ length: PASSAGES_A_QUERY }, (_, rank) =>
    rankings.flatMap((ranking) => ranking[rank] ?? []),
  ).flat();
  const referred = ranked
    .slice(0, PASSAGES_FOLLOWED)
    .flatMap((best) => index.references(best).slice(0, PASSAGES_FOLLOWED));
  return [
    ...ranked.slice(0, BEFORE_REFERENCES),
    ...referred,
    ...ranked.slice(BEFORE_REFERENCES),
  ].flatMap((passage) => withContext(document, passage));
}
