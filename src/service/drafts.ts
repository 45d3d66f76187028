import pLimit from 'p-limit';
import { isWordDocument } from '../document/formats';
import { viewOf, type WordView } from '../document/word/view';
import { WordPackage } from '../document/word/package';
import type { Issue } from '../drafting/redline/issue';
import { listIssues, type CheckedRule } from '../drafting/redline/list-issues';
import { makeRedline, type Redline, type RedlineOrder } from '../drafting/redline/redline';
import { readBytes } from '../input/files';
import { LIMITS } from '../input/limits';
import { lazily } from '../model/connect';
import type { Providers } from '../model/provider';
import { addUsage, noUsage, type Usage } from '../model/usage';
import { createEngine } from '../review/create-engine';
import { draftEdit } from '../review/edits/draft-edit';
import { concurrencyOf, usesModel, type EngineChoice } from '../review/engine';
import type { Verdict } from '../review/results';
import type { Rule } from '../rules/rule';
import { InputError, messageOf } from '../runtime/errors';
import type { CallOptions } from '../runtime/worker-protocol';
import { indexDocument } from '../search/index-document';
import type { IndexedDocument } from '../search/passage';
import { hashContent } from '../store/hash';
import type { SourceFile } from './family';
import type { Library } from './library';

/** A draft is one file: a redline has no later instruments. */
interface DraftRequest {
  file: SourceFile;
  vocabulary?: string[];
  engine: EngineChoice;
}

export type IssuesRequest = DraftRequest & { rules: Rule[] };
/** `hash` is that of the issues list, whose places hold for no other version of the file. */
export type RedlineRequest = DraftRequest & RedlineOrder & { hash: string };

export interface IssuesList {
  hash: string;
  issues: Issue[];
  canRedline: boolean;
  usage: Usage;
}

type Options = CallOptions<{ activity: string }>;

/** The service's calls on a draft under negotiation. */
export class DraftCalls {
  constructor(
    private readonly library: Library,
    private readonly providers: Providers | undefined,
  ) {}

  async view(file: SourceFile, signal: AbortSignal | undefined): Promise<WordView> {
    const bytes = await this.wordBytes(file, signal);
    return viewOf(new WordPackage(file.name, bytes), hashContent(bytes));
  }

  async issues(request: IssuesRequest, options: Options): Promise<IssuesList> {
    const { file, vocabulary, engine, rules } = request;
    const { signal, onProgress } = options;
    const subject = await this.library.index({ files: [file], vocabulary }, { signal });
    const { document } = subject;
    const results = await this.checkAll(subject, engine, rules, options);
    const usages = results.map(({ verdict }) => verdict.usage);
    const provider = lazily(engine, this.providers);
    for (const result of usesModel(engine) ? results : []) {
      const { rule, verdict } = result;
      if (verdict.verdict !== 'fail' || verdict.offending) continue;
      onProgress?.({ activity: `Drafting an edit for ${rule.title}` });
      try {
        const subject = { document, rule, offending: verdict.evidence[0] };
        const drafting = await draftEdit(await provider(), subject, signal);
        result.drafted = drafting.edit;
        usages.push(...drafting.usages);
      } catch (error) {
        signal?.throwIfAborted();
        verdict.warnings.push(`The model drafted no edit. ${messageOf(error)}`);
      }
    }
    return {
      hash: document.hash,
      issues: listIssues(document, results),
      canRedline: isWordDocument(document),
      usage: usages.reduce(addUsage, noUsage(engine.model)),
    };
  }

  async redline(request: RedlineRequest, options: Options): Promise<Redline & { usage: Usage }> {
    const { file, vocabulary, engine, rules, hash } = request;
    const { signal } = options;
    const bytes = await this.wordBytes(file, signal);
    if (hashContent(bytes) !== hash) {
      throw new InputError(
        file.name,
        'it has changed since its issues were listed. List them again.',
      );
    }
    let usage = noUsage(engine.model);
    const redline = await makeRedline(
      file.name,
      bytes,
      request,
      async (document): Promise<Verdict[]> => {
        const subject = await indexDocument(document, { vocabulary, signal });
        const verdicts = (await this.checkAll(subject, engine, rules, options)).map(
          ({ verdict }) => verdict,
        );
        usage = verdicts.map((verdict) => verdict.usage).reduce(addUsage, usage);
        return verdicts;
      },
    );
    return { ...redline, usage };
  }

  private async checkAll(
    subject: IndexedDocument,
    choice: EngineChoice,
    rules: Rule[],
    { signal, onProgress }: Options,
  ): Promise<CheckedRule[]> {
    const engine = await createEngine(choice, this.providers);
    const results = await pLimit(concurrencyOf(choice)).map(rules, async (rule) => {
      onProgress?.({ activity: `Checking ${rule.title}` });
      return { rule, verdict: await engine.check(subject, rule, { signal }) };
    });
    signal?.throwIfAborted();
    return results;
  }

  /** The file is first read in the reader's thread, which holds it to the limits on time and memory. */
  private async wordBytes(file: SourceFile, signal: AbortSignal | undefined): Promise<Uint8Array> {
    const bytes = file.bytes ?? (await readBytes(file.path ?? file.name, LIMITS.pdfBytes));
    const { document } = await this.library.read({ ...file, bytes }, { signal });
    if (isWordDocument(document)) return bytes;
    throw new InputError(file.name, 'this is a PDF, and not a Word file.');
  }
}
