import type * as vscode from 'vscode';
import { startService } from '../service/service-thread';
import { registerCommand } from './command';
import { FileMemory } from './documents/file-memory';
import { register as registerCompare } from './compare/register';
import { register as registerDeadlines } from './dates/register';
import { OpenDocuments } from './documents/open-documents';
import { registerDocumentCommands } from './documents/register';
import { UserEngines } from './engines/engines';
import { registerEngineCommands } from './engines/register';
import { register as registerEval } from './eval/register';
import { register as registerGrid } from './grid/register';
import { register as registerHelp } from './help/register';
import { register as registerIssues } from './issues/register';
import { openLog } from './log-channel';
import { register as registerMcp } from './mcp/register';
import { registerPanel } from './panel/register';
import { register as registerPrivacy } from './privacy/register';
import { register as registerRules } from './rules/register';
import { Editors } from './viewer/editors';
import { registerViewer } from './viewer/register';
import type { Workbench } from './workbench';

/** Only registers: no document is read, and no engine loaded, until the user asks. */
export function activate(context: vscode.ExtensionContext): Workbench {
  context.subscriptions.push(openLog(context));
  const { service, stop } = startService();
  const documents = new OpenDocuments(service);
  const memory = new FileMemory(context.globalState);
  const viewers = new Editors({ extensionUri: context.extensionUri, documents, memory });
  const engines = new UserEngines(context);
  context.subscriptions.push(documents, memory, viewers, engines, { dispose: stop });

  const workbench: Workbench = {
    context,
    service,
    documents,
    viewers,
    engines,
    command: (id, run) => context.subscriptions.push(registerCommand(id, run)),
  };
  registerDocumentCommands(workbench);
  registerEngineCommands(workbench, engines);
  registerViewer(workbench, documents, viewers);
  registerPanel({ workbench, documents, viewers, memory });
  for (const register of [
    registerRules,
    registerPrivacy,
    registerEval,
    registerGrid,
    registerIssues,
    registerCompare,
    registerDeadlines,
    registerMcp,
    registerHelp,
  ]) {
    register(workbench);
  }
  return workbench;
}
