import { count } from '../../runtime/wording';
import { isToRaise, type Issue } from './issue';
import type { Redline } from './redline';

export const ISSUE_KINDS: Record<Issue['kind'], string> = {
  fail: 'Not met',
  missing: 'Missing',
  unclear: 'Not decided',
  error: 'Not checked',
};

const ONCE_ACCEPTED = {
  pass: 'Once accepted, it meets the rule.',
  fail: 'Once accepted, it still does not meet the rule.',
  unclear: 'Whether it then meets the rule could not be decided.',
  error: '',
};

/** "Of 6 rules: 2 to raise, 1 not decided, 3 met." */
export function summariseIssues(issues: Issue[], rules: number): string {
  const ofKind = (wanted: Issue['kind']): number =>
    issues.filter(({ kind }) => kind === wanted).length;
  const parts = [
    `${issues.filter(isToRaise).length} to raise`,
    ofKind('unclear') > 0 && `${ofKind('unclear')} not decided`,
    ofKind('error') > 0 && `${ofKind('error')} not checked`,
    `${rules - issues.length} met`,
  ];
  return `Of ${count(rules, 'rule')}: ${parts.filter(Boolean).join(', ')}.`;
}

/** What was done, where, and with what result. */
export function describeAction({
  action,
  clause,
  cause = '',
  verdict,
}: Redline['actions'][number]): string {
  if (action === 'commented') return `Comment only${clause && `, at ${clause}`}. ${cause}`.trim();
  const done = action === 'added' ? `Added after ${clause}` : `Changed${clause && ` in ${clause}`}`;
  return `${done}. ${ONCE_ACCEPTED[verdict]}`;
}

/** What was written, and what goes with it. */
export function summariseRedline(name: string, author: string, { actions, kept }: Redline): string {
  const comments = actions.filter(({ action }) => action === 'commented').length;
  const alone = comments > 0 ? `, and ${count(comments, 'comment')} with no edit` : '';
  const others = [
    kept.comments > 0 && count(kept.comments, 'earlier comment'),
    kept.hidden > 0 && `${count(kept.hidden, 'passage')} of hidden text`,
  ].filter(Boolean);
  const caution = others.length > 0 ? ` It keeps the draft’s ${others.join(' and ')}.` : '';
  return `Wrote ${name} under the name ${author}, with ${count(actions.length - comments, 'edit')}${alone}.${caution}`;
}
