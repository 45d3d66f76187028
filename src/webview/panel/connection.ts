import type { FromPanel, PanelCommand, ReviewMessage, ToPanel } from '../../vscode/panel/messages';
import { connectToHost } from '../host';

export const host = connectToHost<ToPanel, FromPanel, { drafts?: TypedQuestions }>();

/** What is typed and not yet asked, by the URI of the lease that it is for. */
export type TypedQuestions = Record<string, string>;

let shownUri = '';

/** Called as a review is drawn, so that what the user does goes to the lease that they see. */
export function addressReview(uri: string): void {
  shownUri = uri;
}

export function tellReview(message: ReviewMessage): void {
  host.post({ type: 'review', uri: shownUri, message });
}

export function runCommand(command: PanelCommand): void {
  host.post({ type: 'command', command });
}
