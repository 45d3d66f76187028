import type { FromPanel, PanelCommand, ReviewMessage, ToPanel } from '../../vscode/panel/messages';
import { connectToHost } from '../host';

export const host = connectToHost<ToPanel, FromPanel, { draft: string }>();

export function tellReview(message: ReviewMessage): void {
  host.post({ type: 'review', message });
}

export function runCommand(command: PanelCommand): void {
  host.post({ type: 'command', command });
}
