import type { Page } from '../../document';

/** Why a page, or a part of it, was not read. */
export const PROBLEMS = {
  font: 'it has text in a font that could not be read',
  picture: 'it is a picture that OCR could not read',
  part: 'OCR could not read a part of it, which may be handwritten or blurred',
  waiting: 'OCR has not reached it yet',
  failure: 'OCR failed on it, or took too long',
};

/** Whether reading the page again may go better, so that this reading is not worth keeping. */
export function isWorthRetrying({ problem }: Pick<Page, 'problem'>): boolean {
  return problem === PROBLEMS.failure;
}
