import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { boundHash } from '../../document/bound-hash';
import type { Document } from '../../document/document';
import type { SignOffTarget } from '../../portfolio/sign-offs/sign-off';
import { SignOffStore } from '../../portfolio/sign-offs/store';
import { viewSignOff, type SignOffView } from '../../portfolio/sign-offs/view';
import { questionTopic, ruleTopic } from '../../portfolio/topic';
import { logged } from '../../runtime/log';
import type { ResultTarget, Workbench } from '../workbench';
import { workspaceFolderOf } from '../locations';

const changes = new vscode.EventEmitter<void>();
const stores = new Map<string, Promise<SignOffStore>>();

/** Fires for this window's sign-offs, and for those that another window or git brings. */
export const onDidChangeSignOffs = changes.event;

export function announceSignOff(): void {
  changes.fire();
}

/** One store for each workspace folder, kept up to date. */
export function signOffStore(workbench: Workbench, workspace: string): Promise<SignOffStore> {
  let store = stores.get(workspace);
  if (!store) {
    store = SignOffStore.open(workspace).then((opened) => watch(workbench, opened));
    store.catch(() => stores.delete(workspace));
    stores.set(workspace, store);
  }
  return store;
}

function watch({ context }: Workbench, store: SignOffStore): SignOffStore {
  const refresh = (): void => {
    // A folder that is being replaced cannot be listed, and fires again once it is there.
    store
      .refresh()
      .then((changed) => changed && changes.fire(), logged('look at the sign-offs again'));
  };
  const files = new vscode.RelativePattern(store.workspace, '.clauselight/sign-offs/**');
  const watcher = vscode.workspace.createFileSystemWatcher(files);
  context.subscriptions.push(
    watcher,
    watcher.onDidCreate(refresh),
    watcher.onDidChange(refresh),
    watcher.onDidDelete(refresh),
    // Watchers miss changes on network drives.
    vscode.window.onDidChangeWindowState(({ focused }) => focused && refresh()),
  );
  return store;
}

/** A target, with the store that its sign-offs go to. */
export interface Signing {
  store: SignOffStore;
  target: SignOffTarget;
}

export async function signingOf(workbench: Workbench, result: ResultTarget): Promise<Signing> {
  const { uri, later = [] } = result;
  const path = uri.fsPath;
  const files = [];
  for (const each of [uri, ...later]) {
    files.push({ path: each.fsPath, hash: (await workbench.documents.open(each)).document.hash });
  }
  const about =
    'rule' in result
      ? { topic: ruleTopic(result.rule), result: result.verdict }
      : { topic: questionTopic(result.answer.question), result: result.answer };
  return {
    store: await signOffStore(workbench, workspaceFolderOf(uri) ?? dirname(path)),
    target: { path, files, documentHash: boundHash(files.map(({ hash }) => hash)), ...about },
  };
}

/** A target's files as one document. */
export function documentOf(
  { documents }: Workbench,
  { path, files }: SignOffTarget,
): Promise<Document> {
  const later = files.slice(1).map((file) => vscode.Uri.file(file.path));
  return documents.bind(vscode.Uri.file(path), later);
}

export async function findSignOff(
  workbench: Workbench,
  result: ResultTarget,
): Promise<SignOffView | undefined> {
  const { store, target } = await signingOf(workbench, result);
  return viewSignOff(store, target, () => documentOf(workbench, target));
}
