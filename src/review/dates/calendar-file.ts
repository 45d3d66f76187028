import { lightFormat } from 'date-fns/lightFormat';
import ical, {
  ICalAlarmType,
  ICalEventStatus,
  ICalEventTransparency,
  type ICalEventData,
} from 'ical-generator';
import type { Evidence } from '../../evidence/evidence';
import { addTo } from '../../facts/calendar';
import { citationWithFile } from '../../runtime/wording';
import { writeAtomically } from '../../store/atomic';
import { readExportedEvents } from './exported-events';
import type { KeyDate } from './key-date';

/** A key date, with the name of the lease that it belongs to. */
export type LeaseDate = KeyDate & { lease: string };

const PRODUCT = '//Clauselight//Key dates//EN';
const ID_ENDING = '@clauselight';
const WITHDRAWN = 'The documents that were read for this export no longer give this event.';
const DAY_SECONDS = 24 * 60 * 60;
const REMINDER_DAYS = { deadline: [90, 30, 7], other: [30] };
/** A calendar takes an event again only if its sequence has risen, so that is the time of export. */
const SEQUENCE_ORIGIN = Date.UTC(2025, 0, 1);

/**
 * Writes the dates that are known as all-day events. It replaces no file but its own earlier export.
 * A calendar keeps an event that an import leaves out, so each of that export's that these leases no
 * longer have is written again as cancelled, and each that has lost its date as in doubt. Those
 * before `from` were not looked for. Gives the new titles of the events that this changed.
 */
export async function writeCalendar(
  path: string,
  dates: LeaseDate[],
  from = '',
): Promise<string[]> {
  const earlier = await readExportedEvents(path, PRODUCT);
  const calendar = ical({ name: 'Lease dates', prodId: PRODUCT });
  const sequence = Math.max(0, Math.floor((Date.now() - SEQUENCE_ORIGIN) / 1000));
  const add = (id: string, date: string, event: Omit<ICalEventData, 'start'>): unknown =>
    calendar.createEvent({
      ...{ id, sequence, allDay: true, start: date, end: addTo(date, { days: 1 }) },
      transparency: ICalEventTransparency.TRANSPARENT,
      ...event,
    });

  const current = new Map(dates.map((date) => [date.id + ID_ENDING, date]));
  for (const [id, each] of current) {
    const { title, date, lease, entered } = each;
    if (date === null) continue;
    const summary = `${title}: ${lease}${entered ? ' (from a date that you entered)' : ''}`;
    add(id, date, { summary, description: describe(each), alarms: remindersFor(each) });
  }

  const today = lightFormat(new Date(), 'yyyy-MM-dd');
  const leases = new Set(Array.from(current.keys(), leaseOf));
  const changed: string[] = [];
  for (const { id, date, summary: was } of earlier) {
    const now = current.get(id);
    if (now?.date || !leases.has(leaseOf(id)) || date < today || date < from) continue;
    const summary = `${now ? 'In doubt' : 'Withdrawn'}: ${was.replace(/^(?:In doubt|Withdrawn): /, '')}`;
    if (summary !== was) changed.push(summary);
    if (now) {
      const description = `${now.reason}\n\n${describe(now)}`;
      add(id, date, {
        summary,
        description,
        status: ICalEventStatus.TENTATIVE,
        alarms: remindersFor(now),
      });
    } else add(id, date, { summary, description: WITHDRAWN, status: ICalEventStatus.CANCELLED });
  }
  await writeAtomically(path, `${calendar.toString()}\r\n`);
  return changed;
}

/** An event's id starts with its lease's hash. */
function leaseOf(id: string): string {
  return id.slice(0, id.indexOf('-'));
}

function remindersFor({ kind }: KeyDate): ICalEventData['alarms'] {
  return REMINDER_DAYS[kind.endsWith('-notice') ? 'deadline' : 'other'].map((days) => ({
    type: ICalAlarmType.display,
    triggerBefore: days * DAY_SECONDS,
  }));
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
