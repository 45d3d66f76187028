import type { Document } from '../document/document';
import type { WordView } from '../document/word/view';
import type { IssuesReport } from '../drafting/redline/issues-file';
import type { Redline } from '../drafting/redline/redline';
import type { Quote, Verification } from '../evidence/evidence';
import { checkQuestion } from '../input/limits';
import type { Providers } from '../model/provider';
import type { Usage } from '../model/usage';
import { createEngine } from '../review/create-engine';
import type { EnteredDates, KeyDate } from '../review/dates/key-date';
import type { AskOptions, EngineChoice } from '../review/engine';
import type { ExampleResult } from '../review/examples';
import type { Outline } from '../review/lookups/outline';
import type { Inconsistency } from '../review/proofread/proofread';
import type { Answer, Verdict } from '../review/results';
import type { StoredAnswer, StoredVerdict } from '../review/stored-results';
import type { Pack } from '../rules/pack';
import type { Rule, RuleExample } from '../rules/rule';
import type { CallOptions } from '../runtime/worker-protocol';
import type { Passage } from '../search/passage';
import type { CompareRequest, Comparison } from './compare';
import type { DraftCalls, IssuesList, IssuesRequest, RedlineRequest } from './drafts';
import type { TextSearchResult, TextSearch, ClauseOrPage } from './excerpt';
import type { Family, SourceFile } from './family';
import { describeFile, type FileSummary } from './file-summary';
import { Library, type OpenProgress } from './library';
import type { SupersededWords } from './superseded';

/** `activity` is what an engine is doing, in a few words. */
type ServiceProgress = OpenProgress | { activity: string };

type Call<Request, Result, Progress = OpenProgress> = (
  request: Request,
  options?: CallOptions<Progress>,
) => Promise<Result>;

interface OpenedFamily {
  /** Changes with any of the files. A lease alone has its own. */
  hash: string;
  files: FileSummary[];
}

export interface SearchResult {
  query: string;
  passages: Passage[];
}

interface EngineRequest {
  family: Family;
  engine: EngineChoice;
  /** Ask afresh, even where the cache holds a result. */
  fresh?: boolean;
}

type AskRequest = EngineRequest & { question: string } & Pick<AskOptions, 'history' | 'selection'>;

/**
 * What every front end calls. Requests and results are plain data, so it is the same here and in a
 * worker. A file that cannot be read throws an `InputError`; an engine's failure is a result.
 */
export interface Service {
  /** Reads the files, and says how that went. The other calls need no `open` before them. */
  open: Call<{ family: Family }, OpenedFamily>;
  /** One file's text, clauses and boxes, for a viewer. A scan's pages come as they are read. */
  document: Call<{ file: SourceFile }, Document, OpenProgress | { partial: Document }>;
  search: Call<{ family: Family; queries: string[]; limit: number }, SearchResult[]>;
  /** As `search`, but with whole provisions, or with every place of an exact phrase. */
  find: Call<{ family: Family } & TextSearch, TextSearchResult>;
  outline: Call<{ family: Family }, Outline>;
  read: Call<{ family: Family; place: ClauseOrPage }, Passage[]>;
  verify: Call<{ family: Family; quotes: Quote[] }, Verification[]>;
  ask: Call<AskRequest, Answer, ServiceProgress>;
  check: Call<EngineRequest & { rule: Rule }, Verdict, ServiceProgress>;
  /** With `entered`, or else with the dates that the user entered and kept in `workspace`. */
  dates: Call<{ family: Family; entered?: EnteredDates; workspace?: string }, KeyDate[]>;
  proofread: Call<{ family: Family }, Inconsistency[]>;
  superseded: Call<{ family: Family }, SupersededWords[]>;
  compare: Call<CompareRequest, Comparison>;
  /** A Word file as its viewer draws it. */
  wordView: Call<{ file: SourceFile }, WordView>;
  issues: Call<IssuesRequest, IssuesList, { activity: string }>;
  /** The issues list as a Word file. */
  issuesFile: Call<IssuesReport, Uint8Array>;
  /** A proved copy with tracked changes, which the caller writes. */
  redline: Call<RedlineRequest, Redline & { usage: Usage }, { activity: string }>;
  /** Verifies the quotes of stored results again. */
  restore: Call<
    { family: Family; answers: StoredAnswer[]; verdicts: StoredVerdict[] },
    { answers: Answer[]; verdicts: Verdict[] }
  >;
  /** The bundled packs, then the workspace's. */
  packs: Call<{ workspace: string | undefined }, Pack[]>;
  pack: Call<{ reference: string; workspace: string }, Pack>;
  /** A warning where the lease seems to lie outside the pack's scope. */
  scope: Call<{ family: Family; pack: Pack }, string | undefined>;
  /** Checks one of a rule's own examples. */
  example: Call<
    { engine: EngineChoice; rule: Rule; example: RuleExample; vocabulary?: string[] },
    ExampleResult
  >;
}

