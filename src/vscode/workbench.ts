import type * as vscode from 'vscode';
import type { Document, Rect, Span } from '../document/document';
import type { Quote } from '../evidence/evidence';
import type { EngineChoice } from '../review/engine';
import type { Answer, Verdict } from '../review/results';
import type { Rule } from '../rules/rule';
import type { Family } from '../service/family';
import type { Service } from '../service/service';
import type { Mark } from './marks';

/** What the extension's features share. Each feature has one `register(workbench)`. */
export interface Workbench {
  context: vscode.ExtensionContext;
  /** Reads, searches, answers and checks, in a thread of its own. */
  service: Service;
  documents: Documents;
  viewers: Viewers;
  engines: Engines;
  /** Registers a command. An error that it throws is shown as a message, a cancellation is not. */
  command(id: string, run: (...args: never[]) => unknown): void;
}

export interface Documents {
  /** Shares one reading among callers, shows its progress, and asks for a password if needed. */
  open(uri: vscode.Uri): Promise<{ document: Document }>;
  /** Opens a lease and its later files, and gives them as the service takes them. */
  familyOf(lease: vscode.Uri, later?: vscode.Uri[]): Promise<Family>;
  /** The same files as one document, whose hash, offsets and evidence are the service's. */
  bind(lease: vscode.Uri, later?: vscode.Uri[]): Promise<Document>;
  /** The password that the user gave for this file in this window. */
  passwordOf(uri: vscode.Uri): string | undefined;
  /** The user's own vocabulary files. */
  vocabulary(): string[];
  /** The file changed on disk. */
  onDidChange: vscode.Event<vscode.Uri>;
}

export interface Viewers {
  /** The active tab's viewer; where that tab is no document, the one that was last active. */
  readonly active: Viewer | undefined;
  onDidChangeActive: vscode.Event<Viewer | undefined>;
  /** Opens the file in our editor, or brings its tab forward. */
  show(uri: vscode.Uri, options?: ShowOptions): Promise<Viewer>;
}

/** `viewColumn` is for a file that is not open yet, or whose tab has to move. */
export interface ShowOptions extends vscode.TextDocumentShowOptions {
  /** The group of the view that the file is to be seen beside. A tab in it moves out. */
  notIn?: vscode.ViewColumn;
  /** Takes the keyboard back: despite `preserveFocus`, VS Code gives it to a Word tab that it covers. */
  refocus?: () => unknown;
}

export interface Viewer {
  readonly uri: vscode.Uri;
  /** Replaces the marks of one layer. Each feature names its own layer. */
  setMarks(layer: string, marks: Mark[]): void;
  /** Shows a hidden tab. Call it as the user acts: after a wait, they may have turned to another. */
  bringForward(): void;
  /** Scrolls to a mark and makes it the current one. */
  reveal(layer: string, id: string): void;
  /** Scrolls to a stretch of the file's own text. */
  goTo(span: Span): void;
  /** What the user has selected, as the document's own text. */
  selection(): Promise<(Quote & { rects: Rect[] }) | undefined>;
  /** Lets the user drag a rectangle on a page. Escape gives `undefined`. */
  drawRectangle(): Promise<Rect | undefined>;
  onDidClickMark: vscode.Event<{ layer: string; id: string }>;
  onDidDispose: vscode.Event<void>;
}

export interface Engines {
  /** The model that the user picked, or `offline`. */
  readonly model: string;
  /** Whether text that is asked about now would leave this machine. */
  readonly leavesMachine: boolean;
  /** The engine as it would run, with no key and no prompt: for fingerprints and estimates. */
  preview(model?: string): EngineChoice;
  /**
   * The engine to run now. For a model it first says what will be sent and where, and asks for the
   * key; `undefined` means that the user declined.
   */
  choose(model?: string): Promise<EngineChoice | undefined>;
  /**
   * A model for so many results that the offline engine left undecided, with the estimate shown
   * first. The user's engine stays as it is.
   */
  chooseForUndecided(results: number): Promise<EngineChoice | undefined>;
  onDidChange: vscode.Event<void>;
}

/** The argument of commands that act on one result: signing it off, adding it as an eval case. */
export type ResultTarget = {
  uri: vscode.Uri;
  /** The later files that the lease at `uri` was read with. */
  later?: vscode.Uri[];
} & ({ answer: Answer } | { verdict: Verdict; rule: Rule });
