import { describeAction, ISSUE_KINDS } from '../drafting/redline/describe';
import type { Issue } from '../drafting/redline/issue';
import type { Redline } from '../drafting/redline/redline';
import { paint, wrap } from './output';
import { renderSupport } from './render';

const INDENT = '  ';
const COLOURS = { fail: 'red', missing: 'red', unclear: 'yellow', error: 'red' } as const;

export function renderIssue(issue: Issue, withNotes: boolean): string {
  const { kind, title, severity, rule, reason, whyItMatters, wording, requirement, internal } =
    issue;
  const labelled = (label: string, text: string): string[] =>
    text ? [wrap(`${label}: ${text}`, INDENT)] : [];
  const notes = [
    ...internal.fallbacks.flatMap((fallback, at) => labelled(`Fallback ${at + 1}`, fallback)),
    ...labelled('Our note', internal.note),
  ];
  return [
    `${paint(COLOURS[kind], ISSUE_KINDS[kind])}  ${paint('bold', title)} ${paint('dim', `(${rule}, ${severity})`)}`,
    wrap(reason, INDENT),
    ...renderSupport(issue),
    ...labelled('Why it matters', whyItMatters),
    ...labelled('Ask for', wording || requirement),
    ...(withNotes ? notes : []),
  ].join('\n');
}

export function renderAction(done: Redline['actions'][number]): string {
  const { title, rule, edits, comment } = done;
  return [
    `${paint('bold', title)} ${paint('dim', `(${rule})`)}`,
    wrap(describeAction(done), INDENT),
    ...edits.flatMap(({ deleted, inserted }) => [
      ...(deleted ? [paint('red', wrap(deleted, `${INDENT}- `))] : []),
      ...(inserted ? [paint('green', wrap(inserted, `${INDENT}+ `))] : []),
    ]),
    ...(comment ? [wrap(`Comment: ${comment}`, INDENT)] : []),
  ].join('\n');
}
