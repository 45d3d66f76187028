import { tidyGlyphs } from '../layout/glyph-text';
import { plainRun } from '../plain-run';

/** A character as it shows in that font: Wingdings has its tick boxes at the codes of letters. */
export function tidyGlyph(character: string, font: string): string {
  const run = plainRun(' ', { left: 0, top: 0, right: 1, bottom: 1 });
  run.glyphs[0] = character;
  tidyGlyphs({ ...run, font: { ...run.font, name: font } });
  return run.glyphs[0];
}
