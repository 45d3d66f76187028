import type { Clause } from '../document';
import type { LabelledParagraph } from './entries';
import type { ClauseLabel } from './labels';
import { citationOf, placeLabel, type OpenLevel } from './numbering';

/** A clause that later ones may still stand under. */
interface Open {
  index: number;
  entry: LabelledParagraph;
  /** Only a clause with a label has one. */
  level?: OpenLevel;
  /** A heading with no number, under which a numbered clause already stands. */
  adopts?: boolean;
}

type NumberedClause = Open & { level: OpenLevel };

/** In points. */
const OUTDENTED = 6;
const SAME_SIZE = 0.6;
const CLEARLY_LARGER = 1.5;

const ATTACHMENT = /\b(?:schedule|addendum|rider|annex(?:ure)?|appendix|exhibit)\b/i;

/** Builds the tree of clauses, one paragraph at a time. */
export class ClauseTreeBuilder {
  readonly clauses: Clause[] = [];
  /** The labels that the next one may count on from, outermost first. */
  private numbered: NumberedClause[] = [];
  private beforeAttachment: NumberedClause[] = [];
  /** The clauses that the next one may stand under, outermost first. */
  private open: Open[] = [];
  private previous: LabelledParagraph | undefined;

  /** `next` is the next entry that has a number. */
  add(entry: LabelledParagraph, next: LabelledParagraph | undefined): void {
    this.closeBefore(entry);
    if (entry.isContents) this.addContents(entry);
    else if (entry.role === 'signatures') this.addSignatures(entry);
    else if (entry.labels.length === 0 && entry.isBare) this.addHeading(entry, next);
    else if (entry.labels.length === 0) this.addText(entry);
    else if (!this.addNumbered(entry, next)) this.addText({ ...entry, heading: '', isBare: false });
    this.previous = entry;
  }

  private get levels(): OpenLevel[] {
    return this.numbered.map(({ level }) => level);
  }

  /** A title starts a paper afresh, and neither its terms nor its signatures are of what came before. */
  private closeBefore({ role }: LabelledParagraph): void {
    const attachment = this.isInAttachment() ? this.numbered.slice(0, 1) : [];
    const isInTerms = this.numbered.some(({ level }) => /decimal|division/.test(level.label.kind));
    const isInRecitals = this.open.some(({ entry }) => entry.role === 'recitals');
    if (role === 'new-subject') {
      this.open.length = this.open.findLastIndex(({ level }) => level) + 1;
    } else if (role === 'title') {
      this.numbered = [];
      this.beforeAttachment = [];
      this.open = [];
    } else if (role === 'signatures' || (role === 'operative' && (isInRecitals || !isInTerms))) {
      this.numbered = attachment;
      this.open = [...attachment];
    }
  }

  /** They are one clause, so that a name stays with its party. */
  private addSignatures(entry: LabelledParagraph): void {
    const last = this.clauses.at(-1);
    if (last && this.previous?.role === 'signatures') last.end = entry.end;
    else this.start(entry, '');
  }

  private addContents({ start, end }: LabelledParagraph): void {
    const last = this.clauses.at(-1);
    if (last?.kind === 'contents') last.end = end;
    else
      this.clauses.push({
        start,
        end,
        number: '',
        heading: '',
        parent: undefined,
        kind: 'contents',
      });
    this.open = [];
    this.numbered = [];
  }

  /** Returns whether the entry's label fits among the others. */
  private addNumbered(entry: LabelledParagraph, next: LabelledParagraph | undefined): boolean {
    const { labels, indent, counts } = entry;
    const isLedIn = this.previous?.leadsIn === true;
    if (labels[0]) this.crossAttachment(labels[0]);
    for (const [at, label] of labels.entries()) {
      const context = { indent, isLedIn, next: labels[at + 1] ?? next?.labels[0], counts };
      const placement = placeLabel(this.levels, label, context);
      if (at === 0) {
        if (!placement) return false;
        this.numbered = this.numbered.slice(0, placement.depth);
        this.closeFor(entry, label, placement.reading.position <= 1);
      }
      const reading = placement?.reading ?? label.readings[0];
      const level = { label, reading, indent, isHeading: entry.isBare };
      this.numbered.push({ index: this.clauses.length, entry, level });
    }
    this.start(entry, citationOf(this.levels), this.numbered.at(-1)?.level);
    return true;
  }

  /** A quoted "Schedule 3" is left again as soon as a number counts on from before it. */
  private crossAttachment(label: ClauseLabel): void {
    if (!this.isInAttachment()) {
      if (label.kind === 'attachment') this.beforeAttachment = this.numbered;
    } else if (countsOn(this.beforeAttachment, label) && !countsOn(this.numbered, label)) {
      this.numbered = this.beforeAttachment;
      this.open = [...this.numbered];
    }
  }

  /** Closes the clauses that a numbered one does not stand under. */
  private closeFor(entry: LabelledParagraph, label: ClauseLabel, startsList: boolean): void {
    const owner = this.numbered.at(-1)?.index ?? -1;
    const sibling = this.open.findIndex(({ level, index }) => level && index > owner);
    if (sibling >= 0) this.open.length = sibling;
    if (label.kind === 'attachment') this.open = [];
    const isList = label.kind === 'item' || label.kind === 'bullet';
    for (let top = this.open.at(-1); top && !top.level; top = this.open.at(-1)) {
      top.adopts = isList ? startsList || top.adopts : this.headsNumbers(top, entry, label);
      if (top.adopts) break;
      this.open.pop();
    }
    this.reopenOwners();
  }

