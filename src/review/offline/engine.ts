import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { checkQuestion } from '../../input/limits';
import { noUsage } from '../../model/usage';
import type { Rule } from '../../rules/rule';
import type { IndexedDocument } from '../../search/passage';
import { OFFLINE, type AskOptions, type Engine, type ReviewOptions } from '../engine';
import { failedAnswer, failedVerdict, requireText, toFailure } from '../gate/failures';
import { gateAnswer, gateVerdict } from '../gate/gate';
import type { Answer, Verdict } from '../results';
import { answerOffline, ANSWERS_VERSION } from './answers/answer';
import { judgeOffline, VERDICTS_VERSION } from './verdicts/judge';

export const offlineEngine: Engine = {
  name: OFFLINE,
  fingerprint: `${OFFLINE}-${ANSWERS_VERSION}-${VERDICTS_VERSION}`,
  ask: (subject, question, options = {}) => inOwnTurn(() => ask(subject, question, options)),
  check: (subject, rule, options = {}) => inOwnTurn(() => check(subject, rule, options)),
};

const oneAtATime = pLimit(1);

/** Lets the thread's other work, such as the editor's, run between one result and the next. */
function inOwnTurn<T>(work: () => T): Promise<T> {
  return oneAtATime(() => setImmediate().then(work));
}

function ask(subject: IndexedDocument, question: string, options: AskOptions): Answer {
  const context = { document: subject.document, usage: noUsage(OFFLINE) };
  try {
    options.signal?.throwIfAborted();
    requireText(subject.document);
    const claim = answerOffline(subject, checkQuestion(question), options);
    return gateAnswer(question, claim, context);
  } catch (error) {
    return failedAnswer(question, toFailure(error), context);
  }
}

function check(subject: IndexedDocument, rule: Rule, options: ReviewOptions): Verdict {
  const context = { document: subject.document, usage: noUsage(OFFLINE) };
  try {
    options.signal?.throwIfAborted();
    requireText(subject.document);
    return gateVerdict(rule.id, judgeOffline(subject, rule), context);
  } catch (error) {
    return failedVerdict(rule.id, toFailure(error), context);
  }
}
