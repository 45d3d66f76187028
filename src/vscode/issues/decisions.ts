import * as z from 'zod';
import { choiceFor, type IssueProposal } from '../../drafting/redline/choices';
import { isToRaise, type Issue } from '../../drafting/redline/issue';
import { splicesBetween } from '../../drafting/redline/splices';

const decisionSchema = z.object({
  isTicked: z.boolean(),
  isEdit: z.boolean(),
  wording: z.string(),
  comment: z.string(),
  /** The draft's words that it was made on. It does not carry over to others. */
  about: z.string(),
});

export const savedIssuesSchema = z.object({
  uri: z.string(),
  pack: z.string(),
  /** By the rule's id. */
  decisions: z.record(z.string(), decisionSchema),
});

/** What the lawyer has made of one issue. */
export type IssueDecision = z.infer<typeof decisionSchema>;
export type SavedIssues = z.infer<typeof savedIssuesSchema>;

function wordsOf({ target }: Issue): string {
  return target?.action === 'replace' ? target.quote.text : '';
}

export function decisionOn(
  issue: Issue,
  decisions: ReadonlyMap<string, IssueDecision>,
): IssueDecision {
  const { isEdit, wording, comment } = choiceFor(issue);
  const about = wordsOf(issue);
  const made = decisions.get(issue.rule);
  return made?.about === about
    ? made
    : { isTicked: isToRaise(issue), isEdit, wording, comment, about };
}

export function choiceFrom(
  issue: Issue,
  { isEdit, wording, comment }: IssueDecision,
): IssueProposal {
  const proposed = choiceFor(issue);
  const isOwnWording = wording !== proposed.wording || (isEdit && !proposed.isEdit);
  return { ...proposed, isEdit, wording, comment, isOwnWording };
}

export function previewOf(
  issue: Issue,
  { wording }: IssueDecision,
): { text: string; change?: 'deleted' | 'inserted' }[] {
  const words = wordsOf(issue);
  let at = 0;
  const parts = splicesBetween(words, wording.trim().replace(/\s+/g, ' '), 0).flatMap(
    ({ start, end, text }) => {
      const kept = words.slice(at, start);
      at = end;
      return [
        { text: kept },
        { text: words.slice(start, end), change: 'deleted' as const },
        { text, change: 'inserted' as const },
      ];
    },
  );
  return [...parts, { text: words.slice(at) }].filter(({ text }) => text);
}