  /** Whether a heading with no number is the heading of this numbered clause. */
  private headsNumbers(
    { entry: heading, index, adopts }: Open,
    entry: LabelledParagraph,
    label: ClauseLabel,
  ): boolean {
    const isTitle = index === 0 || heading.role === 'title';
    if (!heading.isBare || isTitle) return false;
    if (heading.role === 'recitals' && !adopts && this.previous !== heading) return false;
    if (heading.size > entry.size + CLEARLY_LARGER) return true;
    if (label.kind === 'division') return false;
    if (entry.isBare && entry.size > heading.size - SAME_SIZE && !heading.isCapitals) return false;
    const isLast = index === this.clauses.length - 1;
    return adopts === true || (isLast && (this.previous === heading || !!this.previous?.leadsIn));
  }

  /** A heading or a note between 2.1 and 2.2 does not take 2.2 away from clause 2. */
  private reopenOwners(): void {
    const owner = this.numbered.at(-1)?.index ?? -1;
    const isOpen = this.open.some(({ index }) => index >= owner);
    if (owner >= 0 && !isOpen) this.open = [...this.numbered];
  }

  private addHeading(entry: LabelledParagraph, next: LabelledParagraph | undefined): void {
    const last = this.clauses.at(-1);
    if (last?.number && last.kind === 'heading' && !last.heading) {
      last.heading = entry.heading;
      last.end = entry.end;
      return;
    }
    const namedAt = entry.heading.search(ATTACHMENT);
    if ((namedAt === 0 || (namedAt > 0 && entry.isCapitals)) && !this.isInAttachment()) {
      this.numbered = [];
      this.open = [];
    }
    const owners = new Set(this.ownersOf(entry, next).map(({ index }) => index));
    const isGreater = ({ entry: other, index, level }: Open): boolean =>
      level
        ? owners.has(index)
        : other.isBare && index > 0 && !other.role && other.size > entry.size + SAME_SIZE;
    this.open.length = this.open.findLastIndex(isGreater) + 1;
    this.start(entry, '');
  }

  private isInAttachment(): boolean {
    return this.numbered[0]?.level.label.kind === 'attachment';
  }

  /** The numbered clauses that a heading with no number may stand under. */
  private ownersOf(heading: LabelledParagraph, next: LabelledParagraph | undefined): Open[] {
    const label = next?.start === heading.end + 1 ? next.labels[0] : undefined;
    const context = { indent: next?.indent ?? 0, isLedIn: false, next: undefined };
    const depth = label && placeLabel(this.levels, label, context)?.depth;
    return this.numbered.slice(0, depth).filter(({ entry, level }) => {
      if (level.label.kind === 'attachment') return true;
      const isAsGreat = entry.size > heading.size - SAME_SIZE;
      if (label) return isAsGreat && level.label.kind !== 'bullet';
      const isNamed = level.label.kind === 'division';
      const goesOn = heading.isBetween && entry.heading !== '' && level.label.kind !== 'item';
      return (
        isAsGreat &&
        (entry.isBare || goesOn) &&
        (isNamed || entry.isCapitals || !heading.isCapitals)
      );
    });
  }

  /** Text with no number carries on the last clause, unless something sets it apart. */
  private addText(entry: LabelledParagraph): void {
    const before = this.open.length;
    for (let top = this.open.at(-1); top && this.endsAt(top, entry); top = this.open.at(-1)) {
      this.open.pop();
    }
    const last = this.clauses.at(-1);
    const isLastOpen =
      this.open.length === before && this.open.at(-1)?.index === this.clauses.length - 1;
    if (last && isLastOpen && entry.heading === '') {
      last.end = entry.end;
      last.kind = 'clause';
      return;
    }
    // A list inside a definition ends with it.
    const owner = this.open.findLast(({ level }) => level)?.index ?? -1;
    if (entry.defines || (entry.heading && owner < 0))
      this.numbered = this.numbered.filter(({ index }) => index <= owner);
    this.start(entry, '');
  }

  private endsAt({ entry: open, level, index }: Open, entry: LabelledParagraph): boolean {
    if (!level && open.isBare) return index === 0 || open.role === 'title';
    // The label of a table's row is no heading for the next row.
    if (!level) return entry.heading !== '' || open.heading === '' || (open.isRow && entry.isRow);
    const { kind } = level.label;
    if (kind === 'bullet') return entry.indent < open.indent + OUTDENTED;
    if (kind !== 'item') return false;
    if (entry.defines && this.open.some((other) => other.entry.defines && !other.level))
      return true;
    const isInClause = this.open.some((other) => other.level && other.level.label.kind !== 'item');
    if (entry.heading && !isInClause && entry.indent < open.indent + OUTDENTED) return true;
    return open.heading === '' && entry.indent < open.indent - OUTDENTED;
  }

  private start(entry: LabelledParagraph, number: string, level?: OpenLevel): void {
    const { start, end, heading, isBare } = entry;
    const parent = this.open.at(-1)?.index;
    this.open.push({ index: this.clauses.length, entry, level });
    this.clauses.push({ start, end, number, heading, parent, kind: isBare ? 'heading' : 'clause' });
  }
}

function countsOn(numbered: NumberedClause[], { kind, number }: ClauseLabel): boolean {
  const outermost = numbered.find(({ level }) => level.label.kind === 'decimal');
  return kind === 'decimal' && Number(number) === parseInt(outermost?.level.label.number ?? '') + 1;
}
