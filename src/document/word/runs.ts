import type { Block, InlinePiece, EnclosingMarkup } from './blocks';
import { chosenMarkup, isPicture, liesBehindText, unreadIn } from './drawings';
import { Fields } from './fields';
import { raise } from './notes';
import { formatOf, UNKNOWN_BACKGROUND, type RunFormat } from './run-format';
import { isFixedControl, readBlocks, trackedBy, type StoryContext } from './story';
import type { StyleCascade } from './styles';
import { tidyGlyph } from './symbols';
import { childOf, findAll, type Element } from './xml';

interface RunContext {
  element: Element;
  parent: Element;
  format: RunFormat;
  tracking: EnclosingMarkup;
  /** It is a part of a field's result, which Word writes anew. */
  isWorkedOut: boolean;
}

const CHARACTERS = new Map([
  ['w:tab', '\t'],
  ['w:ptab', '\t'],
  ['w:cr', '\n'],
  ['w:noBreakHyphen', '-'],
]);
const SYMBOL_FONT = /dings|dingbats/i;

/** Reads what stands in one paragraph. */
export class RunReader {
  readonly pieces: InlinePiece[] = [];
  readonly asides: Block[][] = [];

  /** `styled` is what the paragraph's styles say of its runs. */
  constructor(
    private readonly scope: StoryContext,
    private readonly styled: StyleCascade,
  ) {}

  formatFor(properties: Element | undefined, stronger?: Element): RunFormat {
    const { file, background } = this.scope;
    const behind = file.hasBackdrop ? UNKNOWN_BACKGROUND : background;
    const direct =
      stronger && properties
        ? { ...properties, children: [...stronger.children, ...properties.children] }
        : (stronger ?? properties);
    return formatOf(direct, this.styled, file.styles, behind);
  }

  /** Links, content controls, smart tags and the like show what they hold. */
  read(parent: Element, tracking = this.scope.tracking, isWorkedOut = false): void {
    const children = parent.name === 'mc:AlternateContent' ? chosenMarkup(parent) : parent.children;
    for (const element of children) {
      const { name, attributes } = element;
      const isEmptyField = name === 'w:fldSimple' && element.children.length === 0;
      if (name === 'w:r' || name === 'm:r' || isEmptyField) {
        const format = this.formatFor(childOf(element, 'w:rPr'));
        const run = { element, parent, format, tracking, isWorkedOut };
        if (isEmptyField)
          this.add(run, 'text', this.scope.fields.workOut(attributes['w:instr'] ?? ''));
        for (const node of element.children) this.readNode(node, run);
      } else if (!name.endsWith('Pr')) {
        if (name === 'm:den')
          this.pieces.push({
            role: 'text',
            text: '/',
            look: this.formatFor(undefined).look,
            ...tracking,
          });
        this.read(
          element,
          trackedBy([element], tracking),
          isWorkedOut || name === 'w:fldSimple' || isFixedControl(element),
        );
      }
    }
  }

  private readNode(node: Element, run: RunContext): void {
    const { fields, noteMark = '' } = this.scope;
    const { name, attributes } = node;
    switch (name) {
      case 'w:t':
      case 'w:delText':
      case 'm:t':
        this.addTyped(run, node, asShown(node.text, run.format));
        break;
      case 'w:sym': {
        const code = parseInt(attributes['w:char'] ?? '', 16);
        this.addTyped(run, node, tidyGlyph(String.fromCharCode(code), attributes['w:font'] ?? ''));
        break;
      }
      case 'w:instrText':
        if (!run.tracking.deleted) fields.addCode(node.text);
        break;
      case 'w:fldChar':
        this.add(run, 'text', fields.pass(node));
        break;
      case 'w:footnoteReference':
      case 'w:endnoteReference':
        this.readNote(node, run);
        break;
      case 'w:footnoteRef':
      case 'w:endnoteRef':
        this.add(run, 'number', `${noteMark} `);
        break;
      case 'w:commentReference':
        this.add(run, 'comment', attributes['w:id'] ?? '');
        break;
      case 'w:lastRenderedPageBreak':
        this.startPage(run);
        break;
      case 'w:drawing':
      case 'w:pict':
      case 'w:object':
        this.readDrawing(node, run);
        break;
      case 'mc:AlternateContent':
        chosenMarkup(node).forEach((each) => this.readNode(each, run));
        break;
      case 'w:ruby':
        findAll(node, 'w:rubyBase').forEach((base) => this.read(base, run.tracking, true));
        break;
      case 'w:br':
        this.addTyped(run, node, '\n');
        if (attributes['w:type'] === 'page' && !run.tracking.deleted) this.startPage(run);
        break;
      default:
        this.addTyped(run, node, CHARACTERS.get(name) ?? '');
    }
  }

