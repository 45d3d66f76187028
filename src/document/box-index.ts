import { clamp, touches } from './boxes';
import type { Box } from './page-content';

const BAND_HEIGHT = 16;
const LAST_BAND = 255;

/** Finds the things on a page that touch a box, without looking at all of them. */
export class BoxIndex<T> {
  private readonly bands = new Map<number, number[]>();
  private readonly boxes: Box[];

  constructor(
    private readonly items: readonly T[],
    boxOf: (item: T) => Box,
  ) {
    this.boxes = items.map(boxOf);
    this.boxes.forEach((box, index) => {
      for (let band = bandAt(box.top); band <= bandAt(box.bottom); band++) {
        const members = this.bands.get(band);
        if (members) members.push(index);
        else this.bands.set(band, [index]);
      }
    });
  }

  /** In the order in which they were given. */
  touching(box: Box): T[] {
    const found: number[] = [];
    const first = bandAt(box.top);
    for (let band = first; band <= bandAt(box.bottom); band++) {
      for (const index of this.bands.get(band) ?? []) {
        const other = this.boxes[index];
        const isFirstMeeting = other && band === Math.max(first, bandAt(other.top));
        if (isFirstMeeting && touches(box, other)) found.push(index);
      }
    }
    return found.sort((a, b) => a - b).map((index) => this.items[index] as T);
  }
}

function bandAt(y: number): number {
  return clamp(Math.floor(y / BAND_HEIGHT), 0, LAST_BAND);
}
