import type { Finding } from '../document/document';
import { listPages } from '../runtime/wording';
import type { Region } from './regions';

export const KIND_LABELS: Record<Finding['kind'] | Region['kind'], string> = {
  'unread-page': 'Not read',
  'hidden-text': 'Hidden text',
  'covered-text': 'Covered text',
  'struck-text': 'Struck text',
  'tracked-insertion': 'Tracked insertion',
  'tracked-deletion': 'Tracked deletion',
  comment: 'Comment',
  attachment: 'Attachment',
  'pending-redaction': 'Marked for redaction',
  metadata: 'Metadata',
  'personal-data': 'Personal data',
  'black-box': 'Black box',
  chosen: 'Your choice',
};

export function describePictured(pages: number[]): string {
  return `In the copy, a picture replaces ${listPages(pages)}, which could not be rewritten faithfully or had hidden text under its words. Its text can still be searched.`;
}

/** The guard looks for what was listed. Nothing can show that the list is whole. */
export const WHAT_PASSING_MEANS =
  'What was listed is gone, and the rest is intact. Nothing checks that the list missed nothing, so look through the copy before you share it.';
