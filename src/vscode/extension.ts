import type * as vscode from 'vscode';
import { registerCommand } from './command';
import { OpenDocuments } from './documents/open-documents';
import { registerDocumentCommands } from './documents/register';
import { UserEngines } from './engines/engines';
import { registerEngineCommands } from './engines/register';
import { register as registerEval } from './eval/register';
import { register as registerGrid } from './grid/register';
import { registerPanel } from './panel/register';
import { register as registerPrivacy } from './privacy/register';
import { register as registerRules } from './rules/register';
import { PdfEditors } from './viewer/pdf-editors';
import { registerViewer } from './viewer/register';
import type { Workbench } from './workbench';

/** Only registers: no document is read, and no engine loaded, until the user asks. */
export function activate(context: vscode.ExtensionContext): Workbench {
  const documents = new OpenDocuments();
  const viewers = new PdfEditors(context.extensionUri, documents);
  const engines = new UserEngines(context);
  context.subscriptions.push(documents, viewers, engines);

  const workbench: Workbench = {
    context,
    documents,
    viewers,
    engines,
    command: (id, run) => context.subscriptions.push(registerCommand(id, run)),
  };
  registerDocumentCommands(workbench);
  registerEngineCommands(workbench, engines);
  registerViewer(workbench, documents, viewers);
  registerPanel(workbench, documents, viewers);
  for (const register of [registerRules, registerPrivacy, registerEval, registerGrid]) {
    register(workbench);
  }
  return workbench;
}
