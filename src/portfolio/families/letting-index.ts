import type { FileIdentity } from './identity';
import type { LeaseParticulars } from './match';

/** A key that more leases share than this, such as one building's address, tells none apart. */
const MAX_PER_KEY = 24;

/** Finds the few leases that a paper could belong to, in a time that does not grow with the rest. */
export class LettingIndex<Group> {
  private readonly groups = new Map<string, Set<Group>>();

  add(group: Group, { dates, tenants, streets, units }: LeaseParticulars): void {
    for (const key of keysOf(dates, tenants, streets.own, units.own)) {
      this.groups.set(key, (this.groups.get(key) ?? new Set<Group>()).add(group));
    }
  }

  candidatesFor({ leaseDates, dates, names, tenants, streets, units }: FileIdentity): Group[] {
    const known = (keys: string[]): string[] => keys.filter((key) => this.groups.has(key));
    const keys = keysOf(
      known(leaseDates.length > 0 ? leaseDates : dates),
      known([...tenants, ...names]),
      known(streets.all),
      known(units.all),
    );
    const found = keys.flatMap((key) => {
      const groups = this.groups.get(key);
      return groups && groups.size <= MAX_PER_KEY ? [...groups] : [];
    });
    return [...new Set(found)];
  }
}

/** Each clue alone, and each pair of clues of different sorts. */
function keysOf(...sorts: string[][]): string[] {
  const pairs = sorts.flatMap((some, at) =>
    some.flatMap((first) =>
      sorts
        .slice(at + 1)
        .flat()
        .map((second) => `${first}|${second}`),
    ),
  );
  return [...sorts.flat(), ...pairs];
}
