import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import { isBundled, readText } from '../../input/files';
import { LIMITS } from '../../input/limits';
import type { Parsed } from '../../input/problem';
import { isPackFile } from '../../rules/files';
import { parseRule, type Rule } from '../../rules/rule';
import { logged } from '../../runtime/log';
import type { Service } from '../../service/service';
import { hashValue } from '../../store/hash';
import { rangeOf } from '../problems';

/** What each example's test item stands for. */
export const examples = new WeakMap<vscode.TestItem, { rule: Rule; index: number }>();

/** Lists the workspace's own packs in the Testing view: folder, rule, example. */
export async function discoverRules(
  controller: vscode.TestController,
  service: Service,
): Promise<void> {
  const folders = (vscode.workspace.workspaceFolders ?? []).filter(
    ({ uri }) => uri.scheme === 'file',
  );
  const packs = (
    await Promise.all(folders.map(({ uri }) => service.packs({ workspace: uri.fsPath })))
  ).flat();
  const files = packs
    .filter(({ folder }) => !isBundled(folder))
    .flatMap(({ rules, problems }) => [...rules, ...problems].map(({ file }) => file))
    .filter((file) => !isPackFile(file));
  for (const file of new Set(files)) {
    const unsaved = vscode.workspace.textDocuments.find(({ fileName }) => fileName === file);
    const text =
      unsaved?.getText() ??
      (await readText(file, LIMITS.yamlBytes).catch(logged('read a rule'))) ??
      '';
    listRule(controller, vscode.Uri.file(file), parseRule(file, text));
  }
}

export function listRule(
  controller: vscode.TestController,
  uri: vscode.Uri,
  parsed: Parsed<Rule>,
): void {
  const { value: rule, problems, placeOf } = parsed;
  const folder = dirname(uri.fsPath);
  const pack = childOf(controller, controller.items, folder, basename(folder));
  const item = childOf(controller, pack.children, uri.fsPath, basename(uri.fsPath), uri);
  item.error = problems[0] && `Line ${problems[0].line}: ${problems[0].message}`;
  if (rule) item.label = rule.title;
  item.description = rule?.id ?? '';
  item.range = rangeOf(placeOf(['examples']));
  const ids = new Set<string>();
  const children = (rule?.examples ?? []).map(({ name, ...example }, index) => {
    // The editor keeps a result by its row's id, so that names what was run, and not where it stood.
    const content = hashValue([rule?.hash, example]);
    const id = ids.has(content) ? `${content} ${index}` : content;
    ids.add(id);
    const child = controller.createTestItem(id, name, uri);
    child.description = example.verdict;
    child.range = rangeOf(placeOf(['examples', index]));
    child.sortText = String(index).padStart(4, '0');
    if (rule) examples.set(child, { rule, index });
    return child;
  });
  item.children.replace(children);
}

/** Drops the rules at or below a path that was deleted. */
export function forgetRules(controller: vscode.TestController, { path }: vscode.Uri): void {
  for (const [folder, pack] of [...controller.items]) {
    for (const [file, { uri }] of [...pack.children]) {
      if (`${uri?.path ?? ''}/`.startsWith(`${path}/`)) pack.children.delete(file);
    }
    if (pack.children.size === 0) controller.items.delete(folder);
  }
}

function childOf(
  controller: vscode.TestController,
  items: vscode.TestItemCollection,
  ...[id, label, uri]: Parameters<vscode.TestController['createTestItem']>
): vscode.TestItem {
  const known = items.get(id);
  if (known) return known;
  const item = controller.createTestItem(id, label, uri);
  items.add(item);
  return item;
}
