import type { Document } from '../../document/document';
import type { EngineChoice } from '../../review/engine';
import type { Family } from '../../service/family';
import type { Service } from '../../service/service';
import type { History, ResultSource } from './history';

/** The files as they are now, with their history restored. */
export interface OpenReview {
  family: Family;
  document: Document;
  history: History;
}

/** What a conversation and a check need from the review that they belong to. */
export interface ReviewLink {
  service: Service;
  /** Waits until the files are read, or until `signal` aborts. */
  open(signal: AbortSignal): Promise<OpenReview>;
  /** `undefined` where the user declines to send text to the model. */
  chooseEngine(): Promise<EngineChoice | undefined>;
  /** Something that the panel shows has changed. */
  changed(): void;
}

export function sourceOf({ hash, files }: Document): ResultSource {
  return { documentHash: hash, fileCount: files?.length };
}

/** Why a result does not speak for the files as they are now. */
export function whyOutdated(result: ResultSource, document: Document): string | undefined {
  if (result.documentHash === document.hash) return undefined;
  const [then, now] = [result.fileCount ?? 1, document.files?.length ?? 1];
  if (then < now) return 'This did not take in all of the later files.';
  if (then > now) return 'This took in a later file that is now left out.';
  return now > 1 ? 'One of the files has changed since.' : 'The file has changed since.';
}
