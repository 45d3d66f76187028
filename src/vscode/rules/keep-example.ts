import { constants, copyFile, mkdir } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as vscode from 'vscode';
import type { Evidence } from '../../evidence/evidence';
import { isBundled } from '../../input/files';
import { valueOf } from '../../input/problem';
import { OFFLINE } from '../../review/engine';
import { addExample } from '../../rules/add-example';
import { RULES_FOLDER } from '../../rules/new-rule-file';
import type { Outcome, Rule, RuleExample } from '../../rules/rule';
import { fileError, InputError } from '../../runtime/errors';
import { asPlainText } from '../command';
import { findSignOff } from '../grid/sign-offs';
import { fileNameOf, folderToKeep } from '../locations';
import { rangeOf } from '../problems';
import type { ResultTarget, Workbench } from '../workbench';
import { showRule } from './preview-layout';
import { parseOpenRule } from './rule-files';

type VerdictTarget = Extract<ResultTarget, { rule: Rule }>;

/** Keeps a result of the panel or the grid: the reviewer's override, where one stands. */
export async function keepResult(workbench: Workbench, target: ResultTarget): Promise<void> {
  if (!('rule' in target)) return;
  const { outcome = target.verdict.verdict, evidence = [] } =
    (await findSignOff(workbench, target))?.override ?? {};
  if (outcome !== 'pass' && outcome !== 'fail' && outcome !== 'unclear') return;
  await keepExample(workbench, target, outcome, evidence);
}

/** Gives the file that holds the example, which for a bundled rule is the workspace's copy. */
export async function keepExample(
  workbench: Workbench,
  target: VerdictTarget,
  outcome: Outcome,
  moreQuotes: Evidence[] = [],
): Promise<vscode.Uri | undefined> {
  const files = [target.uri, ...(target.later ?? [])];
  const isLocked = files.some((uri) => workbench.documents.passwordOf(uri));
  const example = await exampleOf(workbench, target, {
    outcome,
    quotes: [...moreQuotes, ...target.verdict.evidence],
    // An example names one file on disk, and has no password for it.
    canNameFile: !isLocked && files.length === 1 && target.uri.scheme === 'file',
  });
  if (isLocked && !(await mayQuoteInTheClear())) return undefined;
  const uri = await ownFileOf(target.rule, target.uri);
  if (uri) await write(uri, example);
  return uri;
}

/** The quoted sentences, where they are judged as the whole document is; otherwise the document. */
async function exampleOf(
  { service, documents }: Workbench,
  { uri, later, rule }: VerdictTarget,
  { outcome, quotes, canNameFile }: { outcome: Outcome; quotes: Evidence[]; canNameFile: boolean },
): Promise<RuleExample> {
  const about = { name: `From ${fileNameOf(uri)}`, verdict: outcome };
  const sentences = quotes
    .toSorted((a, b) => a.start - b.start)
    .map(({ before, text, after }) => (before + text + after).trim().replace(/\s*\n\s*/g, '\n\n'));
  const passage = { ...about, text: [...new Set(sentences)].join('\n\n') };
  const whole = { ...about, pdf: uri.fsPath };
  if (!passage.text) {
    if (canNameFile) return whole;
    const remedy = 'An example can name only one unlocked file. Write this one by hand.';
    throw new InputError(fileNameOf(uri), `the verdict quotes nothing to keep. ${remedy}`);
  }
  if (!canNameFile) return passage;
  const engine = { model: OFFLINE };
  const family = await documents.familyOf(uri, later);
  const [onWhole, onPassage] = await Promise.all([
    service.check({ family, engine, rule }),
    service.example({ engine, rule, example: passage, vocabulary: family.vocabulary }),
  ]);
  return onWhole.verdict === onPassage.verdict.verdict ? passage : whole;
}

async function mayQuoteInTheClear(): Promise<boolean> {
  const answer = await vscode.window.showWarningMessage(
    'This document is locked, and the rule file will hold its quotes unencrypted.',
    { modal: true },
    'Keep the Example',
  );
  return answer !== undefined;
}

/** A bundled rule is replaced by the next update, so its example goes into a copy. */
async function ownFileOf({ file }: Rule, document: vscode.Uri): Promise<vscode.Uri | undefined> {
  if (!isBundled(file)) return vscode.Uri.file(file);
  const workspace = folderToKeep('A rule', document);
  if (!workspace) return undefined;
  const copy = join(workspace, RULES_FOLDER, basename(file));
  const name = vscode.workspace.asRelativePath(copy);
  const isThere = existsSync(copy);
  const detail = isThere
    ? `You already have ${name}. The example can go there.`
    : `The example can go into your own copy, ${name}. To use the copy, check with the pack "${RULES_FOLDER}".`;
  const answer = await vscode.window.showInformationMessage(
    'This rule comes with Clauselight, and cannot be changed.',
    { modal: true, detail },
    isThere ? 'Add to My Rule' : 'Copy the Rule',
  );
  if (!answer) return undefined;
  try {
    await mkdir(dirname(copy), { recursive: true });
    if (!isThere) await copyFile(file, copy, constants.COPYFILE_EXCL);
  } catch (error) {
    throw fileError(copy, error);
  }
  return vscode.Uri.file(copy);
}

/** It is an edit in the editor, so it can be undone. Other unsaved changes are left unsaved. */
async function write(uri: vscode.Uri, example: RuleExample): Promise<void> {
  const file = await vscode.workspace.openTextDocument(uri);
  const parsed = await parseOpenRule(file);
  const { examples } = valueOf(file.fileName, parsed);
  const at = examples.findIndex((each) => subjectOf(each) === subjectOf(example));
  const twin = examples[at];
  if (twin) {
    await showRule(uri, rangeOf(parsed.placeOf(['examples', at, 'verdict'])));
    const advice = twin.verdict === example.verdict ? '' : ` Change that to ${example.verdict}.`;
    const message = `The rule already has this example, with the verdict ${twin.verdict}.${advice}`;
    void vscode.window.showInformationMessage(message);
    return;
  }
  const wasSaved = !file.isDirty;
  const { offset, length, text } = addExample(file.fileName, file.getText(), example);
  const edit = new vscode.WorkspaceEdit();
  edit.replace(
    uri,
    new vscode.Range(file.positionAt(offset), file.positionAt(offset + length)),
    text,
  );
  if (!(await vscode.workspace.applyEdit(edit))) {
    throw new InputError(file.fileName, 'the editor refused the change, so no example was added.');
  }
  if (wasSaved) await file.save();
  const start = file.positionAt(offset + Math.max(0, text.search(/- name:/)));
  await showRule(uri, new vscode.Range(start, start));
  const message = `${fileNameOf(uri)} has a new example, with the verdict ${example.verdict}.`;
  void vscode.window.showInformationMessage(asPlainText(message));
}

function subjectOf(example: RuleExample): string {
  return 'pdf' in example ? example.pdf : example.text.replace(/\s+/g, ' ');
}
