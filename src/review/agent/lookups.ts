import type { ToolCall } from '../../model/provider';
import { shorten } from '../../runtime/wording';
import type { IndexedDocument, Passage } from '../../search/passage';
import type { Trace } from '../results';
import { withContext } from './context';
import { idOf, showPassages } from './fence';
import { NEIGHBOURS, neighboursInput, SEARCH, searchInput } from './tools';

export interface Lookup {
  text: string;
  trace: Trace;
  failed?: boolean;
}

const RESULTS_A_SEARCH = 6;
const RESULT_ROOM = 5000;
const QUERY_LENGTH = 400;

/** Runs a call of `search` or `neighbours`. A passage is never sent twice. */
export function lookUp(
  { document, index }: IndexedDocument,
  { name, input }: ToolCall,
  trace: Trace,
): Lookup {
  const refuse = (text: string): Lookup => ({ text, trace, failed: true });
  if (name === SEARCH.name) {
    const given = searchInput.safeParse(input).data?.query;
    if (given === undefined) return refuse('Give a query.');
    const query = shorten(given, QUERY_LENGTH);
    const queries = [...trace.queries, query];
    const found = index
      .search(query, RESULTS_A_SEARCH)
      .flatMap((passage) => withContext(document, passage));
    return present(found, { ...trace, queries });
  }
  if (name === NEIGHBOURS.name) {
    const passage = trace.passages[(neighboursInput.safeParse(input).data?.passage ?? 0) - 1];
    if (!passage) return refuse('No passage that you were shown has this id.');
    return present([...index.neighbours(passage), ...index.references(passage)], trace);
  }
  return refuse('There is no such tool.');
}

function present(found: Passage[], trace: Trace): Lookup {
  const { text, passages } = showPassages(found, trace.passages, RESULT_ROOM);
  const repeated = new Set(
    found.map((passage) => idOf(passage, trace.passages)).filter((id) => id > 0),
  );
  const parts = [
    ...(text ? [`<document>\n${text}\n</document>`] : []),
    ...(repeated.size > 0 ? [`Shown already: passage ${[...repeated].join(', ')}.`] : []),
  ];
  return { text: parts.join('\n') || 'Nothing was found.', trace: { ...trace, passages } };
}
