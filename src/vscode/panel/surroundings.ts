import type { Engine } from '../../review/engine';
import type { IndexedDocument } from '../../search/passage';
import type { History } from './history';

/** What a document's conversation and its check need from the editor. */
export interface Surroundings {
  history: History;
  /** Waits until the document is read and its history restored, or until `signal` aborts. */
  open(signal: AbortSignal): Promise<IndexedDocument>;
  /** `undefined` where the user declines to send text to the model. */
  chooseEngine(): Promise<Engine | undefined>;
  /** Something that the panel shows has changed. */
  changed(): void;
}

export const FILE_CHANGED = 'The file has changed since.';
