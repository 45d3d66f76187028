import type { Document, Finding } from '../../document/document';
import type { RedactionChoices, Region } from '../../privacy/regions';
import { widenToLines } from '../../privacy/whole-lines';
import type { Mark } from '../marks';
import type { Viewer } from '../workbench';

export const LAYER = 'privacy';

export interface ChecklistEntry<Item = Finding | Region> {
  id: string;
  item: Item;
  /** Whether a region is to be removed. A finding has no tick box. */
  ticked?: boolean;
}

interface Audit {
  mode: 'audit';
  viewer: Viewer;
  document: Document;
  entries: ChecklistEntry<Finding>[];
}

export interface Redaction extends Pick<RedactionChoices, 'keep' | 'wordsOnly'> {
  mode: 'redaction';
  viewer: Viewer;
  document: Document;
  entries: ChecklistEntry<Region>[];
  /** Quotes that must come through intact. */
  quotes: string[];
}

/** An audit, or a redaction under review, of the document in one viewer. */
export type Session = Audit | Redaction;

let nextId = 0;

export function entriesFor<Item>(items: Item[], ticked?: boolean): ChecklistEntry<Item>[] {
  return items.map((item) => ({ id: String(nextId++), item, ticked }));
}

/** One entry for what recurs, as a header does. A name may be one person's here and another's there. */
export function withoutRepeats(regions: Region[]): Region[] {
  const groups = Map.groupBy(regions, (region) =>
    region.kind === 'personal-data' && region.text && region.detail !== 'name'
      ? `${region.detail} ${region.text}`
      : region,
  );
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map((first) => ({ ...first, rects: group.flatMap(({ rects }) => rects) })),
  );
}

/** Items that have one place, as those of a header do, can only stay or go together. */
export function tick({ entries }: Session, entry: ChecklistEntry, ticked: boolean): void {
  const placeOf = ({ item }: ChecklistEntry): string => JSON.stringify(item.rects);
  const place = entry.item.rects.length > 0 && placeOf(entry);
  for (const each of entries) if (each === entry || placeOf(each) === place) each.ticked = ticked;
}

/** What the ticked entries take, in their order. A line goes only as far as what is unticked. */
export function regionsOf(redaction: Redaction): Region[] {
  const { document, entries } = redaction;
  const itemsOf = (ticked: boolean): Region[] =>
    entries.filter((entry) => entry.ticked === ticked).map(({ item }) => item);
  return widenToLines(document, itemsOf(true), itemsOf(false), redaction);
}

export function marksOf(session: Session): Mark[] {
  const widened = session.mode === 'redaction' ? regionsOf(session) : [];
  return session.entries.map(({ id, item, ticked }) => ({
    id,
    tone: ticked ? 'redaction' : 'finding',
    rects: ((ticked && widened.shift()) || item).rects,
    span: item.spanInFile,
    label: [ticked && 'To be removed', item.detail, item.text].filter(Boolean).join(': '),
  }));
}
