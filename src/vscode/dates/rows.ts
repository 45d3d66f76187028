import * as vscode from 'vscode';
import { showDate } from '../../facts/calendar';
import type { Deadlines } from '../../portfolio/deadlines';
import type { LeaseDate } from '../../review/dates/calendar-file';
import { baseName, citationWithFile } from '../../runtime/wording';

/** One lease's day, an event of that day, or a line on what could not be read. */
export class DeadlineRow extends vscode.TreeItem {
  children: DeadlineRow[] = [];
  event: LeaseDate | undefined;
}

/** A day and its lease head their events, as the side bar has no room for all three on one line. */
export function rowsOf({ problems, dates, notes }: Deadlines): DeadlineRow[] {
  const days = Map.groupBy(dates, ({ date, lease }) => `${date ?? ''} ${lease}`);
  return [
    ...problems.map(warningRow),
    ...[...days.values()].flatMap(dayRow),
    ...notes.map(warningRow),
  ];
}

function warningRow(line: string): DeadlineRow {
  const iconPath = new vscode.ThemeIcon('warning');
  return Object.assign(new DeadlineRow(line), { tooltip: line, iconPath });
}

function dayRow(events: LeaseDate[]): DeadlineRow[] {
  return events.slice(0, 1).map(({ date, lease }) => {
    const label = date === null ? 'No date' : showDate(date);
    return Object.assign(new DeadlineRow(label, vscode.TreeItemCollapsibleState.Expanded), {
      description: baseName(lease),
      children: events.map(eventRow),
    });
  });
}

function eventRow(event: LeaseDate): DeadlineRow {
  const { date, kind, title, lease, entered, reason, calculations, evidence, noticeRules } = event;
  const cautions = noticeRules.map(
    (rule) => `The notice may have to go earlier: see ${citationWithFile(rule)}.`,
  );
  const lines = [
    title,
    baseName(lease),
    reason,
    ...calculations,
    ...evidence.map(citationWithFile),
  ];
  return Object.assign(new DeadlineRow(title), {
    event,
    description: entered ? 'from a date that you entered' : '',
    tooltip: [...lines, ...cautions].filter(Boolean).join('\n'),
    iconPath: new vscode.ThemeIcon(
      date === null ? 'question' : kind.endsWith('-notice') ? 'bell' : 'calendar',
    ),
  });
}
