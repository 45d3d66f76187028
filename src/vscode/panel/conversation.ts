import { randomUUID } from 'node:crypto';
import { checkQuestion } from '../../input/limits';
import type { EngineChoice } from '../../review/engine';
import type { Answer } from '../../review/results';
import { isCancellation } from '../../runtime/errors';
import type { History, StoredExchange } from './history';
import type { Unanswered } from './messages';
import { sourceOf, type ReviewLink } from './review-link';

/** A follow-up carries this many earlier exchanges. */
const EXCHANGES_CARRIED = 3;

export type Exchange = Omit<StoredExchange, 'answer'> & { answer: Answer };

type Request = Pick<Exchange, 'selection' | 'earlier'> & {
  question: string;
  /** The engine whose answer is not to be taken from the cache. */
  answeredBy?: string;
  /** In place of the user's engine. */
  other?: EngineChoice;
};

/** The questions asked of one lease, oldest first. One is answered at a time. */
export class QuestionThread {
  exchanges: Exchange[] = [];
  pending: { question: string; activity: string } | undefined;
  /** Each stays until it is asked again or dismissed, so that no question is lost. */
  unanswered: Unanswered[] = [];
  /** The text that the next question is about. */
  selection: string | undefined;
  private controller = new AbortController();

  constructor(private readonly review: ReviewLink) {}

  /** `undefined` where the user declined the model, or stopped it. */
  async ask(text: string, isFollowUp: boolean): Promise<Exchange | undefined> {
    const question = checkQuestion(text);
    const earlier = isFollowUp ? this.contextOf(question) : [];
    const exchange = await this.run({ question, earlier, selection: this.selection });
    if (exchange) this.selection = undefined;
    return exchange;
  }

  askAgain(
    { answer, earlier, selection }: Pick<Exchange, 'answer' | 'earlier' | 'selection'>,
    other?: EngineChoice,
  ): Promise<Exchange | undefined> {
    const { question, usage } = answer;
    return this.run({ question, earlier, selection, answeredBy: usage.model, other });
  }

  stop(): void {
    this.controller.abort();
  }

  dismiss(question: string): void {
    this.unanswered = this.unanswered.filter((each) => each.question !== question);
    this.review.changed();
  }

  /** A question that is only repeated keeps the context it had, so it is not paid for twice. */
  private contextOf(question: string): Exchange['earlier'] {
    const last = this.exchanges.at(-1);
    if (!last) return [];
    const { answer, status } = last.answer;
    if (last.answer.question === question || status === 'error') return last.earlier;
    return [...last.earlier, { question: last.answer.question, answer }].slice(-EXCHANGES_CARRIED);
  }

  private async run(request: Request): Promise<Exchange | undefined> {
    if (this.pending) return undefined;
    const { question } = request;
    const { signal } = (this.controller = new AbortController());
    const report = (activity: string): void => {
      this.pending = { question, activity };
      this.review.changed();
    };
    const leave = (cause: Unanswered['cause']): void => {
      this.unanswered = [...this.unanswered, { question, cause }];
    };
    try {
      this.dismiss(question);
      report('Getting ready…');
      const exchange = await this.answer(request, report);
      if (!exchange) leave('declined');
      return exchange;
    } catch (error) {
      const isStopped = signal.aborted || isCancellation(error);
      leave(isStopped ? 'stopped' : 'failed');
      if (isStopped) return undefined;
      throw error;
    } finally {
      this.pending = undefined;
      this.review.changed();
    }
  }

  private async answer(
    { question, earlier, selection, answeredBy, other }: Request,
    report: (activity: string) => void,
  ): Promise<Exchange | undefined> {
    const { signal } = this.controller;
    const engine = other ?? (await this.review.chooseEngine());
    if (!engine) return undefined;
    const { family, document, history } = await this.review.open(signal);
    report('Looking for the answer…');
    const answer = await this.review.service.ask(
      { family, engine, question, history: earlier, selection, fresh: answeredBy === engine.model },
      { signal, onProgress: (progress) => 'activity' in progress && report(progress.activity) },
    );
    signal.throwIfAborted();
    const exchange = { id: randomUUID(), ...sourceOf(document), earlier, selection, answer };
    await this.record(exchange, history);
    return exchange;
  }

  /** An error is shown until the next question, and never stored. */
  private async record(exchange: Exchange, history: History): Promise<void> {
    if (exchange.answer.status !== 'error') {
      await history.update((stored) => ({ ...stored, exchanges: [...stored.exchanges, exchange] }));
    }
    const kept = this.exchanges.filter(
      ({ id, answer }) => answer.status !== 'error' && id !== exchange.id,
    );
    this.exchanges = [...kept, exchange];
  }
}