/** The service in this thread, for a command that runs once. Code is loaded when first called for. */
export function createService(providers?: Providers): Service {
  const library = new Library();
  const drafts = async (): Promise<DraftCalls> =>
    new (await import('./drafts')).DraftCalls(library, providers);
  const reporting = ({ signal, onProgress }: CallOptions<ServiceProgress>): AskOptions => ({
    signal,
    onActivity: (activity) => onProgress?.({ activity }),
  });

  return {
    async open({ family }, options = {}) {
      const { document, parts } = await library.bind(family, options);
      const files = parts.map((part) => describeFile(part.name, part.document));
      return { hash: document.hash, files };
    },
    async document({ file }, options = {}) {
      const onPartial = (partial: Document): void => options.onProgress?.({ partial });
      return (await library.read(file, { ...options, onPartial })).document;
    },
    async search({ family, queries, limit }, options = {}) {
      queries.forEach(checkQuestion);
      const { index } = await library.index(family, options);
      return queries.map((query) => ({ query, passages: index.search(query, limit) }));
    },
    async read({ family, place }, options = {}) {
      const { document } = await library.bind(family, options);
      return (await import('./excerpt')).readPlace(document, place);
    },
    async find({ family, ...lookup }, options = {}) {
      return (await import('./excerpt')).lookUp(await library.index(family, options), lookup);
    },
    async outline({ family }, options = {}) {
      const { document } = await library.bind(family, options);
      return (await import('../review/lookups/outline')).outlineOf(document);
    },
    async verify({ family, quotes }, options = {}) {
      const { verifyQuote } = await import('../evidence/verify');
      const { document } = await library.bind(family, options);
      return quotes.map((quote) => verifyQuote(document, quote));
    },
    async ask({ family, engine: choice, question, ...asking }, options = {}) {
      const engine = await createEngine(choice, providers);
      const subject = await library.index(family, options);
      return engine.ask(subject, question, { ...asking, ...reporting(options) });
    },
    async check({ family, engine: choice, rule, ...checking }, options = {}) {
      const engine = await createEngine(choice, providers);
      const subject = await library.index(family, options);
      return engine.check(subject, rule, { ...checking, ...reporting(options) });
    },
    wordView: async ({ file }, options = {}) => (await drafts()).view(file, options.signal),
    issues: async (request, options = {}) => (await drafts()).issues(request, options),
    issuesFile: async (report) =>
      (await import('../drafting/redline/issues-file')).writeIssuesFile(report),
    redline: async (request, options = {}) => (await drafts()).redline(request, options),
    async dates({ family, entered, workspace }, options = {}) {
      const [{ document, parts }, { keyDatesOf }, { loadEntered }] = await Promise.all([
        library.bind(family, options),
        import('../review/dates/key-dates'),
        import('../review/dates/entered'),
      ]);
      const lease = parts[0]?.document.hash ?? '';
      return keyDatesOf(
        document,
        entered ?? (workspace ? await loadEntered(workspace, lease) : {}),
      );
    },
    async proofread({ family }, options = {}) {
      const { document } = await library.bind(family, options);
      return (await import('../review/proofread/proofread')).proofread(document);
    },
    async superseded({ family }, options = {}) {
      const { document } = await library.bind(family, options);
      return (await import('./superseded')).replacementsIn(document);
    },
    async compare(request, options = {}) {
      return (await import('./compare')).compareFiles(library, request, options);
    },
    async restore({ family, answers, verdicts }, options = {}) {
      const { restoreAnswer, restoreVerdict } = await import('../review/stored-results');
      const { document } = await library.bind(family, options);
      return {
        answers: answers.map((stored) => restoreAnswer(document, stored)),
        verdicts: verdicts.map((stored) => restoreVerdict(document, stored)),
      };
    },
    packs: async ({ workspace }) => (await import('../rules/pack')).listPacks(workspace),
    pack: async ({ reference, workspace }) =>
      (await import('../rules/pack')).loadPack(reference, workspace),
    async scope({ family, pack }, options = {}) {
      const { scopeWarning } = await import('../rules/pack');
      return scopeWarning(pack, (await library.bind(family, options)).document.text);
    },
    async example({ engine, rule, example, vocabulary }, { signal } = {}) {
      const { runExample } = await import('../review/examples');
      return runExample(await createEngine(engine, providers), rule, example, {
        vocabulary,
        signal,
      });
    },
  };
}
