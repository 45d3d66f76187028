import type { EditTarget, Issue } from './issue';

/** What to send the other side on one issue. It holds none of our own notes. */
export interface IssueProposal {
  rule: string;
  title: string;
  wording: string;
  comment: string;
  target?: EditTarget;
  /** Whether the wording goes into the draft. If not, the comment proposes it. */
  isEdit: boolean;
  /** The lawyer wrote or picked the wording, so it stands even if it is a fallback, or still fails. */
  isOwnWording: boolean;
}

/** What is sent where the lawyer changes nothing. */
export function choiceFor({
  rule,
  title,
  wording,
  comment,
  target,
  isEditSafe,
}: Issue): IssueProposal {
  return { rule, title, wording, comment, target, isEdit: isEditSafe, isOwnWording: false };
}

/** A rule's requirement is never the comment: it may say how far we would go. */
export function commentOf({ title, wording, comment }: IssueProposal, isEdited: boolean): string {
  if (isEdited) return comment.trim();
  const proposal = wording.trim() && `We propose: “${wording.trim()}”`;
  return (
    [comment.trim(), proposal].filter(Boolean).join('\n') ||
    `We would like to discuss this: ${title}.`
  );
}
