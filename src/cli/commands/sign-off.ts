import { Option, type Command } from 'commander';
import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { readBytes } from '../../input/files';
import { LIMITS } from '../../input/limits';
import { listEntries, type ReviewEntry } from '../../portfolio/entries';
import { findColumn } from '../../portfolio/find-column';
import { jobFilesOf, storedRows, targetOf, withSignOffs } from '../../portfolio/rows';
import { answerOverride, sign, type SignOffDecision } from '../../portfolio/sign-offs/sign';
import { SignOffStore } from '../../portfolio/sign-offs/store';
import { historyLine } from '../../portfolio/sign-offs/view';
import { workspaceJournal } from '../../review/runner/journal';
import { readFiles } from '../../review/runner/source';
import { fileError, InputError } from '../../runtime/errors';
import { portablePath } from '../../runtime/paths';
import { hashContent } from '../../store/hash';
import { familyOptions } from '../folders';
import {
  collect,
  engineChoice,
  jsonOption,
  passwordOption,
  vocabularyOption,
  type SharedFlags,
} from '../options';
import { EXIT, print, printError, printJson, printNote, setExitStatus, table } from '../output';
import { renderCell } from '../review-printer';

interface Flags extends Omit<SharedFlags, 'model'> {
  confirm?: boolean;
  verdict?: 'pass' | 'fail' | 'unclear';
  answer?: string;
  withdraw?: boolean;
  comment?: string;
  quote?: string[];
  note?: string;
  reviewer?: string;
}

export function registerSignOff(program: Command): void {
  program
    .command('sign-off')
    .description("confirm or override a review's result; with no decision, list sign-offs")
    .argument('[file]', 'a document in a review')
    .argument('[column]', "a rule's or question's id, or its title")
    .addOption(
      new Option('--confirm', "agree with the engine's result").conflicts([
        'verdict',
        'answer',
        'withdraw',
        'quote',
      ]),
    )
    .addOption(
      new Option('--verdict <verdict>', 'override a verdict')
        .choices(['pass', 'fail', 'unclear'])
        .conflicts(['answer', 'withdraw']),
    )
    .addOption(
      new Option('--answer <text>', 'override an answer; "" where there is none').conflicts(
        'withdraw',
      ),
    )
    .option('--quote <text>', 'the words that an override rests on; may be repeated', collect)
    .option('--withdraw', 'take back the sign-off; it stays in the history')
    .option('--note <text>', 'kept with the sign-off, and shown in exports (default: the last one)')
    .addOption(
      new Option('--comment <text>', 'leave a comment, and sign nothing').conflicts([
        'confirm',
        'verdict',
        'answer',
        'withdraw',
        'quote',
        'note',
      ]),
    )
    .addOption(
      new Option('--reviewer <name>', 'who signs (default: your account name)').env(
        'CLAUSELIGHT_REVIEWER',
      ),
    )
    .addOption(vocabularyOption())
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(signOff);
}

async function signOff(
  file: string | undefined,
  column: string | undefined,
  flags: Flags,
): Promise<void> {
  const store = await SignOffStore.open(process.cwd());
  store.problems.forEach((problem) => printError(problem));
  const decision = decisionOf(flags);
  if (!decision && column === undefined) return list(store, file, flags);
  if (!decision)
    throw new InputError(
      'sign-off',
      'give --confirm, --verdict, --answer, --withdraw or --comment.',
    );
  if (file === undefined || column === undefined) {
    throw new InputError('sign-off', 'name the document, and the rule or question.');
  }
  return record(store, file, column, decision, flags);
}

function decisionOf(flags: Flags): SignOffDecision | undefined {
  const { confirm, withdraw, verdict, answer, comment, quote = [], note } = flags;
  if (comment !== undefined) return { decision: 'comment', note: comment };
  if (confirm) return { decision: 'confirm', note };
  if (withdraw) return { decision: 'withdraw', note };
  const quotes = quote.map((text) => ({ text }));
  if (verdict)
    return { decision: 'override', note, override: { outcome: verdict, answer: '', quotes } };
  if (answer === undefined) return undefined;
  return { decision: 'override', note, override: { ...answerOverride(answer), quotes } };
}

async function record(
  store: SignOffStore,
  path: string,
  name: string,
  decision: SignOffDecision,
  flags: Flags,
): Promise<void> {
  const { workspace } = store;
  const { column, plan, review } = await findColumn(workspace, path, name);
  const passwordOf = (): string | undefined => flags.password;
  const { entries } = await listEntries(
    review,
    familyOptions({ ...flags, eachFile: plan.eachFile }),
  );
  const entry = await entryHolding(entries, path);
  const document = await readFiles(jobFilesOf(entry, passwordOf));
  const rows = storedRows(
    { entries: [entry], columns: [column], store, passwordOf },
    {
      engine: engineChoice(plan.model),
      second: plan.secondModel === undefined ? undefined : engineChoice(plan.secondModel),
      journal: workspaceJournal(workspace),
      vocabulary: flags.vocabulary,
    },
  );
  for await (const row of rows) {
    const result = row.cells[0]?.result;
    const signed = await sign(
      store,
      targetOf(row, { column, result }),
      document,
      flags.reviewer ?? '',
      decision,
    );
    if (document.lock && 'result' in signed) {
      printNote(`${path} is locked, and the sign-off holds its quotes unencrypted.`);
    }
    const results = [result];
    const [cell] = (await withSignOffs({ ...row, results }, [column], store, passwordOf)).cells;
    if (flags.json) printJson(signed);
    else if (cell?.signOff && 'result' in signed)
      print(...renderCell(row, cell, column.title, true));
    else print(historyLine(signed));
  }
}

/** An amendment stands for the lease that it is read with. */
async function entryHolding(entries: ReviewEntry[], path: string): Promise<ReviewEntry> {
  const real = await realpath(path).catch((error: unknown) => {
    throw fileError(path, error);
  });
  for (const entry of entries) {
    for (const file of entry.files) {
      if (real === (await realpath(file.path).catch(() => undefined))) return entry;
    }
  }
  throw new InputError(path, 'the review does not read this file.');
}

/** A file's sign-offs follow its content, whatever it is called now. */
async function list(store: SignOffStore, path: string | undefined, { json }: Flags): Promise<void> {
  const hash = path && existsSync(path) ? hashContent(await readBytes(path, LIMITS.pdfBytes)) : '';
  const stored = path && portablePath(store.workspace, path);
  const signOffs = store.all.filter(
    ({ files }) => !path || files.some((file) => file.hash === hash || file.path === stored),
  );
  if (store.problems.length > 0) setExitStatus(EXIT.failed);
  const lines = signOffs.map((each) => [each.document.path, each.topic.id, historyLine(each)]);
  if (json) printJson(signOffs);
  else if (signOffs.length === 0) print('There are no sign-offs.');
  else print(table([['Document', 'Column', 'Sign-off'], ...lines]));
}
