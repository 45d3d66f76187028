import type { Evidence } from '../../evidence/evidence';
import { citationWithFile } from '../../runtime/wording';
import type { SupersededWords } from '../../service/superseded';
import { placeOfQuote, type Mark } from '../marks';

export const SUPERSEDED_LAYER = 'superseded';

export type FileMark = Mark & { file: Evidence['document'] };

export function supersededMarks(superseded: SupersededWords[]): FileMark[] {
  return superseded.map(({ old, by, instrument }, at) => ({
    id: `${at}`,
    tone: 'superseded',
    label: `Superseded by the ${instrument}: ${citationWithFile(by)}. Click to go there.`,
    file: old.document,
    ...placeOfQuote(old),
  }));
}

/** The later words behind the mark with this id. */
export function replacementMark(superseded: SupersededWords[], id: string): FileMark | undefined {
  const { old, by } = superseded[Number(id)] ?? {};
  if (!old || !by) return undefined;
  const label = `This changes ${citationWithFile(old)}.`;
  return { id: 'replacement', tone: 'quote', label, file: by.document, ...placeOfQuote(by) };
}
