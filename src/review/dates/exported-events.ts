import ICAL from 'ical.js';
import { existsSync } from 'node:fs';
import { decodeText } from '../../input/decode';
import { readBytes } from '../../input/files';
import { LIMITS } from '../../input/limits';
import { InputError } from '../../runtime/errors';

export interface ExportedEvent {
  id: string;
  /** YYYY-MM-DD. */
  date: string;
  summary: string;
}

/** The events of the calendar that `product` wrote at `path`, if any. Throws for any other file. */
export async function readExportedEvents(path: string, product: string): Promise<ExportedEvent[]> {
  if (!existsSync(path)) return [];
  const text = decodeText(await readBytes(path, LIMITS.pdfBytes));
  if (!text.includes(`PRODID:-${product}`)) {
    throw new InputError(
      path,
      'this file exists, and is no calendar of ours. Choose another name.',
    );
  }
  try {
    return ICAL.Component.fromString(text)
      .getAllSubcomponents('vevent')
      .map((component) => new ICAL.Event(component))
      .map(({ uid, startDate, summary }) => ({
        id: uid.trim(),
        date: startDate.toString().slice(0, 10),
        summary: summary.trim(),
      }));
  } catch {
    throw new InputError(path, 'this calendar is damaged. Delete it, or choose another name.');
  }
}
