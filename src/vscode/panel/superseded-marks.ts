import type { Evidence } from '../../evidence/evidence';
import { citationWithFile } from '../../runtime/wording';
import type { SupersededWords } from '../../service/superseded';
import { placeOfQuote, type Mark } from '../marks';

export const SUPERSEDED_LAYER = 'superseded';

type FileMark = Mark & { file: Evidence['document'] };

/** The words that later instruments superseded, and the later words that the user last went to. */
export class SupersededMarks {
  private words: SupersededWords[] = [];
  private chosen: SupersededWords | undefined;

  get marks(): FileMark[] {
    const marks = this.words.map(supersededMark);
    return this.chosen ? [...marks, replacementMark(this.chosen)] : marks;
  }

  /** Other words than before are of another reading, where the chosen ones may have moved. */
  update(words: SupersededWords[]): void {
    if (words !== this.words) this.chosen = undefined;
    this.words = words;
  }

  /** Lights the later words behind the mark with this id, and gives their mark. */
  follow(id: string): FileMark | undefined {
    const words = this.words[Number(id)];
    if (!words) return undefined;
    this.chosen = words;
    return replacementMark(words);
  }
}

function supersededMark({ old, by, instrument }: SupersededWords, at: number): FileMark {
  return {
    id: `${at}`,
    tone: 'superseded',
    label: `Superseded by the ${instrument}: ${citationWithFile(by)}. Click to go there.`,
    file: old.document,
    ...placeOfQuote(old),
  };
}

function replacementMark({ old, by }: SupersededWords): FileMark {
  const label = `This changes ${citationWithFile(old)}.`;
  return { id: 'replacement', tone: 'quote', label, file: by.document, ...placeOfQuote(by) };
}
