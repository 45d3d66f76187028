import { InvalidArgumentError, Option, type Command } from 'commander';
import { basename } from 'node:path';
import { isWordDocument, isWordName } from '../../document/formats';
import { choiceFor } from '../../drafting/redline/choices';
import { summariseIssues, summariseRedline } from '../../drafting/redline/describe';
import { isToRaise } from '../../drafting/redline/issue';
import { addUsage, describeUsage, type Usage } from '../../model/usage';
import { usesModel } from '../../review/engine';
import { describeEstimate, estimateCost } from '../../review/runner/estimate';
import { loadPack, scopeWarning, type Pack } from '../../rules/pack';
import { accountName } from '../../runtime/account';
import { InputError } from '../../runtime/errors';
import type { IssuesRequest } from '../../service/drafts';
import { createService } from '../../service/service';
import { refuseExisting, writeNewFile } from '../../store/new-file';
import {
  collect,
  engineChoice,
  interruptSignal,
  jsonOption,
  modelOption,
  passwordOption,
  vocabularyOption,
  type SharedFlags,
} from '../options';
import { EXIT, print, printError, printJson, printNote, setExitStatus } from '../output';
import { readWithProgress } from '../reading';
import { renderWarning } from '../render';
import { renderAction, renderIssue } from '../render-issues';
import { chooseRules } from '../rule-choice';

interface Flags extends SharedFlags {
  rules: string;
  only?: string[];
}

export function register(program: Command): void {
  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .requiredOption('--rules <pack>', "a playbook's name, or a folder or file of rules")
      .option('--only <id>', 'raise just this rule; may be given more than once', collect)
      .addOption(modelOption())
      .addOption(vocabularyOption())
      .addOption(jsonOption());

  command('issues', 'list what a draft should change to meet a playbook, worst first')
    .argument('<file>', 'a Word file or a PDF')
    .option('--out <list.docx>', 'also write the list as a Word file, for the client', wordPath)
    .option('--with-notes', 'include our own notes and fallbacks')
    .addOption(passwordOption())
    .action(listIssues);
  command('redline', 'write a copy of a Word file with tracked changes and comments')
    .argument('<file>', 'a Word file, which is never changed')
    .requiredOption('--out <copy.docx>', 'where to write the copy', wordPath)
    .addOption(
      new Option('--author <name>', "the name on the changes (default: your account's)").env(
        'CLAUSELIGHT_REVIEWER',
      ),
    )
    .option('--comments-only', 'change no words, and propose the wording in comments')
    .action(writeRedline);
}

function wordPath(path: string): string {
  if (!isWordName(path)) throw new InvalidArgumentError('Give a name that ends in .docx.');
  return path;
}

async function prepare(
  path: string,
  flags: Flags,
  command: 'issues' | 'redline',
): Promise<{ pack: Pack; request: IssuesRequest } | undefined> {
  const pack = await loadPack(flags.rules, process.cwd());
  const rules = chooseRules(pack, flags.only);
  if (rules.length === 0) return undefined;
  const { name, bytes, password, document } = await readWithProgress(path, flags.password);
  if (command === 'redline' && !isWordDocument(document)) {
    throw new InputError(
      path,
      'a PDF cannot hold tracked changes. `clauselight issues` lists its issues with the wording to propose.',
    );
  }
  const warning = scopeWarning(pack, document.text);
  if (warning) printNote(warning);
  const engine = engineChoice(flags.model);
  // Each rule is checked and may have an edit drafted. A copy is checked against the whole pack.
  const conversations = 2 * rules.length + (command === 'redline' ? pack.rules.length : 0);
  if (usesModel(engine)) printNote(describeEstimate(estimateCost(conversations, engine)));
  return {
    pack,
    request: { file: { name, bytes, password }, vocabulary: flags.vocabulary, engine, rules },
  };
}

