import * as vscode from 'vscode';
import type { Span } from '../../document/document';
import { messageOf } from '../../runtime/errors';
import type { Service } from '../../service/service';
import { dispatch, type Handlers } from '../dispatch';
import { DocumentTab } from '../document-tab';
import type { ViewerAction } from '../viewer/messages';
import type { TabViewer, ViewerHost } from '../viewer/tab-viewer';
import { loadPage } from '../webview-page';
import type { FromWord, ToWord } from './messages';

/** A Word file, drawn from what the reader read: so it shows the very text and numbers that are cited. */
export class WordViewer extends DocumentTab<ToWord> implements TabViewer {
  constructor(
    uri: vscode.Uri,
    panel: vscode.WebviewPanel,
    host: ViewerHost,
    private readonly service: Service,
  ) {
    const page = loadPage<ToWord, FromWord>(panel, host.extensionUri, 'word', [
      'media/styles/viewer.css',
    ]);
    super(uri, panel, host, page);
    const handlers: Handlers<FromWord> = { ...this.tabHandlers, find: () => this.act('find') };
    this.resources.push(page.onMessage((message) => dispatch(handlers, message)));
  }

  goTo(span: Span): void {
    this.post({ type: 'goTo', span });
  }

  override act(action: ViewerAction): void {
    super.act(action);
    if (action === 'find')
      void vscode.commands.executeCommand('editor.action.webvieweditor.showFind');
  }

  drawRectangle(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  protected onStatus(isNew: boolean): void {
    if (isNew) void this.sendView();
  }

  private async sendView(): Promise<void> {
    const { document } = this;
    try {
      const opened = document && (await this.host.documents.open(this.uri));
      const view = opened && (await this.service.wordView({ file: opened.file }));
      if (document === this.document) this.post({ type: 'view', view });
    } catch (error) {
      if (document === this.document)
        this.post({ type: 'status', status: { state: 'failed', problem: messageOf(error) } });
    }
  }
}
