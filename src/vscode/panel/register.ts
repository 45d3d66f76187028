import * as vscode from 'vscode';
import { verifyQuote } from '../../evidence/verify';
import type { OpenDocuments } from '../documents/open-documents';
import { fileNameOf } from '../locations';
import type { PdfEditors } from '../viewer/pdf-editors';
import type { Workbench } from '../workbench';
import { citeEvidence } from './citations';
import { offerToClearCache, offerToClearHistory } from './clearing';
import { pickPack } from './pick-pack';
import type { Presenter } from './presenter';
import { copy } from './result-actions';
import { historyFolderOf } from './review';
import { PANEL_ID, SidePanel } from './side-panel';

export function registerPanel(
  workbench: Workbench,
  documents: OpenDocuments,
  viewers: PdfEditors,
): void {
  const panel = new SidePanel(workbench, documents, viewers);
  const options = { webviewOptions: { retainContextWhenHidden: true } };
  workbench.context.subscriptions.push(
    vscode.window.registerWebviewViewProvider(PANEL_ID, panel, options),
  );

  const withSelection =
    (run: (presenter: Presenter, quote: { text: string }) => Promise<void>) => async () => {
      const { presenter } = panel;
      const quote = await viewers.active?.selection();
      if (presenter && quote) await run(presenter, quote);
      else void vscode.window.showInformationMessage('First select some words on a page.');
    };

  // A menu passes what was clicked; a keybinding or another extension may pass a question or a pack.
  const commands: Record<string, (...args: unknown[]) => unknown> = {
    async ask(question) {
      await panel.reveal('ask');
      return typeof question === 'string' ? panel.presenter?.ask(question, false) : undefined;
    },
    askAboutSelection: withSelection(async (presenter, { text }) => {
      presenter.askAbout(text);
      await panel.reveal('ask');
    }),
    copyWithCitation: withSelection(async ({ review }, quote) => {
      const { document } = await review.open();
      const verification = verifyQuote(document, quote);
      if (!verification.verified)
        throw new Error(`This selection cannot be cited: ${verification.cause}`);
      await copy(citeEvidence(verification.evidence, fileNameOf(review.viewer.uri)));
    }),
    async checkDocument(uri, pack) {
      if (uri instanceof vscode.Uri) await viewers.show(uri);
      const { presenter } = panel;
      if (!presenter) return panel.reveal('check');
      const reference =
        typeof pack === 'string' ? pack : await pickPack(presenter.review.viewer.uri);
      if (reference === undefined) return;
      await panel.reveal('check');
      await presenter.check(reference);
    },
    nextQuote: () => panel.presenter?.step(1),
    previousQuote: () => panel.presenter?.step(-1),
    clearHistory: () => panel.presenter && offerToClearHistory(panel.presenter.review),
    clearCache: () => offerToClearCache(historyFolderOf(workbench), panel.reviews),
  };
  for (const [name, run] of Object.entries(commands)) workbench.command(`clauselight.${name}`, run);
}
