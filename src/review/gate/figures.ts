import type { FigureTrace } from '../../evidence/figures/trace-figures';

const FIGURES_SHOWN = 8;

function listFigures(figures: string[]): string {
  const shown = figures.slice(0, FIGURES_SHOWN).map((figure) => `“${figure}”`);
  return shown.join(', ') + (figures.length > FIGURES_SHOWN ? ' and more' : '');
}

/** A sentence for each wrong sum, and one for the figures that have no source. */
export function describeFaults({ mistakes, untraced }: FigureTrace): string[] {
  if (untraced.length === 0) return mistakes;
  return [...mistakes, `No quote or calculation gives ${listFigures(untraced)}.`];
}

export function describeNames(names: string[]): string[] {
  return names.length === 0 ? [] : [`No quote names ${listFigures(names)}.`];
}

export function describeGivenFigures({ onlyGiven }: FigureTrace): string[] {
  if (onlyGiven.length === 0) return [];
  return [`Taken from the question, not from the document: ${listFigures(onlyGiven)}.`];
}
