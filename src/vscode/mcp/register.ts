import * as vscode from 'vscode';
import { InputError } from '../../runtime/errors';
import { installedPath, installedVersion } from '../../runtime/installation';
import { rectsOf } from '../../document/places';
import { decodePlace, versionOf } from '../../service/quote-link';
import { showError } from '../command';
import { fileNameOf } from '../locations';
import type { Workbench } from '../workbench';

const SETTING = 'clauselight.offerToAgent';
const QUOTE_PATH = '/quote';
const LAYER = 'citation';

/** Offers the MCP server to the editor's agent once the user turns that on, and opens its citations. */
export function register(workbench: Workbench): void {
  const changed = new vscode.EventEmitter<void>();
  const openCitation = (address: vscode.Uri): Promise<void> => lightCitation(workbench, address);
  workbench.context.subscriptions.push(
    changed,
    vscode.lm.registerMcpServerDefinitionProvider('clauselight', {
      onDidChangeMcpServerDefinitions: changed.event,
      provideMcpServerDefinitions: () => serversToOffer(workbench),
    }),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration(SETTING)) changed.fire();
    }),
    vscode.workspace.onDidChangeWorkspaceFolders(() => changed.fire()),
    vscode.window.registerUriHandler({
      handleUri: (address) => openCitation(address).catch(showError),
    }),
  );
}

/** One for each workspace folder, as a server reads nothing outside its own. */
function serversToOffer({ context, documents }: Workbench): vscode.McpStdioServerDefinition[] {
  if (vscode.workspace.getConfiguration().get(SETTING) !== true) return [];
  const links = `${vscode.env.uriScheme}://${context.extension.id}${QUOTE_PATH}`;
  const flags = [
    '--links',
    links,
    ...documents.vocabulary().flatMap((file) => ['--vocabulary', file]),
  ];
  return (vscode.workspace.workspaceFolders ?? [])
    .filter(({ uri }) => uri.scheme === 'file')
    .map(
      ({ name, uri }) =>
        new vscode.McpStdioServerDefinition(
          `Clauselight (${name})`,
          process.execPath,
          [installedPath('dist', 'cli.js'), 'mcp', uri.fsPath, ...flags],
          { ELECTRON_RUN_AS_NODE: '1' },
          installedVersion(),
        ),
    );
}

async function lightCitation(
  { documents, viewers }: Workbench,
  address: vscode.Uri,
): Promise<void> {
  const { path, version, start, end } = decodePlace(address.path.slice(QUOTE_PATH.length + 1));
  const uri = vscode.Uri.file(path);
  // Any web page can make such a link.
  if (path.split(/[\\/]/).includes('..') || !vscode.workspace.getWorkspaceFolder(uri)) {
    throw new InputError(fileNameOf(uri), 'the citation is for a file outside this workspace.');
  }
  const { document } = await documents.open(uri);
  if (versionOf(document.hash) !== version || end > document.text.length) {
    throw new InputError(
      fileNameOf(uri),
      'it has changed since it was cited. Ask the agent again.',
    );
  }
  const span = { start, end };
  // As a preview it would close the document that the user is reading.
  const viewer = await viewers.show(uri, { preview: false });
  viewer.setMarks(LAYER, [
    { id: LAYER, tone: 'quote', rects: rectsOf(document, span), span, label: 'Cited by the agent' },
  ]);
  viewer.reveal(LAYER, LAYER);
}
