import * as vscode from 'vscode';
import type { Quote } from '../../evidence/evidence';
import { makePrivate } from '../../store/atomic';
import { citeEvidence } from './citations';
import { offerToClearCache, offerToClearHistory } from './clearing';
import { PANEL_ID } from './panel-view';
import type { PanelParts } from './parts';
import { pickPack } from './pick-pack';
import { copy } from './result-actions';
import { historyFolderOf } from './review';
import { SidePanel } from './side-panel';

export function registerPanel(parts: PanelParts): void {
  const { workbench, documents, viewers } = parts;
  const panel = new SidePanel(parts);
  void makePrivate(historyFolderOf(workbench));
  const options = { webviewOptions: { retainContextWhenHidden: true } };
  workbench.context.subscriptions.push(
    vscode.window.registerWebviewViewProvider(PANEL_ID, panel, options),
  );

  const withSelection = (run: (quote: Quote, uri: vscode.Uri) => Promise<void>) => async () => {
    const viewer = viewers.active;
    const quote = await viewer?.selection();
    if (viewer && quote) await run(quote, viewer.uri);
    else void vscode.window.showInformationMessage('First select some words on a page.');
  };

  // A menu passes what was clicked; a keybinding or another extension may pass a question or a pack.
  const commands: Record<string, (...args: unknown[]) => unknown> = {
    async ask(question) {
      const { presenter } = panel;
      await panel.reveal('ask');
      return typeof question === 'string' ? presenter?.ask(question, false) : undefined;
    },
    askAboutSelection: withSelection(async ({ text }) => {
      panel.presenter?.askAbout(text);
      await panel.reveal('ask');
    }),
    copyWithCitation: withSelection(async (quote, uri) => {
      const family = await documents.familyOf(uri);
      for (const result of await workbench.service.verify({ family, quotes: [quote] })) {
        if (!result.verified) throw new Error(`This selection cannot be cited: ${result.cause}`);
        await copy(citeEvidence(result.evidence));
      }
    }),
    async checkDocument(uri, pack) {
      if (uri instanceof vscode.Uri) await viewers.show(uri);
      const { presenter } = panel;
      if (!presenter) return panel.reveal('check');
      const reference =
        typeof pack === 'string' ? pack : await pickPack(workbench.service, presenter.review.uri);
      if (reference === undefined) return;
      await panel.reveal('check');
      await Promise.all([presenter.check(reference), panel.takeFocusBack()]);
    },
    showAbstract: () => panel.reveal('abstract'),
    showDates: () => panel.reveal('dates'),
    nextQuote: () => panel.presenter?.step(1),
    previousQuote: () => panel.presenter?.step(-1),
    clearHistory: () => panel.presenter && offerToClearHistory(panel.presenter.review),
    clearCache: () => offerToClearCache(historyFolderOf(workbench), panel.reviews),
  };
  for (const [name, run] of Object.entries(commands)) workbench.command(`clauselight.${name}`, run);
}
