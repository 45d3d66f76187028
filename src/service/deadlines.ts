import type { LeaseDate } from '../review/dates/calendar-file';
import { bySoonest } from '../review/dates/key-dates';
import { InputError } from '../runtime/errors';
import type { CallOptions } from '../runtime/worker-protocol';
import type { Family } from './family';
import type { Service } from './service';

export interface DeadlinesRequest {
  families: Family[];
  /** Where entered dates are kept. */
  workspace?: string;
  /** The first day to list, as YYYY-MM-DD. */
  from: string;
}

export interface Deadlines {
  /** Soonest first, and then those that cannot be dated. */
  dates: LeaseDate[];
  /** The leases in which no date or option was found at all. */
  silent: string[];
  /** Each names a file that could not be read. */
  problems: string[];
}

/** What is still to come in many leases, read one at a time. */
export async function comingDeadlines(
  service: Service,
  { families, workspace, from }: DeadlinesRequest,
  { signal, onProgress }: CallOptions<{ done: number; total: number }> = {},
): Promise<Deadlines> {
  const found: Deadlines = { dates: [], silent: [], problems: [] };
  for (const [done, family] of families.entries()) {
    onProgress?.({ done, total: families.length });
    const lease = family.files[0].name;
    try {
      const dates = await service.dates({ family, workspace }, { signal });
      const hasEnded = dates.some(
        ({ kind, date }) => kind === 'end' && date !== null && date < from,
      );
      if (dates.length === 0) found.silent.push(lease);
      const coming = dates.filter(({ date }) => (date === null ? !hasEnded : date >= from));
      found.dates.push(...coming.map((date) => ({ ...date, lease })));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      found.problems.push(error.message);
    }
  }
  found.dates.sort(bySoonest);
  return found;
}
