import type { Clause } from '../document';
import { entriesOf, type Entry } from './entries';
import type { Label } from './labels';
import { citationOf, placeLabel, type Level } from './numbering';
import type { Paragraph } from './paragraph';

/** A clause that later ones may still stand under. Only a numbered one has a level. */
interface Open {
  index: number;
  entry: Entry;
  level?: Level;
}

/** In points. */
const OUTDENTED = 6;
const SAME_SIZE = 0.6;

/** Groups the paragraphs into clauses, and works out which stands under which. */
export function findClauses(text: string, paragraphs: Paragraph[]): Clause[] {
  const entries = entriesOf(text, paragraphs);
  const upcoming = upcomingLabels(entries);
  const outline = new Outline();
  entries.forEach((entry, at) => outline.add(entry, upcoming[at]));
  return outline.clauses;
}

/** For each entry, the next one that has a number. */
function upcomingLabels(entries: Entry[]): (Entry | undefined)[] {
  let next: Entry | undefined;
  return entries
    .toReversed()
    .map((entry) => {
      const after = next;
      if (entry.labels[0] && entry.labels[0].kind !== 'bullet') next = entry;
      return after;
    })
    .reverse();
}

class Outline {
  readonly clauses: Clause[] = [];
  /** The numbered clauses that are open, outermost first. */
  private numbered: Required<Open>[] = [];
  /** The clauses that the next one may stand under, outermost first. */
  private open: Open[] = [];

  add(entry: Entry, next: Entry | undefined): void {
    if (entry.isContents) this.addContents(entry);
    else if (this.addNumbered(entry, next)) return;
    else if (entry.labels.length > 0) this.addText({ ...entry, heading: '', isBare: false });
    else if (entry.isBare) this.addHeading(entry, next);
    else this.addText(entry);
  }

  private get levels(): Level[] {
    return this.numbered.map(({ level }) => level);
  }

  private addContents(entry: Entry): void {
    const last = this.clauses.at(-1);
    if (last?.kind === 'contents') last.end = entry.end;
    else
      this.clauses.push({
        ...spanOf(entry),
        number: '',
        heading: '',
        parent: undefined,
        kind: 'contents',
      });
    this.open = [];
    this.numbered = [];
  }

  /** Returns whether the entry has a label that fits among the others. */
  private addNumbered(entry: Entry, next: Entry | undefined): boolean {
    const { labels, indent } = entry;
    let hasFitted = false;
    for (const [at, label] of labels.entries()) {
      const placement = placeLabel(
        this.levels,
        label,
        indent + at,
        labels[at + 1] ?? next?.labels[0],
      );
      if (!placement) break;
      const depth = hasFitted ? this.numbered.length : placement.depth;
      this.numbered.length = depth;
      if (!hasFitted) this.closeFor(entry, label);
      const level = { label, reading: placement.reading, indent: indent + at };
      this.numbered.push({ index: this.clauses.length, entry, level });
      hasFitted = true;
    }
    if (hasFitted) this.start(entry, citationOf(this.levels), this.numbered.at(-1)?.level);
    return hasFitted;
  }

  /** Closes what a numbered clause cannot stand under: its siblings, and headings no greater than its own. */
  private closeFor(entry: Entry, label: Label): void {
    const owner = this.numbered.at(-1)?.index;
    const isOutside = ({ level, index }: Open): boolean => !!level && index > (owner ?? -1);
    const firstOutside = this.open.findIndex(isOutside);
    if (firstOutside >= 0) this.open.length = firstOutside;
    if (label.kind === 'attachment') this.open = [];
    for (let top = this.open.at(-1); top && !top.level; top = this.open.at(-1)) {
      const isList = label.kind === 'item' || label.kind === 'bullet';
      const isTitle = top.index === 0;
      const isOutranked =
        entry.heading !== '' &&
        entry.size > top.entry.size - SAME_SIZE &&
        this.clauses[top.index]?.kind !== 'heading';
      if (isList || (top.entry.isBare && !isTitle && !isOutranked)) break;
      this.open.pop();
    }
  }

  /** A heading with no number stands as deep as the next numbered clause will. */
  private addHeading(entry: Entry, next: Entry | undefined): void {
    const last = this.clauses.at(-1);
    if (last?.number && last.kind === 'heading' && !last.heading) {
      last.heading = entry.heading;
      last.end = entry.end;
      return;
    }
    const label = next?.labels[0];
    const placement = label && placeLabel(this.levels, label, next.indent, undefined);
    const startsList = placement?.depth === this.numbered.length && label?.kind === 'item';
    const owners = this.numbered
      .slice(0, label?.kind === 'attachment' || !placement ? 1 : placement.depth)
      .filter((owner) => !startsList || owner.level.label.kind !== 'item');
    const isGreater = ({ entry: other, index, level }: Open): boolean =>
      level
        ? owners.some((owner) => owner.index === index) &&
          (other.heading !== '' || other.isBare) &&
          other.size > entry.size - SAME_SIZE
        : other.isBare && index > 0 && other.size > entry.size + SAME_SIZE;
    const isAttachment = ({ level }: Open): boolean => level?.label.kind === 'attachment';
    this.open.length = this.open.findLastIndex((open) => isGreater(open) || isAttachment(open)) + 1;
    this.start(entry, '');
  }

  /** Text with no number carries on the last clause, unless something sets it apart. */
  private addText(entry: Entry): void {
    const before = this.open.length;
    for (let top = this.open.at(-1); top && this.endsAt(top, entry); top = this.open.at(-1))
      this.open.pop();
    const top = this.open.at(-1);
    const last = this.clauses.at(-1);
    const isApart =
      this.open.length < before || entry.heading !== '' || top?.index !== this.clauses.length - 1;
    if (!last || isApart || (top.index === 0 && !top.level)) {
      const owner = this.open.findLast(({ level }) => level)?.index ?? -1;
      // A list inside a definition ends with it.
      if (entry.defines) this.numbered = this.numbered.filter(({ index }) => index <= owner);
      this.start(entry, '');
    } else {
      last.end = entry.end;
      last.kind = 'clause';
    }
  }

  private endsAt({ entry: open, level, index }: Open, entry: Entry): boolean {
    if (!level) return open.isBare ? index === 0 : entry.heading !== '' || open.heading === '';
    const { kind } = level.label;
    if (kind !== 'item' && kind !== 'bullet') return false;
    const isInDefinition = this.open.some((other) => other.entry.defines && !other.level);
    if (entry.defines && isInDefinition) return true;
    if (kind === 'bullet') return entry.indent < open.indent + OUTDENTED;
    return open.heading === '' && entry.indent < open.indent - OUTDENTED;
  }

  private start(entry: Entry, number: string, level?: Level): void {
    const parent = this.open.at(-1)?.index;
    const kind = entry.isBare ? 'heading' : 'clause';
    this.open.push({ index: this.clauses.length, entry, level });
    this.clauses.push({ ...spanOf(entry), number, heading: entry.heading, parent, kind });
  }
}

function spanOf({ start, end }: Entry): Pick<Clause, 'start' | 'end'> {
  return { start, end };
}
