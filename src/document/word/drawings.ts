import { findAll, numberOf, type Element } from './xml';

/** A picture this large may be a scanned page or a table. In Word's units, 4 by 3 inches. */
const LARGE_PICTURE = 12 * 914_400 ** 2;
const UNREAD: [kind: RegExp, description: string][] = [
  [/\/diagram$/, 'a SmartArt diagram'],
  [/\/chart(?:ex)?$/, 'a chart'],
];

/** The markup that Word itself takes, of a choice between new and old. */
export function chosenMarkup(choice: Element): Element[] {
  const [first, ...others] = choice.children;
  const isKnown = /^(?:wp[sgc]|w14|wp14|a14)$/.test(first?.attributes.Requires ?? '');
  return (isKnown ? first : (others.at(-1) ?? first))?.children ?? [];
}

/** What a drawing shows that may hold words which we cannot read. */
export function unreadIn(drawing: Element): string | undefined {
  if (drawing.name === 'w:object') return 'an embedded object';
  const kind = findAll(drawing, 'a:graphicData')[0]?.attributes.uri ?? '';
  const { cx, cy } = findAll(drawing, 'wp:extent')[0]?.attributes ?? {};
  const isLarge = (numberOf(cx) ?? 0) * (numberOf(cy) ?? 0) >= LARGE_PICTURE;
  if (kind.endsWith('/picture') && isLarge && !liesBehindText(drawing)) return 'a large picture';
  return UNREAD.find(([pattern]) => pattern.test(kind))?.[1];
}

export function isPicture(drawing: Element): boolean {
  return ['a:blip', 'v:imagedata'].some((name) => findAll(drawing, name).length > 0);
}

export function liesBehindText({ children }: Element): boolean {
  return children.some(
    ({ attributes: { behindDoc = '', style = '' } }) =>
      /^(?:1|true)$/.test(behindDoc) || /z-index:\s*-/.test(style),
  );
}
