import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type * as vscode from 'vscode';
import { parseYaml } from '../../input/yaml';
import { findPackFile } from '../../rules/files';
import type { FileKind } from '../../rules/key-help';
import { limitMismatch } from '../../rules/limit-mismatch';
import { RULES_FOLDER } from '../../rules/new-rule-file';
import { readPack } from '../../rules/read-pack';
import type { Rule } from '../../rules/rule';
import { packSchema } from '../../rules/schema';
import { toDiagnostic } from '../problems';
import { parseOpenFile, parseOpenRule } from './rule-files';

export async function diagnose(
  file: vscode.TextDocument,
  kind: FileKind,
): Promise<vscode.Diagnostic[]> {
  if (kind === 'pack') {
    return parseOpenFile(file, (text) => parseYaml(text, packSchema)).problems.map(toDiagnostic);
  }
  const { value: rule, problems, placeOf } = await parseOpenRule(file);
  const found = problems.map(toDiagnostic);
  const twin = rule && (await findTwin(rule));
  if (twin) {
    const message = `${basename(twin.file)} has this id too. Give each rule its own.`;
    found.push(toDiagnostic({ ...placeOf(['id']), message }));
  }
  for (const [at, example] of rule?.examples.entries() ?? []) {
    if (!('pdf' in example)) continue;
    if ((await stat(example.pdf).catch(() => undefined))?.isFile()) continue;
    const message = `There is no file at ${example.pdf}. The path starts from this rule's folder.`;
    found.push(toDiagnostic({ ...placeOf(['examples', at, 'pdf']), message }));
  }
  const mismatch = rule && limitMismatch(rule);
  if (mismatch) {
    found.push(
      toDiagnostic({ ...placeOf(['requirement']), message: mismatch, severity: 'warning' }),
    );
  }
  return found;
}

/** A new rule is often a copy of an old one. */
async function findTwin({ id, file }: Rule): Promise<Rule | undefined> {
  const folder = dirname(file);
  const isPack = basename(folder) === RULES_FOLDER || (await findPackFile(folder)) !== undefined;
  const pack = isPack ? await readPack(folder).catch(() => undefined) : undefined;
  return pack?.rules.find((other) => other.id === id && other.file !== file);
}
