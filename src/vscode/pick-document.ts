import * as vscode from 'vscode';
import { isDocumentName } from '../document/formats';
import { sampleLease } from './documents/sample';
import { fileNameOf, isSameFile } from './locations';
import { pickOne } from './prompts';
import type { Workbench } from './workbench';

type DocumentItem = vscode.QuickPickItem & { uri?: vscode.Uri };

const MOST_LISTED = 500;

/** The workspace's PDFs and Word files, in the order of their paths. */
async function findDocuments(): Promise<vscode.Uri[]> {
  const found = await vscode.workspace.findFiles(
    '**/*.{[pP][dD][fF],[dD][oO][cC][xX]}',
    '**/node_modules/**',
    MOST_LISTED,
  );
  return found
    .filter(({ path }) => isDocumentName(path))
    .sort((a, b) => a.path.localeCompare(b.path));
}

/** Offers the open document, the workspace's, the bundled sample, and any other. */
export async function pickDocument(
  { viewers, context }: Workbench,
  { except, ...prompt }: { title: string; placeHolder: string; except?: vscode.Uri },
): Promise<vscode.Uri | undefined> {
  const open = viewers.active ? [viewers.active.uri] : [];
  const uris = new Map([...open, ...(await findDocuments())].map((uri) => [uri.toString(), uri]));
  const items: DocumentItem[] = [
    ...[...uris.values()]
      .filter((uri) => !isSameFile(uri, except))
      .map((uri) => {
        const [label, path] = [fileNameOf(uri), vscode.workspace.asRelativePath(uri)];
        return { label, description: path === label ? undefined : path, uri };
      }),
    {
      label: '$(book) The sample lease',
      uri: await sampleLease(context),
    },
    { label: '$(folder-opened) Another document…', alwaysShow: true },
  ];
  const picked = await pickOne(items, {
    ...prompt,
    matchOnDescription: true,
  });
  if (!picked || picked.uri) return picked?.uri;
  return (await vscode.window.showOpenDialog({ filters: { Contracts: ['pdf', 'docx'] } }))?.[0];
}
