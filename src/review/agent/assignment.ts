import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import type { Quote } from '../../evidence/evidence';
import type { ModelTool } from '../../model/provider';
import type { Usage } from '../../model/usage';
import type { Rule } from '../../rules/rule';
import { shorten } from '../../runtime/wording';
import type { IndexedDocument } from '../../search/passage';
import type { AnswerClaim, VerdictClaim } from '../claims';
import type { AskOptions } from '../engine';
import { reportedAbsence } from '../gate/absence';
import { failedAnswer, failedVerdict, type Effort } from '../gate/failures';
import { gateAnswer, gateVerdict, type Gated } from '../gate/gate';
import type { Answer, Failure, Trace, Verdict } from '../results';
import { fence } from './fence';
import { ANSWER_PROMPT, VERDICT_PROMPT } from './prompts';
import { answerInput, SUBMIT_ANSWER, SUBMIT_VERDICT, verdictInput } from './tools';

/** All that differs between answering a question and judging a rule. */
export interface Assignment<Result> {
  subject: IndexedDocument;
  /** What names the result. The model's work does not depend on it. */
  identity: { question: string } | { rule: string };
  system: string;
  submitTool: ModelTool;
  /** What is asked, as the model reads it. */
  request: string;
  /** What to search for before the first turn. */
  queries: string[];
  /** Puts a submission through the gate. Gives `undefined` where it is malformed. */
  decide(input: unknown, effort: { usage: Usage; trace: Trace }): Gated<Result> | undefined;
  fail(failure: Failure, effort: Effort): Result;
}

const EXCHANGES_SENT = 3;
const EXCHANGE_PART_LENGTH = 250;
const SELECTION_LENGTH = 1500;
const SELECTION_QUERY_LENGTH = 300;

export function questionAssignment(
  subject: IndexedDocument,
  question: string,
  { history = [], selection }: AskOptions,
): Assignment<Answer> {
  const { document } = subject;
  const recent = history.slice(-EXCHANGES_SENT);
  const last = recent.at(-1);
  return {
    subject,
    identity: { question },
    system: ANSWER_PROMPT,
    submitTool: SUBMIT_ANSWER,
    request: [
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
      const submitted = answerInput.safeParse(input).data;
      if (!submitted || (!submitted.answer && submitted.quotes.length > 0 && !submitted.absent))
        return undefined;
      const { answer, calculations } = submitted;
      const quotes = locateQuotes(document, submitted.quotes, trace);
      const isSilent = quotes.length === 0 && (!answer || reportedAbsence(answer, question) !== '');
      const status = submitted.absent || isSilent ? 'absent' : 'supported';
      const claim: AnswerClaim = { status, answer, quotes, calculations, trace };
      const given = [...recent.map((exchange) => exchange.question), question].join('\n');
      return gateAnswer(question, claim, { document, usage, given });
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
    system: VERDICT_PROMPT,
    submitTool: SUBMIT_VERDICT,
    request: fence('rule', given),
    queries: rule.queries.length > 0 ? rule.queries : [rule.requirement],
    decide(input, { usage, trace }) {
      const submitted = verdictInput.safeParse(input).data;
      if (!submitted) return undefined;
      const { verdict, reason, calculations } = submitted;
      const quotes = locateQuotes(document, submitted.quotes, trace);
      const support = { reason, quotes, calculations, trace };
      const claim: VerdictClaim =
        verdict === 'unclear'
          ? { ...support, verdict, why: quotes.length > 0 ? 'ambiguous' : 'silent' }
          : { ...support, verdict };
      return gateVerdict(rule.id, claim, { document, usage, given });
    },
    fail: (failure, effort) => failedVerdict(rule.id, failure, effort),
  };
}

/** Words that stand in several places are taken from the one that the model was shown. */
function locateQuotes(document: Document, quotes: string[], { passages }: Trace): Quote[] {
  const flatten = (text: string): string => text.replace(/\s/g, ' ');
  const shown = passages.filter(({ start, end }) => end - start < document.text.length);
  return quotes.map((text) => {
    const places = shown.flatMap((passage) => {
      const at = flatten(textOf(document, passage)).indexOf(flatten(text.trim()));
      return at < 0 ? [] : [passage.start + at];
    });
    const isTicked = (at: number): boolean =>
      !document.unticked.some(({ start, end }) => start <= at && at < end);
    return { text, start: places.find(isTicked) };
  });
}