  private startPage(run: RunContext): void {
    this.scope.file.hasBackdrop = false;
    this.add(run, 'page', '');
  }

  private addTyped(run: RunContext, node: Element, text: string): void {
    const { fields, isFixed } = this.scope;
    const isTyped =
      !run.isWorkedOut && !isFixed && !fields.isWorkedOut && run.element.name === 'w:r';
    const source = { run: run.element, parent: run.parent, node, from: 0 };
    this.add(run, 'text', text, isTyped ? source : undefined);
  }

  private add(
    { format, tracking }: RunContext,
    role: InlinePiece['role'],
    text: string,
    source?: InlinePiece['source'],
  ): void {
    const isText = role === 'text' || role === 'number';
    if (isText && (!text || this.scope.fields.isInCode)) return;
    const { look, concealed = this.scope.hidden } = format;
    // A space has no ink to strike out or to hide, and still parts two words.
    const isOnlyRoom = !format.vanishes && !text.trim();
    this.pieces.push({
      role,
      text,
      look,
      concealed: isOnlyRoom ? undefined : concealed,
      source,
      ...tracking,
    });
  }

  private readNote({ name, attributes }: Element, run: RunContext): void {
    const { file } = this.scope;
    const isEndnote = name === 'w:endnoteReference';
    const notes = isEndnote ? file.endnotes : file.footnotes;
    const hasOwnMark = /^(?:1|true|on)$/.test(attributes['w:customMarkFollows'] ?? '');
    const noteMark = hasOwnMark || run.tracking.deleted ? '' : notes.nextMark();
    this.add(run, 'number', noteMark);
    const note = notes.take(attributes['w:id']);
    (isEndnote ? file.atEnd : this.asides).push(this.readAside(note, run, { noteMark }));
  }

  private readDrawing(drawing: Element, run: RunContext): void {
    if (liesBehindText(drawing)) this.scope.file.hasBackdrop = true;
    const unread = unreadIn(drawing);
    if (unread) this.add(run, 'unread', unread);
    else if (isPicture(drawing)) this.add(run, 'picture', '');
    for (const box of findAll(drawing, 'w:txbxContent')) {
      this.asides.push(this.readAside(box, run, { background: UNKNOWN_BACKGROUND }));
    }
  }

  /** A note or a text box is deleted, or hidden, with the run that it hangs from. */
  private readAside(
    content: Element | undefined,
    { tracking, format }: RunContext,
    own: Partial<StoryContext>,
  ): Block[] {
    const fields = new Fields(this.scope.file.numbering);
    const hidden = format.vanishes ? format.concealed : this.scope.hidden;
    return readBlocks(content, { ...this.scope, fields, tracking, hidden, isFixed: true, ...own });
  }
}

/** Character for character, so that an offset in it is an offset in what was typed. */
export function asShown(typed: string, { font, capitals, look }: RunFormat): string {
  const alike = (shown: string, each: string): string =>
    shown.length === each.length ? shown : each;
  const unusual = SYMBOL_FONT.test(font) ? /\S/g : /[^\s -~]/gu;
  let text = typed
    .replace(/[\r\n]/g, ' ')
    .replace(unusual, (each) => (each === '\u00ad' ? each : alike(tidyGlyph(each, font), each)));
  if (capitals) text = text.replace(/\p{Ll}/gu, (each) => alike(each.toUpperCase(), each));
  return look.raised ? text.replace(/\d+/g, raise) : text;
}
