import { formatNumber } from './number-formats';
import type { WordPackage } from './package';
import { childOf, childrenOf, findAll, numberOf, valueOf, type Element } from './xml';

const RAISED: Record<string, string> = {
  ...Object.fromEntries(Array.from('⁰¹²³⁴⁵⁶⁷⁸⁹', (raised, digit) => [digit, raised])),
  ...Object.fromEntries(
    Array.from('ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖqʳˢᵗᵘᵛʷˣʸᶻ', (raised, at) => [(10 + at).toString(36), raised]),
  ),
};

/** So that a note's mark is never read as one more digit of "£500". */
export function raise(text: string): string {
  return text.replace(/[\da-z]/gi, (each) => RAISED[each.toLowerCase()] ?? each);
}

/** The footnotes, or the endnotes, and their marks. */
export class Notes {
  private readonly unread: Map<string | undefined, Element>;
  private readonly format: string;
  private readonly first: number;
  private readonly restartsBySection: boolean;
  private next: number;

  constructor(file: WordPackage, kind: 'footnote' | 'endnote') {
    const notes = childrenOf(file.related(`${kind}s`)[0]?.root, `w:${kind}`);
    this.unread = new Map(notes.map((note) => [note.attributes['w:id'], note]));
    const section = childOf(childOf(file.main.root, 'w:body'), 'w:sectPr');
    const [settings] = [section, file.related('settings')[0]?.root].flatMap((each) =>
      findAll(each, `w:${kind}Pr`),
    );
    this.format = valueOf(settings, 'w:numFmt') ?? (kind === 'endnote' ? 'lowerRoman' : 'decimal');
    this.first = Math.trunc(numberOf(valueOf(settings, 'w:numStart')) ?? 1);
    this.restartsBySection = valueOf(settings, 'w:numRestart') === 'eachSect';
    this.next = this.first;
  }

  /** A note is given once, so that one which refers to itself ends. */
  take(id: string | undefined): Element | undefined {
    const note = this.unread.get(id);
    this.unread.delete(id);
    return note;
  }

  nextMark(): string {
    return raise(formatNumber(this.next++, this.format));
  }

  endSection(): void {
    if (this.restartsBySection) this.next = this.first;
  }
}
