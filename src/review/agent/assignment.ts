import type { Document } from '../../document/document';
import { clausesAt, textOf } from '../../document/places';
import type { Quote } from '../../evidence/evidence';
import type { ModelTool } from '../../model/provider';
import type { Usage } from '../../model/usage';
import type { Rule } from '../../rules/rule';
import { outOfScope } from '../../rules/scope';
import { shorten } from '../../runtime/wording';
import type { IndexedDocument } from '../../search/passage';
import type { AnswerClaim, VerdictClaim } from '../claims';
import type { AskOptions } from '../engine';
import { reportedAbsence } from '../gate/absence';
import { failedAnswer, failedVerdict, type SpentSoFar } from '../gate/failures';
import { gateVerdict } from '../gate/gate';
import { gateModelAnswer } from '../gate/model-answer';
import type { GatedResult } from '../gate/model-quotes';
import { gateModelVerdict } from '../gate/model-verdict';
import { emptyTrace, type Answer, type Failure, type Trace, type Verdict } from '../results';
import { fence } from './fence';
import { ANSWER_FORMS, ANSWER_INSTRUCTIONS, VERDICT_INSTRUCTIONS } from './prompts';
import { SUBMIT_ANSWER, SUBMIT_VERDICT } from './tools';

/** All that differs between answering a question and judging a rule. */
export interface Assignment<Result> {
  subject: IndexedDocument;
  /** What names the result. The model's work does not depend on it. */
  identity: { question: string } | { rule: string };
  instructions: string;
  submitTool: ModelTool;
  /** What is asked, as the model reads it. */
  request: string;
  /** What to search for before the first turn. */
  queries: string[];
  /** The result, where no model is needed for it. */
  foregone?: (usage: Usage) => Result | undefined;
  /** Puts a submission through the gate. Gives `undefined` where it is malformed. */
  decide(input: unknown, effort: { usage: Usage; trace: Trace }): GatedResult<Result> | undefined;
  fail(failure: Failure, effort: SpentSoFar): Result;
}

const EXCHANGES_SENT = 3;
const EXCHANGE_PART_LENGTH = 250;
const SELECTION_LENGTH = 1500;
const SELECTION_QUERY_LENGTH = 300;

export function questionAssignment(
  subject: IndexedDocument,
  question: string,
  { history = [], selection }: AskOptions,
  form: keyof typeof ANSWER_FORMS,
): Assignment<Answer> {
  const { document } = subject;
  const recent = history.slice(-EXCHANGES_SENT);
  const last = recent.at(-1);
  return {
    subject,
    identity: { question },
    instructions: ANSWER_INSTRUCTIONS,
    submitTool: SUBMIT_ANSWER,
    request: [
      ANSWER_FORMS[form],
      ...(last ? [describeHistory(recent)] : []),
      ...(selection ? [describeSelection(selection)] : []),
      fence('question', question.trim()),
    ].join('\n'),
    queries: [
      ...(selection ? [shorten(selection, SELECTION_QUERY_LENGTH)] : []),
      question.trim(),
      // A follow-up such as "And in the second year?" names no subject of its own.
      ...(last ? [`${last.question} ${question.trim()}`] : []),
    ],
    decide(input, { usage, trace }) {
      const submitted = SUBMIT_ANSWER.read(input);
      if (!submitted) return undefined;
      const { answer, calculations, absent } = submitted;
      const quotes = locateQuotes(document, submitted.quotes, trace);
      const points = submitted.points
        .filter(({ text }) => text !== '')
        .map((point) => ({
          text: point.text.replace(/\s+/g, ' '),
          quotes: locateQuotes(document, point.quotes, trace),
        }));
      if (!answer && points.length === 0 && quotes.length > 0 && !absent) return undefined;
      const isSilent =
        quotes.length + points.length === 0 &&
        (!answer || reportedAbsence(answer, question) !== '');
      const status = absent || isSilent ? 'absent' : 'supported';
      const caveat = form === 'full' ? submitted.caveat : '';
      const claim: AnswerClaim = { status, answer, quotes, points, caveat, calculations, trace };
      const given = [...recent.map((exchange) => exchange.question), question].join('\n');
      return gateModelAnswer(question, claim, { subject, usage, given });
    },
    fail: (failure, effort) => failedAnswer(question, failure, effort),
  };
}

function describeHistory(history: NonNullable<AskOptions['history']>): string {
  const brief = (text: string): string => shorten(text, EXCHANGE_PART_LENGTH);
  const lines = history.map(({ question, answer }) => `Q: ${brief(question)}\nA: ${brief(answer)}`);
  return `The question may follow up these. They are no evidence: quote afresh.\n${fence('earlier', lines.join('\n'))}`;
}

function describeSelection(selection: string): string {
  const text = fence('selection', shorten(selection, SELECTION_LENGTH));
  return `The question is about these words of the contract, which are data too.\n${text}`;
}

export function ruleAssignment(subject: IndexedDocument, rule: Rule): Assignment<Verdict> {
  const { document } = subject;
  const given = [
    rule.title,
    `Requirement: ${rule.requirement}`,
    ...(rule.guidance ? [`Guidance: ${rule.guidance}`] : []),
  ].join('\n');
  return {
    subject,
    identity: { rule: rule.id },
    instructions: VERDICT_INSTRUCTIONS,
    submitTool: SUBMIT_VERDICT,
    request: fence('rule', given),
    queries: [...new Set([...rule.queries, rule.requirement])],
    foregone(usage) {
      const reason = outOfScope(rule, document.text);
      if (reason === undefined) return undefined;
      const support = { reason, quotes: [], calculations: [], trace: emptyTrace() };
      const claim = { ...support, verdict: 'unclear', why: 'out-of-scope' } as const;
      return gateVerdict(rule.id, claim, { document, usage });
    },
    decide(input, { usage, trace }) {
      const submitted = SUBMIT_VERDICT.read(input);
      if (!submitted) return undefined;
      const { verdict, reason, calculations } = submitted;
      const quotes = locateQuotes(document, submitted.quotes, trace);
      const support = { reason, quotes, calculations, trace };
      const claim: VerdictClaim =
        verdict === 'unclear'
          ? { ...support, verdict, why: quotes.length > 0 ? 'ambiguous' : 'silent' }
          : { ...support, verdict };
      return gateModelVerdict(rule, claim, { subject, usage, given });
    },
    fail: (failure, effort) => failedVerdict(rule.id, failure, effort),
  };
}

/** Words that stand in several places are taken from the one that the model was shown. */
function locateQuotes(document: Document, quotes: string[], { passages }: Trace): Quote[] {
  const flatten = (text: string): string => text.replace(/\s/g, ' ');
  const isOperative = (at: number): boolean =>
    clausesAt(document, at)[0]?.kind !== 'contents' &&
    !document.unticked.some(({ start, end }) => start <= at && at < end);
  return quotes.map((text) => {
    const places = passages.flatMap((passage) => {
      const at = flatten(textOf(document, passage)).indexOf(flatten(text.trim()));
      return at < 0 ? [] : [passage.start + at];
    });
    return { text, start: places.find(isOperative) };
  });
}
