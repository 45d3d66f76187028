import { setTimeout as delay } from 'node:timers/promises';
import * as vscode from 'vscode';

/**
 * When one prompt or the palette closes, VS Code gives the focus back to a webview by a message,
 * which can arrive after the next prompt has opened. Until then, no prompt may close on losing it.
 */
const FOCUS_SETTLES_MILLISECONDS = 500;

/** That message is sent after 50 ms. */
const FOCUS_LANDS_MILLISECONDS = 150;

/** Focus that is moved elsewhere any sooner after a prompt may be taken back by the webview. */
export function untilFocusLands(): Promise<void> {
  return delay(FOCUS_LANDS_MILLISECONDS);
}

/** As `showInputBox`. A click elsewhere does not lose what was typed. */
export function askForText(
  options: vscode.InputBoxOptions,
  token?: vscode.CancellationToken,
): Thenable<string | undefined> {
  return vscode.window.showInputBox({ ...options, ignoreFocusOut: true }, token);
}

type PickOptions = Pick<
  vscode.QuickPickOptions,
  'title' | 'placeHolder' | 'matchOnDescription' | 'ignoreFocusOut'
>;

/** As `showQuickPick`. */
export function pickOne<Item extends vscode.QuickPickItem>(
  items: Item[],
  { title, placeHolder, matchOnDescription = false, ignoreFocusOut = false }: PickOptions,
): Promise<Item | undefined> {
  const picker = vscode.window.createQuickPick<Item>();
  picker.title = title;
  picker.placeholder = placeHolder;
  picker.matchOnDescription = matchOnDescription;
  picker.items = items;
  picker.ignoreFocusOut = true;
  const settling = setTimeout(
    () => (picker.ignoreFocusOut = ignoreFocusOut),
    FOCUS_SETTLES_MILLISECONDS,
  );
  return new Promise<Item | undefined>((resolve) => {
    picker.onDidAccept(() => picker.selectedItems[0] && resolve(picker.selectedItems[0]));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => {
    clearTimeout(settling);
    picker.dispose();
  });
}
