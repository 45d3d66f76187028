import * as vscode from 'vscode';
import { log, sendLogTo } from '../runtime/log';

/** Shows every thread's log in the Output view. */
export function openLog({ extension }: vscode.ExtensionContext): vscode.Disposable {
  const channel = vscode.window.createOutputChannel('Clauselight', { log: true });
  sendLogTo(({ level, text }) => channel[level](text));
  const { version } = extension.packageJSON as { version: string };
  log(`Clauselight ${version} in ${vscode.env.appName} ${vscode.version}, ${process.platform}`);
  return new vscode.Disposable(() => {
    sendLogTo(undefined);
    channel.dispose();
  });
}
