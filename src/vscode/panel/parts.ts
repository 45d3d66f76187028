import type * as vscode from 'vscode';
import type { FileMemory } from '../documents/file-memory';
import type { OpenDocuments } from '../documents/open-documents';
import type { Editors } from '../viewer/editors';
import type { Workbench } from '../workbench';
import type { Tab, ToPanel } from './messages';

/** What the panel needs of the extension, beyond what every feature has. */
export interface PanelParts {
  workbench: Workbench;
  documents: OpenDocuments;
  viewers: Editors;
  memory: FileMemory;
}

/** The side panel, as one lease's presenter needs it. */
export interface PanelSurface {
  readonly tab: Tab;
  shows(lease: vscode.Uri): boolean;
  post(message: ToPanel): void;
  redraw(): void;
  takeFocusBack(): Promise<void>;
  reveal(tab: Tab): Promise<void>;
}
