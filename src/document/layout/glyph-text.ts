import { glyphBox, holdsCentreOf } from '../boxes';
import type { TextRun } from '../page-content';

export const TICKED = '☒';
export const UNTICKED = '☐';

const SOFT_HYPHEN = '\u00ad';
const ACCENTS = ['´', '¨', 'ˆ', '˜', '¸', '˚', 'ˇ', '`'];
const COMBINING = '\u0301\u0308\u0302\u0303\u0327\u030a\u030c\u0300';
const UNKNOWN = '\ufffd';

/** Symbol fonts put their pictures at the codes of letters, or 0xF000 above them. */
const SYMBOLS: [font: RegExp, pictures: Record<string, number[]>][] = [
  [/wingdings.?2/i, { '☐': [0x2a, 0xa3], '☒': [0x51, 0x52, 0x53, 0x54], '✓': [0x50], '✗': [0x4f] }],
  [
    /wingdings/i,
    {
      '☐': [0x6f, 0x70, 0x71, 0x72, 0xa8],
      '☒': [0x78, 0xfd, 0xfe],
      '✓': [0xfc],
      '✗': [0xfb],
      '•': [0x6c, 0x6e, 0x75, 0x76, 0x9f, 0xa7, 0xd8],
    },
  ],
  [
    /dingbats|zadb/i,
    {
      '☐': [0x6f, 0x70, 0x71, 0x72],
      '✓': [0x33, 0x34],
      '✗': [0x35, 0x36, 0x37, 0x38],
      '•': [0x6c, 0x6e],
    },
  ],
  [/webdings/i, { '☐': [0x63], '✓': [0x61] }],
];
const PRIVATE_SYMBOLS = { '☐': [0xa8, 0x6f], '☒': [0xfd, 0xfe], '•': [0xb7, 0xa7], ' ': [0x20] };
const PRIVATE_BASE = 0xf000;

/** Puts the text of the run's glyphs into the form that `Document.text` promises. */
export function tidyGlyphs(run: TextRun): void {
  const { glyphs, boxes, font } = run;
  const pictures = SYMBOLS.find(([name]) => name.test(font.name))?.[1];
  for (let at = 0; at < glyphs.length; at++) {
    const text = glyphs[at] ?? '';
    const code = text.charCodeAt(0);
    if (!pictures && text.length === 1 && code >= 0x20 && code < 0x7f && text !== '`') continue;
    const hasNoWidth = boxes[4 * at] === boxes[4 * at + 2];
    glyphs[at] =
      text === SOFT_HYPHEN && hasNoWidth ? '' : (pictureAt(code, pictures) ?? tidy(text));
    if (ACCENTS.includes(text)) putAccentOnLetter(run, at);
  }
}

/** TeX paints an accent as a glyph of its own, and then the letter under it. */
function putAccentOnLetter(run: TextRun, at: number): void {
  const { glyphs } = run;
  const letter = (glyphs[at + 1] ?? '').replace('ı', 'i');
  const accented = (letter + COMBINING.charAt(ACCENTS.indexOf(glyphs[at] ?? ''))).normalize();
  const isOverLetter = holdsCentreOf(glyphBox(run, at + 1), glyphBox(run, at));
  if (letter && accented.length === 1 && isOverLetter) glyphs.splice(at, 2, '', accented);
}

function pictureAt(code: number, pictures?: Record<string, number[]>): string | undefined {
  const isPrivate = code >> 8 === PRIVATE_BASE >> 8;
  if (!isPrivate && !pictures) return undefined;
  const wanted = isPrivate ? code - PRIVATE_BASE : code;
  const entries = Object.entries(pictures ?? PRIVATE_SYMBOLS);
  return entries.find(([, codes]) => codes.includes(wanted))?.[0];
}

function tidy(text: string): string {
  if (/^[\s\uf020]+$/.test(text)) return ' ';
  return text
    .replace(/[\u00ad\u2010\u2011]+-?/g, '-')
    .replace(/[\p{Cf}\s]/gu, '')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[□▢◻❏❐❑❒⬜◯]|\u20dd/g, UNTICKED)
    .replace(/[☑⊠✅]|🗹|🗷/gu, TICKED)
    .replace(/[\p{Cc}\p{Cs}]/gu, UNKNOWN);
}
