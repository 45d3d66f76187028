import type { Document } from '../../../document/document';
import type { Request } from './request';
import type { Reading, Statement } from './statements';
import type { Topic } from './topic';

/** What the reader of one kind of value works from. */
export interface Inquiry {
  document: Document;
  request: Request;
  topic: Topic;
  /** The sentences of the passages that search found. */
  statements: Statement[];
  /** Whether a selection or a clause number has said where to look. */
  isFocused: boolean;
  /** Where no label named the topic: the offsets of the figures that its words stand nearest. */
  nearest?: Set<number>;
  /** Answers a further question about the same document. */
  ask: (question: string) => Reading | undefined;
}
