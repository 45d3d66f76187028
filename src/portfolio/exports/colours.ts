import type { CellSummary } from '../cell';

/** Pale enough for black text, on screen and on paper. */
export const SHADES: Record<CellSummary['outcome'] | 'header' | 'line', string> = {
  pass: '#dcf2e1',
  fail: '#fbdcd9',
  unclear: '#ffecc7',
  supported: '#ffffff',
  passages: '#ffffff',
  absent: '#f1f1f1',
  unverified: '#ffecc7',
  error: '#e2e2e2',
  'not-run': '#e2e2e2',
  header: '#e8edf4',
  line: '#c9ced6',
};

export type HighlightColour = readonly [red: number, green: number, blue: number];

const YELLOW: HighlightColour = [255, 232, 110];
const INKS: Partial<Record<CellSummary['outcome'], HighlightColour>> = {
  pass: [160, 232, 176],
  fail: [255, 176, 168],
  unclear: [255, 208, 140],
};

/** The highlighter for a quote. It multiplies with the page, so the words stay black. */
export function inkOf(outcome: CellSummary['outcome']): HighlightColour {
  return INKS[outcome] ?? YELLOW;
}
