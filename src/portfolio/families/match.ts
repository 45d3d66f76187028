import type { FileIdentity, PlaceKeys } from './identity';

/** What is known of a lease from its own words and from the later papers that are placed with it. */
export interface LeaseParticulars {
  /** Its own date, or where it is missing, the dates that its later papers give it. */
  dates: string[];
  /** Other dates by which it may be recited: its start, the day of a signature. */
  otherDates: string[];
  isSublease: boolean;
  tenants: string[];
  landlords: string[];
  streets: PlaceKeys;
  units: PlaceKeys;
}

type Signal = 'same' | 'unknown' | 'differs';

export interface FamilyMatch {
  /** `likely` is worth a question, and no more. */
  fit: 'sure' | 'likely' | 'none';
  /** Of two that are sure, the one with more in common wins. */
  agreements: number;
  /** Why it is only likely: "names another tenant". */
  doubt: string;
}

export function lettingOf(paper: FileIdentity): LeaseParticulars {
  const { isLater, date, leaseDates, dates, ofSublease, tenants, landlords, streets, units } =
    paper;
  return {
    dates: isLater ? leaseDates : date ? [date] : [],
    otherDates: isLater ? [] : dates,
    isSublease: ofSublease,
    ...{ tenants, landlords, streets, units },
  };
}

/** Parties change and premises grow, and the next paper may know only the new ones. */
export function withPaper(letting: LeaseParticulars, paper: FileIdentity): LeaseParticulars {
  const both = (a: string[], b: string[]): string[] => [...new Set([...a, ...b])];
  const places = (a: PlaceKeys, b: PlaceKeys): PlaceKeys => ({
    own: both(a.own, b.own),
    all: both(a.all, b.all),
  });
  const isSale = shareAny(paper.assignors, letting.landlords);
  return {
    ...letting,
    dates: letting.dates.length > 0 ? letting.dates : paper.leaseDates,
    tenants: both(letting.tenants, [...paper.tenants, ...(isSale ? [] : paper.assignees)]),
    landlords: both(letting.landlords, [...paper.landlords, ...(isSale ? paper.assignees : [])]),
    streets: places(letting.streets, paper.streets),
    units: places(letting.units, paper.units),
  };
}

export function matchOf(paper: FileIdentity, letting: LeaseParticulars): FamilyMatch {
  const signals = {
    date: dateSignal(paper, letting),
    tenant: partySignal(paper.tenants, paper.names, letting.tenants),
    landlord: partySignal(paper.landlords, paper.names, letting.landlords),
    street: placeSignal(paper.streets, letting.streets),
    unit: placeSignal(paper.units, letting.units),
  };
  const [date, tenant, landlord, street, unit] = Object.values(signals).map(
    (signal) => signal === 'same',
  );
  const agreements = Object.values(signals).filter((signal) => signal === 'same').length;
  const match = (fit: FamilyMatch['fit'], doubt = ''): FamilyMatch => ({ fit, agreements, doubt });
  const likelyIf = (isLikely: boolean | undefined, doubt: string): FamilyMatch =>
    match(isLikely ? 'likely' : 'none', doubt);

  if (paper.ofSublease && !letting.isSublease) return match('none');
  if (!paper.ofSublease && letting.isSublease && !(date && tenant)) return match('none');
  if (signals.street === 'differs' || signals.unit === 'differs') {
    return likelyIf(date && tenant, 'names other premises');
  }
  if (signals.date === 'differs') {
    return likelyIf(tenant && (street || unit || landlord), 'gives the lease another date');
  }
  if (date && (tenant || (street && unit))) return match('sure');
  if (signals.tenant === 'differs') {
    return likelyIf(date && (street || landlord), 'names another tenant');
  }
  if (date ? street || (landlord && unit) : tenant && (street || unit || landlord)) {
    return match('sure');
  }
  return likelyIf(tenant || (date && landlord) || (street && unit), 'says too little of its lease');
}

function dateSignal({ leaseDates, date, dates }: FileIdentity, letting: LeaseParticulars): Signal {
  if (shareAny(leaseDates, letting.dates)) return 'same';
  const [earliest] = letting.dates.toSorted();
  if (leaseDates.length === 0) {
    if (date && earliest && date < earliest) return 'differs';
    return shareAny(dates, letting.dates) ? 'same' : 'unknown';
  }
  if (shareAny(leaseDates, letting.otherDates)) return earliest ? 'unknown' : 'same';
  return earliest ? 'differs' : 'unknown';
}

function partySignal(inRole: string[], named: string[], known: string[]): Signal {
  if (shareAny(named, known) || shareAny(inRole, known)) return 'same';
  return inRole.length > 0 && known.length > 0 ? 'differs' : 'unknown';
}

/** Keys start with their sort. The more exact sort comes first, and decides where both have it. */
function placeSignal(paper: PlaceKeys, letting: PlaceKeys): Signal {
  for (const sort of ['street ', 'building ', 'unit ', 'floor ']) {
    const [ours, theirs] = [paper.own, letting.own].map((keys) =>
      keys.filter((key) => key.startsWith(sort)),
    );
    if (!theirs?.length || !ours) continue;
    const isMentioned = shareAny(paper.all, theirs);
    if (shareAny(ours, theirs) || (ours.length === 0 && isMentioned)) return 'same';
    if (ours.length > 0) return isMentioned || shareAny(ours, letting.all) ? 'unknown' : 'differs';
  }
  return 'unknown';
}

function shareAny(some: string[], others: string[]): boolean {
  return some.some((key) => others.includes(key));
}
