import type { Span } from '../../document/document';
import type { WordView } from '../../document/word/view';
import type { FromTab, ToTab } from '../viewer/messages';

export type ToWord =
  ToTab | { type: 'view'; view: WordView | undefined } | { type: 'goTo'; span: Span };

export type FromWord = FromTab | { type: 'find' };
