import type { PackagePart } from '../../document/word/package';
import { childOf, type Element } from '../../document/word/xml';
import type { Splice } from './splices';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** XML has no way to write these. */
const UNWRITABLE = /[^\t\n\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escapeXml(text: string): string {
  return text.replace(UNWRITABLE, '').replace(/[&<>"]/g, (each) => ESCAPES[each] ?? each);
}

/** The splices must not overlap. Those at one place keep their order. */
export function applySplices(source: string, splices: Splice[]): string {
  let at = 0;
  const parts = splices
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .map(({ start, end, text }) => {
      const kept = source.slice(at, start);
      at = end;
      return kept + text;
    });
  return parts.join('') + source.slice(at);
}

/** Writes the elements of a redline, under one name. Each gets an id that the file does not use. */
export class RevisionWriter {
  /** Those that stand under our name. */
  readonly ownIds = new Set<number>();
  private lastId = 0;

  constructor(
    private readonly body: PackagePart,
    others: PackagePart[],
    readonly author: string,
    private readonly date: Date,
  ) {
    for (const { source } of [body, ...others]) {
      for (const [, id] of source.matchAll(/:id=["'](\d+)["']/g))
        this.lastId = Math.max(this.lastId, Number(id));
    }
  }

  nextId(): number {
    return ++this.lastId;
  }

  /** The attributes that say who did it, and when. */
  signature(id = this.nextId()): string {
    this.ownIds.add(id);
    const date = this.date.toISOString().replace(/\.\d+Z$/, 'Z');
    return `w:id="${id}" w:author="${escapeXml(this.author)}" w:date="${date}"`;
  }

  tracked(name: 'w:ins' | 'w:del' | 'w:pPrChange', content = ''): string {
    return `<${name} ${this.signature()}${content ? `>${content}</${name}>` : '/>'}`;
  }

  /** Elements of the body, as the file has them. */
  copy(...elements: (Element | undefined)[]): string {
    return elements
      .map((each) => (each ? this.body.source.slice(each.start, each.end) : ''))
      .join('');
  }

  /** The start tag of an element that has children. */
  opening({ start, children }: Element): string {
    return this.body.source.slice(start, children[0]?.start);
  }

  /** New words, set like those of `model` but with none of its tracked formatting. */
  run(text: string, model?: Element): string {
    if (!text) return '';
    const settings =
      childOf(model, 'w:rPr')?.children.filter(({ name }) => name !== 'w:rPrChange') ?? [];
    const content = text.split(/([\t\n])/).map((part) => {
      if (part === '\t') return '<w:tab/>';
      return part === '\n'
        ? '<w:br/>'
        : part && `<w:t xml:space="preserve">${escapeXml(part)}</w:t>`;
    });
    return `<w:r>${wrap('w:rPr', this.copy(...settings))}${content.join('')}</w:r>`;
  }
}

export function wrap(name: string, content: string): string {
  return content && `<${name}>${content}</${name}>`;
}
