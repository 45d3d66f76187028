import type { ConcealedText, TextFormat } from './blocks';
import {
  attributeOf,
  isOn,
  propertiesOf,
  settingOf,
  type StyleCascade,
  type Styles,
} from './styles';
import { numberOf, switchOf, valueOf, type Element } from './xml';

export interface RunFormat {
  look: TextFormat;
  font: string;
  capitals: boolean;
  /** Word's own "Hidden", which takes up no room on the page. */
  vanishes: boolean;
  concealed: ConcealedText | undefined;
}

/** What lies behind the text: a colour as RRGGBB, or `unknown` for a picture or a pattern. */
export type Background = string;

export const PAPER: Background = 'FFFFFF';
export const UNKNOWN_BACKGROUND: Background = 'unknown';

const BLACK = '000000';
const DEFAULT_HALF_POINTS = 20;
const SMALLEST_READABLE = 2.5;
/** Out of 255, in each of red, green and blue. */
const LEAST_CONTRAST = 20;
const HIGHLIGHTS: Record<string, Background> = {
  black: BLACK,
  white: PAPER,
  yellow: 'FFFF00',
  green: '00FF00',
  cyan: '00FFFF',
  magenta: 'FF00FF',
  blue: '0000FF',
  red: 'FF0000',
};

/** `direct` is the run's own properties, and `paragraph` those of its paragraph's styles. */
export function formatOf(
  direct: Element | undefined,
  paragraph: StyleCascade,
  styles: Styles,
  background: Background,
): RunFormat {
  const character = propertiesOf(styles.chain(valueOf(direct, 'w:rStyle')), 'w:rPr');
  const cascade = [direct, ...character, ...paragraph, styles.runDefaults];
  // Bold in both the paragraph's style and the run's style is not bold.
  const toggle = (name: string): boolean =>
    switchOf(direct, name) ??
    isOn(character, name) !== isOn([...paragraph, styles.runDefaults], name);
  const size = (numberOf(attributeOf(cascade, 'w:sz')) ?? DEFAULT_HALF_POINTS) / 2;
  const vanishes = toggle('w:vanish');
  const hidden = (detail: string): ConcealedText => ({ kind: 'hidden-text', detail });
  const concealed = (): ConcealedText | undefined => {
    if (vanishes) return hidden('formatted as hidden');
    if (size < SMALLEST_READABLE) return hidden('too small to read');
    if (toggle('w:strike') || isOn(cascade, 'w:dstrike')) {
      return { kind: 'struck-text', detail: 'struck out' };
    }
    const behind = camouflageOf(cascade, background);
    if (behind === BLACK) return { kind: 'covered-text', detail: 'blacked out' };
    return behind === undefined ? undefined : hidden('the same colour as its background');
  };
  return {
    look: {
      bold: toggle('w:b'),
      italic: toggle('w:i'),
      underline: isOn(cascade, 'w:u'),
      raised: attributeOf(cascade, 'w:vertAlign') === 'superscript',
      size,
    },
    font: attributeOf(cascade, 'w:rFonts', 'w:ascii') ?? '',
    capitals: toggle('w:caps'),
    vanishes,
    concealed: concealed(),
  };
}

/** The colour behind the text, where the text cannot be told from it. */
function camouflageOf(cascade: StyleCascade, background: Background): Background | undefined {
  const highlight = attributeOf(cascade, 'w:highlight') ?? 'none';
  const ink = attributeOf(cascade, 'w:color') ?? 'auto';
  // Automatic ink turns white on dark shading, but not under a highlight.
  if (ink === 'auto') return highlight === 'black' ? BLACK : undefined;
  const behind =
    highlight === 'none'
      ? shadingOf(settingOf(cascade, 'w:shd'), background)
      : (HIGHLIGHTS[highlight] ?? UNKNOWN_BACKGROUND);
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  const isAlike = [0, 2, 4].every(
    (at) => Math.abs(channel(ink, at) - channel(behind, at)) < LEAST_CONTRAST,
  );
  return isAlike ? behind : undefined;
}

/** The background that a `w:shd` gives, over the one `under` it. */
export function shadingOf(shading: Element | undefined, under: Background): Background {
  const { 'w:val': pattern = 'clear', 'w:fill': fill = 'auto' } = shading?.attributes ?? {};
  if (pattern === 'nil') return under;
  if (pattern !== 'clear') return UNKNOWN_BACKGROUND;
  return fill === 'auto' ? under : fill.toUpperCase();
}
