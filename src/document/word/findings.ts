import type { Finding, Page, Span, TrackedChange } from '../document';
import { indexAt } from '../places';
import type { ConcealedText, InlinePiece } from './blocks';
import type { WordPackage } from './package';
import { childrenOf, findAll, type Element } from './xml';

export interface WordComment {
  author: string;
  text: string;
}

const PROPERTIES = new Map([
  ['creator', 'author'],
  ['lastModifiedBy', 'last saved by'],
  ['created', 'created'],
  ['modified', 'last saved'],
  ['lastPrinted', 'last printed'],
  ['title', 'title'],
  ['subject', 'subject'],
  ['description', 'description'],
  ['keywords', 'keywords'],
  ['category', 'category'],
  ['Company', 'company'],
  ['Manager', 'manager'],
]);

interface ConcealedStretch extends ConcealedText {
  start: number;
  text: string;
}

/** By their ids. */
export function commentsIn(file: WordPackage): Map<string, WordComment> {
  const wordsOf = (paragraph: Element): string =>
    findAll(paragraph, 'w:t')
      .map(({ text }) => text)
      .join('');
  return new Map(
    childrenOf(file.related('comments')[0]?.root, 'w:comment').map((comment) => [
      comment.attributes['w:id'] ?? '',
      {
        author: comment.attributes['w:author'] ?? '',
        text: findAll(comment, 'w:p').map(wordsOf).join('\n'),
      },
    ]),
  );
}

/** Concealed pieces that follow one another, with the white space between them. */
export function concealedPassages(pieces: InlinePiece[]): ConcealedStretch[] {
  const passages: ConcealedStretch[] = [];
  let open: ConcealedStretch | undefined;
  for (const { role, text, concealed, place } of pieces) {
    if (role !== 'text') continue;
    if (open && (concealed?.detail === open.detail || !text.trim())) open.text += text;
    else if (concealed) passages.push((open = { ...concealed, start: place?.start ?? 0, text }));
    else open = undefined;
  }
  return passages.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

/** All that the file holds besides the text that a person reads. */
export function findingsIn(
  file: WordPackage,
  { pieces, pages, changes }: { pieces: InlinePiece[]; pages: Page[]; changes: TrackedChange[] },
): Finding[] {
  const finding = (
    kind: Finding['kind'],
    place: Span | undefined,
    text: string,
    detail: string,
  ): Finding => ({
    kind,
    page: indexAt(pages, place?.start ?? 0) + 1,
    text: text.trim(),
    detail,
    rects: [],
    ...(place && { spanInFile: place }),
  });
  const at = (start = 0): Span => ({ start, end: start });
  const by = (author: string): string => `by ${author || 'an unnamed author'}`;
  const anchors = new Map(
    pieces.flatMap(({ role, text, place }) => (role === 'comment' ? [[text, place?.start]] : [])),
  );
  return [
    ...concealedPassages(pieces).map(({ kind, start, text, detail }) =>
      finding(kind, at(start), text, detail),
    ),
    ...changes.map(({ kind, start, end, text, author, moved }) =>
      finding(
        `tracked-${kind}`,
        { start, end },
        text.trim() || '¶',
        `${moved ? 'moved ' : ''}${by(author)}`,
      ),
    ),
    ...[...commentsIn(file)].map(([id, { author, text }]) =>
      finding('comment', at(anchors.get(id)), text, by(author)),
    ),
    ...metadataIn(file).map(([name, value]) => finding('metadata', undefined, value, name)),
    ...pages.flatMap(({ start, problem }) =>
      problem === undefined ? [] : finding('unread-page', at(start), '', problem),
    ),
  ];
}

function metadataIn(file: WordPackage): [name: string, value: string][] {
  const entries = (kind: string): Element[] =>
    file.related(`${kind}-properties`, '')[0]?.root.children ?? [];
  const variables = findAll(file.related('settings')[0]?.root, 'w:docVar');
  return [
    ...[...entries('core'), ...entries('extended')].map(({ name, text }) => [
      PROPERTIES.get(name.replace(/.*:/, '')),
      text,
    ]),
    ...entries('custom').map(({ attributes, children }) => [attributes.name, children[0]?.text]),
    ...variables.map(({ attributes }) => [attributes['w:name'], attributes['w:val']]),
  ].flatMap(([name, value]) => (name && value?.trim() ? [[name, value]] : []));
}
