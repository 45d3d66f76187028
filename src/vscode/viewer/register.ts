import type * as vscode from 'vscode';
import type { Clause } from '../../document/document';
import { isWordName } from '../../document/formats';
import type { OpenDocuments } from '../documents/open-documents';
import { WordViewer } from '../word/word-viewer';
import type { Workbench } from '../workbench';
import type { Editors } from './editors';
import type { ViewerAction } from './messages';
import { pickClause, showOutline } from './outline-tree';
import { PdfViewer } from './pdf-viewer';
import { reopenPdfsShownAsText } from './shown-as-text';

const ACTIONS: ViewerAction[] = ['find', 'goToPage', 'zoomIn', 'zoomOut', 'fitWidth'];

export function registerViewer(
  workbench: Workbench,
  documents: OpenDocuments,
  viewers: Editors,
): void {
  viewers.add({
    viewType: 'clauselight.pdf',
    opens: () => true,
    create: (uri, panel, host) => new PdfViewer(uri, panel, host),
  });
  viewers.add({
    viewType: 'clauselight.word',
    opens: ({ path }) => isWordName(path),
    create: (uri, panel, host) => new WordViewer(uri, panel, host, workbench.service),
    usesFindWidget: true,
  });
  workbench.command('clauselight.openWord', (uri: vscode.Uri) =>
    viewers.show(uri, { preview: false }),
  );
  workbench.context.subscriptions.push(reopenPdfsShownAsText(), showOutline(documents, viewers));

  for (const action of ACTIONS) {
    workbench.command(`clauselight.${action}`, () => viewers.active?.act(action));
  }

  workbench.command('clauselight.goToClause', async (clicked?: Clause) => {
    const viewer = viewers.active;
    if (!viewer) return;
    const clause = clicked ?? (await pickClause((await documents.open(viewer.uri)).document));
    if (!clause) return;
    viewer.bringForward();
    viewer.goTo(clause);
  });
}
