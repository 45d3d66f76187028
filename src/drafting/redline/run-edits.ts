import type { Span } from '../../document/document';
import { isShown, type InlinePiece, type WordParagraph } from '../../document/word/blocks';
import { childOf, type Element } from '../../document/word/xml';
import { escapeXml, type RevisionWriter } from './revision-xml';
import type { Splice } from './splices';

type Source = NonNullable<InlinePiece['source']>;

/** A place among the characters of one `w:t`, or on either side of a tab or the like. */
export interface RunOffset {
  source: Source;
  at: number;
}

/** What a splice comes to in the file. */
export interface RunChange {
  struck: (Span & { source: Source })[];
  /** Where the new words go, and the run that they are set like. */
  point: RunOffset;
  model: Element;
  text: string;
}

interface Fragment {
  xml: string;
  /** It must stand outside another author's insertion, so that it is not taken for theirs. */
  isOurs: boolean;
}

const isWritten = (piece: InlinePiece): boolean => piece.place?.isWritten === true;
const startOf = (piece: InlinePiece): number => piece.place?.start ?? 0;
const endOf = (piece: InlinePiece): number => startOf(piece) + piece.text.length;

function pointIn(piece: InlinePiece | undefined, offset: number): RunOffset | undefined {
  if (!piece?.source) return undefined;
  const within = Math.min(Math.max(offset - startOf(piece), 0), piece.text.length);
  return { source: piece.source, at: piece.source.from + within };
}

/** The ends of a span among the typed text of the body, or else the last such text before it. */
export function pointsAround(
  paragraphs: WordParagraph[],
  span: Span,
): [RunOffset, RunOffset] | undefined {
  const typed = paragraphs.flatMap(({ pieces }) =>
    pieces.filter((piece) => piece.source && isWritten(piece)),
  );
  const last = typed.findLast((piece) => startOf(piece) < span.end) ?? typed[0];
  const first =
    typed.find((piece) => endOf(piece) > span.start && startOf(piece) < span.end) ?? last;
  const isInside = !!first && endOf(first) > span.start;
  const [from, to] = [
    pointIn(first, isInside ? span.start : 0),
    pointIn(last, isInside ? span.end : Infinity),
  ];
  return from && to && [from, to];
}

/** Gives nothing where the splice leaves its paragraph, or touches text that Word works out. */
export function changeFor(
  paragraphs: WordParagraph[],
  { start, end, text }: Splice,
): RunChange | undefined {
  const holds = (offset: number) => (piece: InlinePiece) =>
    isWritten(piece) && startOf(piece) <= offset && offset < endOf(piece);
  if (start === end) {
    const pieces = paragraphs.flatMap((paragraph) => paragraph.pieces);
    const point =
      pointIn(pieces.find(holds(start - 1)), start) ?? pointIn(pieces.find(holds(start)), start);
    return point && { struck: [], point, model: point.source.run, text };
  }
  const pieces = paragraphs.find((paragraph) => paragraph.pieces.some(holds(start)))?.pieces ?? [];
  const touched = pieces
    .slice(pieces.findIndex(holds(start)), pieces.findIndex(holds(end - 1)) + 1)
    .filter(isShown);
  const struck = touched.flatMap((piece) => {
    const [from, to] = isWritten(piece)
      ? [pointIn(piece, start), pointIn(piece, end)]
      : [pointIn(piece, 0), pointIn(piece, Infinity)];
    return from && to ? { source: from.source, start: from.at, end: to.at } : [];
  });
  const [first, last] = [struck[0], struck.at(-1)];
  if (!first || !last || struck.length < touched.length) return undefined;
  return { struck, point: { source: last.source, at: last.end }, model: first.source.run, text };
}

/** Cuts runs where they are struck out or added to, and leaves every other run as it is. */
export class RunEdits {
  private readonly struck = new Map<Element, Span[]>();
  private readonly added = new Map<Element, { at: number; xml: string }[]>();
  private readonly parents = new Map<Element, Element>();

  constructor(private readonly markup: RevisionWriter) {}

  change({ struck, point, model, text }: RunChange): void {
    for (const { source, start, end } of struck) {
      this.parents.set(source.run, source.parent);
      this.struck.set(source.node, [...(this.struck.get(source.node) ?? []), { start, end }]);
    }
    if (text) this.add(point, this.markup.tracked('w:ins', this.markup.run(text, model)));
  }

  add({ source, at }: RunOffset, xml: string): void {
    this.parents.set(source.run, source.parent);
    this.added.set(source.node, [...(this.added.get(source.node) ?? []), { at, xml }]);
  }

  /** For the body's source. */
  splices(): Splice[] {
    const isInsertion = ({ name }: Element): boolean => name === 'w:ins' || name === 'w:moveTo';
    const outermost = new Set(
      [...this.parents].map(([run, parent]) => (isInsertion(parent) ? parent : run)),
    );
    return [...outermost].map((element) => {
      const fragments = isInsertion(element)
        ? this.splitInsertion(element)
        : this.splitRun(element);
      return {
        start: element.start,
        end: element.end,
        text: fragments.map(({ xml }) => xml).join(''),
      };
    });
  }

  /** Another author's insertion is closed before our words, and opened again after them. */
  private splitInsertion(insertion: Element): Fragment[] {
    const { markup } = this;
    const fragments = insertion.children.flatMap((child) =>
      this.parents.has(child) ? this.splitRun(child) : { xml: markup.copy(child), isOurs: false },
    );
    // The id is left as it is on the first part, and each later part gets a new one.
    let opening = markup.opening(insertion);
    return fragments.map((fragment, at) => {
      if (fragment.isOurs) return fragment;
      const before = fragments[at - 1]?.isOurs === false ? '' : opening;
      if (before) opening = opening.replace(/w:id=(["']).*?\1/, `w:id="${markup.nextId()}"`);
      const after = fragments[at + 1]?.isOurs === false ? '' : `</${insertion.name}>`;
      return { ...fragment, xml: before + fragment.xml + after };
    });
  }

  private splitRun(run: Element): Fragment[] {
    const { markup } = this;
    const properties = childOf(run, 'w:rPr');
    const fragments: Fragment[] = [];
    let open = { content: '', isStruck: false };
    const close = (): void => {
      const xml = `${markup.opening(run)}${markup.copy(properties)}${open.content}</w:r>`;
      if (open.content)
        fragments.push({ xml: open.isStruck ? markup.tracked('w:del', xml) : xml, isOurs: false });
      open = { content: '', isStruck: false };
    };
    for (const node of run.children.filter((child) => child !== properties)) {
      const [struck = [], added = []] = [this.struck.get(node), this.added.get(node)];
      const length = node.name === 'w:t' ? node.text.length : 1;
      const places = [
        0,
        length,
        ...struck.flatMap(({ start, end }) => [start, end]),
        ...added.map(({ at }) => at),
      ];
      const cuts = [...new Set(places)].sort((a, b) => a - b);
      cuts.forEach((from, index) => {
        for (const { xml } of added.filter(({ at }) => at === from)) {
          close();
          fragments.push({ xml, isOurs: true });
        }
        const to = cuts[index + 1];
        if (to === undefined) return;
        const isStruck = struck.some(({ start, end }) => start <= from && to <= end);
        if (isStruck !== open.isStruck) close();
        const name = isStruck ? 'w:delText' : 'w:t';
        const text = `<${name} xml:space="preserve">${escapeXml(node.text.slice(from, to))}</${name}>`;
        open = {
          content: open.content + (node.name === 'w:t' ? text : markup.copy(node)),
          isStruck,
        };
      });
    }
    close();
    return fragments;
  }
}
