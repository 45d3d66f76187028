import type { DraftDifference, DraftPlace } from './compare';

export interface MarkedWords {
  text: string;
  /** Whether only this draft has them. */
  differs: boolean;
}

/** One side of a difference, cut where its changed words start and end. */
export function markedWords(text: string, place: DraftPlace | undefined): MarkedWords[] {
  if (!place) return [];
  const cuts = [place.start, ...place.words.flatMap(({ start, end }) => [start, end]), place.end];
  return cuts
    .slice(1)
    .map((end, at) => ({
      text: text.slice((cuts[at] ?? 0) - place.start, end - place.start),
      differs: at % 2 === 1,
    }))
    .filter((words) => words.text !== '');
}

/** Why a lawyer should look at it first. */
export function concernsOf({ tracked, touches }: DraftDifference): string[] {
  return [...(tracked ? [] : ['not tracked']), ...touches.map((what) => `${what} changed`)];
}
