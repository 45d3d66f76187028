import * as vscode from 'vscode';
import { isBundled } from '../../input/files';
import type { Pack } from '../../rules/pack';
import { installedPath } from '../../runtime/installation';
import { count } from '../../runtime/wording';
import type { Service } from '../../service/service';
import { workspaceFolderOf } from '../locations';
import { pickOne } from '../prompts';

type PackItem = vscode.QuickPickItem & { reference?: string };

/** A bundled pack's name, or any other pack's absolute path. */
export async function pickPack(
  service: Service,
  document: vscode.Uri,
): Promise<string | undefined> {
  const packs = await service.packs({ workspace: workspaceFolderOf(document) });
  const items: PackItem[] = [
    ...packs.map(itemOf),
    { label: '$(folder-opened) Another folder of rules…', alwaysShow: true },
  ];
  const picked = await pickOne(items, {
    title: 'Check this document',
    placeHolder: 'Pick a pack of rules',
    matchOnDescription: true,
  });
  return picked && (picked.reference ?? (await pickFolder()));
}

/** A folder in the workspace can never stand in for the bundled pack of the same name. */
export function loadPickedPack(service: Service, reference: string): Promise<Pack> {
  return service.pack({ reference, workspace: installedPath('media', 'packs') });
}

function itemOf(pack: Pack): PackItem {
  return {
    label: pack.title,
    description: `${pack.name} · ${count(pack.rules.length, 'rule')}`,
    detail: pack.scope,
    // A bundled pack goes by its name, because its folder moves with each update.
    reference: isBundled(pack.folder) ? pack.name : pack.folder,
  };
}

async function pickFolder(): Promise<string | undefined> {
  const folders = await vscode.window.showOpenDialog({
    title: 'Pick a folder of rules',
    canSelectFiles: false,
    canSelectFolders: true,
  });
  return folders?.[0]?.fsPath;
}
