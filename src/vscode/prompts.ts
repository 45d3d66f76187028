import * as vscode from 'vscode';

/**
 * When one prompt or the palette closes, VS Code gives the focus back to a webview by a message,
 * which can arrive after the next prompt has opened. That would close it, or take its keys.
 */
const FOCUS_SETTLES_MILLISECONDS = 400;

/** Takes the focus back once it has settled, unless disposed of first. */
export function reclaimFocus(afterwards?: () => void): vscode.Disposable {
  const timer = setTimeout(() => {
    void vscode.commands.executeCommand('workbench.action.focusQuickOpen').then(afterwards);
  }, FOCUS_SETTLES_MILLISECONDS);
  return new vscode.Disposable(() => clearTimeout(timer));
}

/** As `showInputBox`. A click elsewhere does not lose what was typed. */
export async function askForText(
  options: vscode.InputBoxOptions,
  token?: vscode.CancellationToken,
): Promise<string | undefined> {
  const reclaiming = reclaimFocus();
  const text = await vscode.window.showInputBox({ ...options, ignoreFocusOut: true }, token);
  reclaiming.dispose();
  return text;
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
  const reclaiming = reclaimFocus(() => (picker.ignoreFocusOut = ignoreFocusOut));
  return new Promise<Item | undefined>((resolve) => {
    picker.onDidAccept(() => picker.selectedItems[0] && resolve(picker.selectedItems[0]));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => {
    reclaiming.dispose();
    picker.dispose();
  });
}
