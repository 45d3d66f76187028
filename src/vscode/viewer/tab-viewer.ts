import type * as vscode from 'vscode';
import type { FileMemory } from '../documents/file-memory';
import type { OpenDocuments } from '../documents/open-documents';
import type { Viewer } from '../workbench';
import type { ViewerAction } from './messages';

/** A viewer, as the editor that opened its tab sees it. */
export interface TabViewer extends Viewer {
  readonly panel: vscode.WebviewPanel;
  act(action: ViewerAction): void;
}

export interface ViewerHost {
  extensionUri: vscode.Uri;
  documents: OpenDocuments;
  memory: FileMemory;
  /** Runs `clauselight.COMMAND` on this document, whichever tab is active. */
  runCommand(uri: vscode.Uri, command: string): Thenable<unknown>;
}

/** One of the manifest's custom editors. */
export interface ViewerKind {
  viewType: string;
  /** Whether it leaves finding words to the editor's own widget. */
  usesFindWidget?: boolean;
  opens(uri: vscode.Uri): boolean;
  create(uri: vscode.Uri, panel: vscode.WebviewPanel, host: ViewerHost): TabViewer;
}
