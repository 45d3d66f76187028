import type { FromWord, ToWord } from '../../vscode/word/messages';
import { connectToHost } from '../host';

export interface Settings {
  zoom: number;
  showsChanges: boolean;
  scrollTop: number;
}

export const host = connectToHost<ToWord, FromWord, Settings>();
