import { BoxIndex } from './box-index';
import { grow, touches } from './boxes';
import { rectOfWords } from './displayed';
import type { Finding } from './document';
import { linesOf } from './layout/lines';
import { phrasesOf } from './layout/phrases';
import { wordsOf, type PrintedWord } from './layout/word';
import type { Concealment, PageContent, TextRun } from './page-content';

const FINDINGS: Record<Concealment, Pick<Finding, 'kind' | 'detail'> | undefined> = {
  overflow: undefined,
  overtyping: undefined,
  invisible: { kind: 'hidden-text', detail: 'painted with no ink' },
  transparent: { kind: 'hidden-text', detail: 'transparent' },
  'same-colour': { kind: 'hidden-text', detail: 'the same colour as its background' },
  'same-as-picture': { kind: 'hidden-text', detail: 'the same colour as the picture behind it' },
  microscopic: { kind: 'hidden-text', detail: 'too small to read' },
  'off-page': { kind: 'hidden-text', detail: 'off the edge of the page' },
  clipped: { kind: 'hidden-text', detail: 'cut off by a frame' },
  'hidden-layer': { kind: 'hidden-text', detail: 'on a layer that is switched off' },
  'under-shape': { kind: 'covered-text', detail: 'covered by a box' },
  'under-image': { kind: 'covered-text', detail: 'covered by a picture' },
  'under-annotation': { kind: 'covered-text', detail: 'covered by an annotation' },
  struck: { kind: 'struck-text', detail: 'struck out' },
};

const WORDS_IN_LONG_LINE = 12;

/** The text of a page that is no evidence, and whether the page could not be read. */
export function findingsOn(page: PageContent, visibleText: string): Finding[] {
  const findings = passagesOf(concealedWords(page))
    .flatMap((words) => findingOf(words, page))
    .filter((finding) => !isStrayCopy(finding, page, visibleText));
  if (page.problem === undefined) return findings;
  const rects = [{ page: page.number, x: 0, y: 0, width: 1, height: 1 }];
  return [
    ...findings,
    { kind: 'unread-page', page: page.number, text: '', detail: page.problem, rects },
  ];
}

/** A form may paint a line twice, once under the next section's band. That hides nothing. */
function isStrayCopy(
  { kind, text, rects }: Finding,
  page: PageContent,
  visibleText: string,
): boolean {
  const isLongLine = rects.length === 1 && text.split(' ').length >= WORDS_IN_LONG_LINE;
  return (
    kind === 'covered-text' &&
    isLongLine &&
    page.blackBoxes.length === 0 &&
    visibleText.includes(text)
  );
}

/** A shadow, or a second text layer, hides nothing: the same word shows in the same place. */
function concealedWords(page: PageContent): PrintedWord[] {
  const isConcealed = ({ concealed }: TextRun): boolean => concealed !== undefined;
  const concealed = wordsOf(page.runs.filter(isConcealed), page);
  if (concealed.length === 0) return [];
  const visible = wordsOf(
    page.runs.filter((run) => !isConcealed(run)),
    page,
  );
  const index = new BoxIndex(visible, (word) => word);
  const isRepeat = (word: PrintedWord): boolean =>
    index.touching(grow(word, -word.run.size / 10)).some(({ text }) => text === word.text);
  return concealed.filter((word) => !isRepeat(word));
}

/** Words concealed in one way that follow one another, on a line or from one line to the next. */
function passagesOf(words: PrintedWord[]): PrintedWord[][] {
  const passages: PrintedWord[][] = [];
  for (const word of words) {
    const passage = passages.at(-1);
    const last = passage?.at(-1);
    const reach = Math.max(word.run.size, 1);
    const wraps =
      last && word.left < last.left && word.top > last.top && word.top < last.bottom + reach;
    const follows = last && (wraps || touches(grow(last, reach), word));
    if (follows && last.run.concealed === word.run.concealed) passage?.push(word);
    else passages.push([word]);
  }
  return passages;
}

function findingOf(words: PrintedWord[], page: PageContent): Finding[] {
  const concealment = words[0]?.run.concealed;
  const lines = linesOf(phrasesOf(words));
  const text = lines.map((line) => line.text.replaceAll('\t', ' ')).join('\n');
  const finding = concealment && FINDINGS[concealment];
  if (!finding || !/[\p{L}\p{N}]/u.test(text)) return [];
  const rects = lines.map((line) => rectOfWords(line.words, page));
  return [{ ...finding, page: page.number, text, rects }];
}
