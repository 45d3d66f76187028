import type { SavedIssues } from '../../vscode/issues/decisions';
import type { FromIssues, ToIssues } from '../../vscode/issues/messages';
import { connectToHost } from '../host';

export const host = connectToHost<ToIssues, FromIssues, SavedIssues>();
