import type { EngineChoice } from '../../review/engine';
import type { EngineSettings } from '../live-grid';
import type { Review } from '../review';
import type { ExportFormat } from './formats';

export interface ExportRequest extends EngineSettings {
  review: Review;
  /** Both as in the plan. */
  second?: EngineChoice;
  eachFile: boolean;
  format: ExportFormat;
  /** A file, or for `pdf` a folder. */
  out: string;
  /** Replace `out`, even if it is not this review's export or is a better one. */
  force?: boolean;
  /** For every document that has none of its own in `passwords`. */
  password?: string;
  passwords?: Record<string, string | undefined>;
}

export interface ExportOutcome {
  files: string[];
  /** Whether every document was read, every cell had a result, and everything was written. */
  complete: boolean;
  caveats: string[];
}

export interface ExportProgress {
  done: number;
  total: number;
}