async function listIssues(
  path: string,
  flags: Flags & { out?: string; withNotes?: boolean },
): Promise<void> {
  const { out, withNotes = false } = flags;
  if (out) refuseExisting(out);
  const prepared = await prepare(path, flags, 'issues');
  if (!prepared) return;
  const { pack, request } = prepared;
  const service = createService();
  const { issues, usage } = await service.issues(request, { signal: interruptSignal() });
  const rules = request.rules.length;
  if (flags.json)
    printJson(
      issues.map(({ internal, ...issue }) => ({ ...issue, ...(withNotes && { internal }) })),
    );
  else
    print(
      ...issues.map((issue) => `${renderIssue(issue, withNotes)}\n`),
      summariseIssues(issues, rules),
    );
  noteCost(usage);
  if (issues.length > 0) setExitStatus(EXIT.objection);
  if (issues.some(({ kind }) => kind === 'error')) setExitStatus(EXIT.failed);
  if (!out) return;
  const report = {
    draft: basename(path),
    playbook: pack.title,
    actsFor: pack.actsFor,
    issues,
    rules,
    withNotes,
  };
  await writeNewFile(out, await service.issuesFile(report));
  printNote(
    `Wrote ${out}, ${withNotes ? 'with' : 'without'} our own notes and fallbacks.${flags.password ? ' It has no password.' : ''}`,
  );
}

async function writeRedline(
  path: string,
  flags: Flags & { out: string; author?: string; commentsOnly?: boolean },
): Promise<void> {
  const { out, author = accountName(), commentsOnly } = flags;
  refuseExisting(out);
  const prepared = await prepare(path, flags, 'redline');
  // A playbook with a broken rule would give a redline that looks whole and is not.
  if (!prepared || process.exitCode === EXIT.failed) {
    printError('No redline was written.');
    return;
  }
  const { pack, request } = prepared;
  const service = createService();
  const options = { signal: interruptSignal() };
  const { hash, issues, usage } = await service.issues(request, options);
  const failed = issues.find(({ kind }) => kind === 'error');
  if (failed)
    throw new InputError(
      path,
      `no redline was written, because ${failed.rule} could not be checked. ${failed.reason}`,
    );
  const choices = issues
    .filter(isToRaise)
    .map(choiceFor)
    .map((choice) => (commentsOnly ? { ...choice, isEdit: false } : choice));
  const undecided = issues
    .filter((issue) => !isToRaise(issue))
    .map(({ rule, title, reason }) => ({ rule, title, reason }));
  const redline =
    choices.length > 0
      ? await service.redline({ ...request, rules: pack.rules, hash, choices, author }, options)
      : undefined;
  if (redline?.newlyFailing.length) {
    const remedy = 'Pick the rules with --only, or add --comments-only.';
    throw new InputError(
      path,
      `no redline was written, because with the edits it would fail: ${redline.newlyFailing.join('; ')}. ${remedy}`,
    );
  }
  if (redline) await writeNewFile(out, redline.bytes);

  const actions = (redline?.actions ?? []).map((done) => ({
    ...done,
    warnings: issues.find(({ rule }) => rule === done.rule)?.warnings ?? [],
  }));
  const commented = actions.filter(({ action }) => action === 'commented');
  const changed = actions.filter(({ action }) => action !== 'commented');
  if (flags.json) printJson({ copy: redline ? out : null, author, changed, commented, undecided });
  else
    for (const each of actions) print(renderAction(each), ...each.warnings.map(renderWarning), '');
  noteCost(redline ? addUsage(usage, redline.usage) : usage);
  if (undecided.length > 0)
    printNote(`Not decided, and so not raised: ${undecided.map(({ title }) => title).join('; ')}.`);
  printNote(
    redline
      ? summariseRedline(out, author, redline)
      : 'There is nothing to raise, so no copy was written.',
  );
  if (commented.length + undecided.length > 0) setExitStatus(EXIT.objection);
}

function noteCost(usage: Usage): void {
  if (usesModel(usage)) printNote(describeUsage(usage));
}
