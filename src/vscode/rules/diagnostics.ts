import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import type { Problem } from '../../input/problem';
import { parseYaml } from '../../input/yaml';
import { findPackFile } from '../../rules/files';
import type { FileKind } from '../../rules/key-help';
import { limitMismatch } from '../../rules/limit-mismatch';
import { RULES_FOLDER } from '../../rules/new-rule-file';
import { readPack } from '../../rules/read-pack';
import type { Rule } from '../../rules/rule';
import { packSchema } from '../../rules/schema';
import { rangeOf } from '../ranges';
import { parseOpenFile, parseOpenRule } from './rule-files';

export async function diagnose(
  file: vscode.TextDocument,
  kind: FileKind,
): Promise<vscode.Diagnostic[]> {
  if (kind === 'pack') {
    return parseOpenFile(file, (text) => parseYaml(text, packSchema)).problems.map((problem) =>
      toDiagnostic(problem),
    );
  }
  const { value: rule, problems, placeOf } = await parseOpenRule(file);
  const found = problems.map((problem) => toDiagnostic(problem));
  const twin = rule && (await findTwin(rule));
  if (twin) {
    const message = `${basename(twin.file)} has this id too. Give each rule its own.`;
    found.push(toDiagnostic({ ...placeOf(['id']), message }));
  }
  const mismatch = rule && limitMismatch(rule);
  if (mismatch) {
    const problem = { ...placeOf(['requirement']), message: mismatch };
    found.push(toDiagnostic(problem, vscode.DiagnosticSeverity.Warning));
  }
  return found;
}

function toDiagnostic(
  problem: Problem,
  severity = vscode.DiagnosticSeverity.Error,
): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(rangeOf(problem), problem.message, severity);
  diagnostic.source = 'Clauselight';
  return diagnostic;
}

/** A new rule is often a copy of an old one. */
async function findTwin({ id, file }: Rule): Promise<Rule | undefined> {
  const folder = dirname(file);
  const isPack = basename(folder) === RULES_FOLDER || (await findPackFile(folder)) !== undefined;
  const pack = isPack ? await readPack(folder).catch(() => undefined) : undefined;
  return pack?.rules.find((other) => other.id === id && other.file !== file);
}
