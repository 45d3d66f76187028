/** Each character's share of the word's width, in ordinary type. OCR places words, but not letters. */
export function roughWidths(word: string): number[] {
  const widths = word.split('').map(roughWidth);
  const total = widths.reduce((sum, width) => sum + width, 0);
  return widths.map((width) => width / total);
}

function roughWidth(character: string): number {
  if (/[ijlftrI.,;:'’‘!|()/-]/.test(character)) return 0.55;
  if (/[mwMW@%]/.test(character)) return 1.5;
  return /[A-Z]/.test(character) ? 1.25 : 1;
}
