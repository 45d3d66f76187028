import { dirname } from 'node:path';
import * as vscode from 'vscode';
import type { SignOffTarget } from '../../portfolio/sign-offs/sign-off';
import { SignOffStore } from '../../portfolio/sign-offs/store';
import { viewSignOff, type SignOffView } from '../../portfolio/sign-offs/view';
import { questionTopic, ruleTopic } from '../../portfolio/topic';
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
    store.refresh().then(
      (changed) => changed && changes.fire(),
      () => undefined,
    );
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
  const path = result.uri.fsPath;
  const { document } = await workbench.documents.open(result.uri);
  const about =
    'rule' in result
      ? { topic: ruleTopic(result.rule), result: result.verdict }
      : { topic: questionTopic(result.answer.question), result: result.answer };
  return {
    store: await signOffStore(workbench, workspaceFolderOf(result.uri) ?? dirname(path)),
    target: { path, documentHash: document.hash, ...about },
  };
}

export async function findSignOff(
  workbench: Workbench,
  result: ResultTarget,
): Promise<SignOffView | undefined> {
  const { store, target } = await signingOf(workbench, result);
  return viewSignOff(
    store,
    target,
    async () => (await workbench.documents.open(result.uri)).document,
  );
}
