import { setTimeout as delay } from 'node:timers/promises';
import * as vscode from 'vscode';
import { logged } from '../../runtime/log';
import { firstLoadsUnderWay } from '../first-loads';

export const PANEL_ID = 'clauselight.panel';

/** How much longer than the page before it the panel may take to load. */
const GRACE_MILLISECONDS = 4000;

export function focusPanel(): Thenable<unknown> {
  return vscode.commands.executeCommand(`${PANEL_ID}.focus`);
}

/**
 * A click on the activity bar makes the panel's webview at once, so it cannot wait its turn. Where
 * it came during another's first load and stays silent, taking the view away gives it a new webview.
 */
export function reopenIfLeftBlank(view: vscode.WebviewView): void {
  const earlier = firstLoadsUnderWay();
  if (earlier.length === 0) return;
  let isSilent = true;
  view.webview.onDidReceiveMessage(() => (isSilent = false));
  view.onDidDispose(() => (isSilent = false));
  const setHidden = (isHidden: boolean): Thenable<unknown> =>
    vscode.commands.executeCommand('setContext', 'clauselight.hidesPanel', isHidden);
  const watch = async (): Promise<void> => {
    await Promise.all(earlier);
    await delay(GRACE_MILLISECONDS);
    if (!isSilent) return;
    const { visible } = view;
    await setHidden(true);
    await setHidden(false);
    if (visible) await focusPanel();
  };
  watch().catch(logged('reopen a blank panel'));
}
