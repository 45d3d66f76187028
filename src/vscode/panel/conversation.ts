import { randomUUID } from 'node:crypto';
import type { Document } from '../../document/document';
import { checkQuestion } from '../../input/limits';
import type { Answer } from '../../review/results';
import { restoreAnswer } from '../../review/stored-results';
import type { StoredExchange } from './history';
import type { Surroundings } from './surroundings';

/** A follow-up carries this many earlier exchanges. */
const EXCHANGES_CARRIED = 3;

export type Exchange = Omit<StoredExchange, 'answer'> & { answer: Answer };

type Request = Pick<Exchange, 'selection' | 'earlier'> & { question: string; fresh: boolean };

/** The questions asked of one document, oldest first. One is answered at a time. */
export class Conversation {
  exchanges: Exchange[] = [];
  pending: { question: string; activity: string } | undefined;
  /** The text that the next question is about. */
  selection: string | undefined;
  private controller = new AbortController();

  constructor(private readonly surroundings: Surroundings) {}

  restore(document: Document, stored: StoredExchange[]): void {
    this.exchanges = stored.map((each) => ({
      ...each,
      answer: restoreAnswer(document, each.answer),
    }));
  }

  /** `undefined` where the user declined the model, or stopped it. */
  async ask(text: string, isFollowUp: boolean): Promise<Exchange | undefined> {
    const question = checkQuestion(text);
    const earlier = isFollowUp ? this.contextOf(question) : [];
    const exchange = await this.run({ question, earlier, selection: this.selection, fresh: false });
    if (exchange) this.selection = undefined;
    return exchange;
  }

  askAgain({ answer, earlier, selection }: Exchange): Promise<Exchange | undefined> {
    return this.run({ question: answer.question, earlier, selection, fresh: true });
  }

  stop(): void {
    this.controller.abort();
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
    this.controller = new AbortController();
    const report = (activity: string): void => {
      this.pending = { question: request.question, activity };
      this.surroundings.changed();
    };
    try {
      report('Getting ready…');
      const exchange = await this.answer(request, report);
      if (exchange) await this.record(exchange);
      return exchange;
    } finally {
      this.pending = undefined;
      this.surroundings.changed();
    }
  }

  private async answer(
    { question, earlier, selection, fresh }: Request,
    onActivity: (activity: string) => void,
  ): Promise<Exchange | undefined> {
    const { signal } = this.controller;
    const engine = await this.surroundings.chooseEngine();
    if (!engine) return undefined;
    const subject = await this.surroundings.open(signal);
    onActivity('Looking for the answer…');
    const options = { history: earlier, selection, fresh, signal, onActivity };
    const answer = await engine.ask(subject, question, options);
    if (answer.status === 'error' && answer.failure.kind === 'cancelled') return undefined;
    return { id: randomUUID(), documentHash: subject.document.hash, earlier, selection, answer };
  }

  /** An error is shown until the next question, and never stored. */
  private async record(exchange: Exchange): Promise<void> {
    if (exchange.answer.status !== 'error') {
      await this.surroundings.history.update((history) => ({
        ...history,
        exchanges: [...history.exchanges, exchange],
      }));
    }
    const kept = this.exchanges.filter(
      ({ id, answer }) => answer.status !== 'error' && id !== exchange.id,
    );
    this.exchanges = [...kept, exchange];
  }
}
