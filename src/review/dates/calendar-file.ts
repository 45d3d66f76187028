import ical, { ICalAlarmType, ICalEventTransparency } from 'ical-generator';
import { existsSync } from 'node:fs';
import type { Evidence } from '../../evidence/evidence';
import { addTo } from '../../facts/calendar';
import { readText } from '../../input/files';
import { LIMITS } from '../../input/limits';
import { InputError } from '../../runtime/errors';
import { citationWithFile } from '../../runtime/wording';
import { writeAtomically } from '../../store/atomic';
import type { KeyDate } from './key-date';

/** A key date, with the name of the lease that it belongs to. */
export type LeaseDate = KeyDate & { lease: string };

const PRODUCT = '//Clauselight//Key dates//EN';
const DAY_SECONDS = 24 * 60 * 60;
const REMINDER_DAYS = { deadline: [90, 30, 7], other: [30] };
/** A calendar takes an event again only if its sequence has risen, so that is the time of export. */
const SEQUENCE_ORIGIN = Date.UTC(2025, 0, 1);

/** Writes the dates that are known as all-day events. It replaces no file but its own earlier export. */
export async function writeCalendar(path: string, dates: LeaseDate[]): Promise<void> {
  if (existsSync(path) && !(await readText(path, LIMITS.pdfBytes)).includes(`PRODID:-${PRODUCT}`)) {
    throw new InputError(
      path,
      'this file exists, and is no calendar of ours. Choose another name.',
    );
  }
  const calendar = ical({ name: 'Lease dates', prodId: PRODUCT });
  const sequence = Math.max(0, Math.floor((Date.now() - SEQUENCE_ORIGIN) / 1000));
  for (const each of new Map(dates.map((date) => [date.id, date])).values()) {
    const { id, kind, title, date, lease, entered } = each;
    if (date === null) continue;
    calendar.createEvent({
      id: `${id}@clauselight`,
      sequence,
      allDay: true,
      start: date,
      end: addTo(date, { days: 1 }),
      transparency: ICalEventTransparency.TRANSPARENT,
      summary: `${title}: ${lease}${entered ? ' (from a date that you entered)' : ''}`,
      description: describe(each),
      alarms: REMINDER_DAYS[kind.endsWith('-notice') ? 'deadline' : 'other'].map((days) => ({
        type: ICalAlarmType.display,
        triggerBefore: days * DAY_SECONDS,
      })),
    });
  }
  await writeAtomically(path, `${calendar.toString()}\r\n`);
}

function describe({ calculations, evidence, noticeRules, warnings }: KeyDate): string {
  const quote = (each: Evidence): string =>
    `“${each.before}${each.text}${each.after}” (${citationWithFile(each)})`;
  return [
    ...calculations,
    ...evidence.map(quote),
    ...(noticeRules.length > 0
      ? ['The notice may have to go earlier. Not applied to this date:']
      : []),
    ...noticeRules.map(quote),
    ...warnings,
  ].join('\n\n');
}
