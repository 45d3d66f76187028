import type * as vscode from 'vscode';

// The first webview of its kind installs a service worker. Another that starts in that instant is
// never taken over by it, and stays blank whatever HTML it is given. So first loads take turns.

/** A page that never loads holds up the others no longer than this. */
const LONGEST_MILLISECONDS = 30_000;
/** A page that is hidden or closed may never say that it has loaded, but may still be installing. */
const HIDDEN_MILLISECONDS = 2000;

export type WebviewHolder = vscode.WebviewPanel | vscode.WebviewView;

const loadedNames = new Set<string>();
const underWay = new Set<Promise<void>>();

export function noteLoad(name: string, holder: WebviewHolder): void {
  if (loadedNames.has(name) || !holder.visible) return;
  const load = new Promise<void>((end) => {
    const endSoon = (): void => void setTimeout(end, HIDDEN_MILLISECONDS).unref();
    const onChange = (): void => {
      if (!holder.visible) endSoon();
    };
    setTimeout(end, LONGEST_MILLISECONDS).unref();
    holder.onDidDispose(endSoon);
    if ('onDidChangeViewState' in holder) holder.onDidChangeViewState(onChange);
    else holder.onDidChangeVisibility(onChange);
    holder.webview.onDidReceiveMessage(() => {
      loadedNames.add(name);
      end();
    });
  }).then(() => void underWay.delete(load));
  underWay.add(load);
}

export function firstLoadsUnderWay(): Promise<void>[] {
  return [...underWay];
}

/** Calls `open` when it is safe to show a new webview. It must load its page before it waits. */
export async function afterFirstLoads<Result>(open: () => Result): Promise<Awaited<Result>> {
  while (underWay.size > 0) await Promise.all(underWay);
  return await open();
}
