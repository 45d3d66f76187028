import { isShown, shownText, type InlinePiece, type WordParagraph } from './blocks';
import { countOn, formatAt, type ListPlace } from './numbering';
import { shadingOf } from './run-format';
import { asShown, RunReader } from './runs';
import { trackedBy, type StoryContext } from './story';
import { attributeOf, isOn, propertiesOf, settingOf, type StyleCascade } from './styles';
import { childOf, numberOf, valueOf, type Element } from './xml';

const TWIPS_IN_POINT = 20;
const LEADER = ' .... ';

/** `carriesOn` says that the paragraph before has words and no mark, so this one has no number. */
export function readParagraph(
  element: Element,
  outer: StoryContext,
  carriesOn: boolean,
): WordParagraph {
  const { file, fields } = outer;
  const properties = childOf(element, 'w:pPr');
  const styles = file.styles.ofParagraph(properties);
  const place = file.numbering.placeOf(properties, styles);
  const cascade = cascadeOf(properties, propertiesOf(styles, 'w:pPr'), place);
  cascade.push(file.styles.paragraphDefaults);
  const background = shadingOf(settingOf(cascade, 'w:shd'), outer.background);
  const reader = new RunReader({ ...outer, background }, propertiesOf(styles, 'w:rPr'));
  const markProperties = childOf(properties, 'w:rPr');
  const mark = trackedBy(markProperties?.children, outer.tracking);
  const { look, vanishes } = reader.formatFor(markProperties);
  const section = childOf(properties, 'w:sectPr');

  // The number is counted first, because a field in the paragraph may count on from it.
  const isCounted = !carriesOn && (hasWords(element) || !(mark.deleted ?? section));
  const number = place && isCounted ? numberAt(place, reader, markProperties) : [];
  fields.list = place ?? fields.list;
  if (isOn(cascade, 'w:pageBreakBefore')) reader.pieces.push({ role: 'page', text: '', look });
  reader.read(element);
  const { pieces, asides } = reader;
  if (element.name === 'w:altChunk')
    pieces.push({ role: 'unread', text: 'an embedded document', look });
  if (!vanishes || shownText(pieces).trim()) addNumber(pieces, number, outer);
  if (hasDotLeader(cascade)) drawLeader(pieces);
  if (section) {
    file.footnotes.endSection();
    file.endnotes.endSection();
    if (file.lastOnPage.has(section)) pieces.push({ role: 'page', text: '', look });
  }

  const points = (...names: string[]): number =>
    (numberOf(names.map((name) => attributeOf(cascade, 'w:ind', name)).find(Boolean)) ?? 0) /
    TWIPS_IN_POINT;
  const { 'w:hanging': hanging, 'w:firstLine': firstLine } =
    cascade
      .map((each) => childOf(each, 'w:ind')?.attributes ?? {})
      .find((each) => 'w:hanging' in each || 'w:firstLine' in each) ?? {};
  return {
    type: 'paragraph',
    element,
    pieces,
    indent: points('w:left', 'w:start'),
    firstLine: (-(numberOf(hanging) ?? 0) || (numberOf(firstLine) ?? 0)) / TWIPS_IN_POINT,
    alignment: attributeOf(cascade, 'w:jc') ?? 'left',
    level: number.length > 0 ? place?.level : undefined,
    mark,
    runsOn: mark.deleted !== undefined || vanishes,
    asides,
  };
}

/** A list's indents beat a style's only where the paragraph itself names the list. */
function cascadeOf(
  own: Element | undefined,
  styled: StyleCascade,
  place: ListPlace | undefined,
): StyleCascade {
  const ofList = childOf(place?.list.levels[place.level], 'w:pPr');
  const cascade = [own, ...styled];
  return cascade.toSpliced(cascade.findIndex((each) => childOf(each, 'w:numPr')) + 1, 0, ofList);
}

function hasWords({ name, text, children }: Element): boolean {
  if (name === 'w:t') return text.trim() !== '';
  return name !== 'w:del' && name !== 'w:moveFrom' && children.some(hasWords);
}

/** The number, and the space after it. */
function numberAt(place: ListPlace, reader: RunReader, mark: Element | undefined): InlinePiece[] {
  const level = place.list.levels[place.level];
  const format = reader.formatFor(mark, childOf(level, 'w:rPr'));
  const shown = asShown(countOn(place), format);
  const isBullet = formatAt(level) === 'bullet' && !/^[☐☒✓✗–-]?$/.test(shown);
  const text = isBullet ? '•' : shown;
  const isHidden = isOn([childOf(level, 'w:rPr')], 'w:vanish');
  if (!text || isHidden) return [];
  const gap = valueOf(level, 'w:suff') === 'nothing' ? '' : ' ';
  return [{ role: 'number', text: text + gap, look: { ...format.look, underline: false } }];
}

/** A number shares the fate of its words, where they are all inserted or all struck out. */
function addNumber(pieces: InlinePiece[], [number]: InlinePiece[], { hidden }: StoryContext): void {
  if (!number) return;
  const words = pieces.filter(({ role, text }) => role === 'text' && text.trim());
  const inserted = words.every((piece) => piece.inserted) ? words[0]?.inserted : undefined;
  const first = pieces.findIndex(({ role }) => role !== 'page');
  pieces.splice(first < 0 ? 0 : first, 0, { ...number, inserted, concealed: hidden });
}

function hasDotLeader(cascade: StyleCascade): boolean {
  return !!settingOf(cascade, 'w:tabs')?.children.some(
    ({ attributes }) => attributes['w:leader'] === 'dot',
  );
}

/** The dots before a page number are what marks out a table of contents. */
function drawLeader(pieces: InlinePiece[]): void {
  const at = pieces.findLastIndex((piece) => isShown(piece) && piece.text === '\t');
  const tab = pieces[at];
  if (tab && /^\s*(?:\d{1,4}|[ivx]+)\s*$/.test(shownText(pieces.slice(at)))) {
    pieces[at] = { ...tab, text: LEADER, source: undefined };
  }
}
