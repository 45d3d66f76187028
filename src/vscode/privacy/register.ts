import type * as vscode from 'vscode';
import type { Workbench } from '../workbench';
import { PrivacyActions } from './actions';
import { PrivacyView } from './privacy-view';
import type { ChecklistEntry } from './session';

export function register(workbench: Workbench): void {
  const view = new PrivacyView();
  const actions = new PrivacyActions(workbench, view);
  workbench.context.subscriptions.push(
    view,
    workbench.documents.onDidChange((uri) => {
      if (uri.toString() === view.session?.viewer.uri.toString()) void view.close();
    }),
  );

  const commands = {
    audit: (uri?: vscode.Uri) => actions.start('audit', uri),
    redact: (uri?: vscode.Uri) => actions.start('redaction', uri),
    restartRedaction: () => actions.startAgain(),
    redactSelection: () => actions.addSelection(),
    redactPhrase: () => actions.addPhrase(),
    redactRectangle: () => actions.addRectangle(),
    keepSelection: () => actions.keepSelection(),
    keepContact: (entry: ChecklistEntry) => actions.keepContact(entry),
    saveRedactedCopy: () => actions.saveCopy(),
    closeAudit: () => view.close(),
  };
  for (const [name, run] of Object.entries(commands)) workbench.command(`clauselight.${name}`, run);
}
