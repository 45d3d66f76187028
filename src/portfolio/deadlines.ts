import { lightFormat } from 'date-fns/lightFormat';
import type { LeaseDate } from '../review/dates/calendar-file';
import { bySoonest } from '../review/dates/key-date';
import { InputError } from '../runtime/errors';
import type { Service } from '../service/service';
import { describeQuestion, filesOf } from './families/family';
import { findFamilies, type FamilyOptions } from './families/find-families';
import { describeSkipped } from './list-folder';

export interface Deadlines {
  /** Soonest first, and then those that cannot be dated. */
  dates: LeaseDate[];
  /** Each names a file that may be a contract, and that was not read. */
  problems: string[];
  /** Missing amendments, doubtful groupings, and leases in which no date was found. */
  notes: string[];
}

/** What is to come from the day `from` in a folder's leases, each read as amended. */
export async function folderDeadlines(
  service: Service,
  folder: string,
  { from = lightFormat(new Date(), 'yyyy-MM-dd'), ...options }: FamilyOptions & { from?: string },
): Promise<Deadlines> {
  const { workspace, passwordOf, signal, onProgress } = options;
  const { families, skipped } = await findFamilies([folder], options);
  const unread = (mayBe: boolean): string[] =>
    describeSkipped(skipped.filter(({ mayBeContract }) => mayBeContract === mayBe));
  const found: Deadlines = { dates: [], problems: unread(true), notes: unread(false) };
  for (const [done, family] of families.entries()) {
    onProgress?.({ done, total: families.length });
    const [first, ...later] = filesOf(family).map(({ path }) => ({
      name: path,
      password: passwordOf?.(path),
    }));
    if (!first) continue;
    const lease = first.name;
    if (family.missing.length > 0)
      found.notes.push(`${lease}: read without ${family.missing.join('; ')}.`);
    found.notes.push(...family.questions.map((question) => describeQuestion(question)));
    try {
      const dates = await service.dates(
        { family: { files: [first, ...later] }, workspace },
        { signal },
      );
      const hasEnded = dates.some(
        ({ kind, date }) => kind === 'end' && date !== null && date < from,
      );
      if (dates.length === 0) found.notes.push(`${lease}: no key date was found.`);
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
