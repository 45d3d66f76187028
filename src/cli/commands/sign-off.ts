import { Option, type Command } from 'commander';
import { findColumn } from '../../portfolio/find-column';
import { portablePath } from '../../runtime/paths';
import { storedRows } from '../../portfolio/rows';
import { answerOverride, sign, type Decision } from '../../portfolio/sign-offs/sign';
import { SignOffStore } from '../../portfolio/sign-offs/store';
import { historyLine, viewSignOff } from '../../portfolio/sign-offs/view';
import { workspaceJournal } from '../../review/runner/journal';
import { InputError } from '../../runtime/errors';
import {
  collect,
  engineChoice,
  jsonOption,
  passwordOption,
  vocabularyOption,
  type SharedFlags,
} from '../options';
import { EXIT, print, printError, printJson, setExitStatus, table } from '../output';
import { readWithProgress } from '../reading';
import { renderCell } from '../review-printer';

interface Flags extends Omit<SharedFlags, 'model'> {
  confirm?: boolean;
  verdict?: 'pass' | 'fail' | 'unclear';
  answer?: string;
  withdraw?: boolean;
  quote?: string[];
  note?: string;
  reviewer?: string;
}

export function registerSignOff(program: Command): void {
  program
    .command('sign-off')
    .description("confirm or override a review's result; with no decision, list sign-offs")
    .argument('[file]', 'a PDF in a review')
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
    .option('--note <text>', 'kept with the sign-off, and shown in exports')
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
  if (!decision && column === undefined) {
    list(store, file, flags);
    return;
  }
  if (!decision)
    throw new InputError('sign-off', 'give --confirm, --verdict, --answer or --withdraw.');
  if (file === undefined || column === undefined) {
    throw new InputError('sign-off', 'name the PDF, and the rule or question.');
  }
  return record(store, file, column, decision, flags);
}

function decisionOf(flags: Flags): Decision | undefined {
  const { confirm, withdraw, verdict, answer, quote = [], note = '' } = flags;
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
  decision: Decision,
  flags: Flags,
): Promise<void> {
  const { workspace } = store;
  const { column, plan } = await findColumn(workspace, path, name);
  const { document } = await readWithProgress(path, flags.password);
  const rows = storedRows(
    { entries: [{ path, name: path }], columns: [column], store, passwordOf: () => flags.password },
    {
      engine: engineChoice(plan.model),
      journal: workspaceJournal(workspace),
      vocabulary: flags.vocabulary,
    },
  );
  for await (const { cells } of rows) {
    const result = cells[0]?.result;
    const target = { path, documentHash: document.hash, topic: column.topic, result };
    const signed = await sign(store, target, document, flags.reviewer ?? '', decision);
    const signOff = await viewSignOff(store, target, () => Promise.resolve(document));
    if (flags.json) printJson(signed);
    else if (signOff) print(...renderCell({ column, result, signOff }, column.title, true));
    else print(historyLine(signed));
  }
}

function list(store: SignOffStore, file: string | undefined, { json }: Flags): void {
  const path = file && portablePath(store.workspace, file);
  const signOffs = store.all.filter(({ document }) => path === undefined || document.path === path);
  if (store.problems.length > 0) setExitStatus(EXIT.failed);
  const lines = signOffs.map((each) => [each.document.path, each.topic.id, historyLine(each)]);
  if (json) printJson(signOffs);
  else if (signOffs.length === 0) print('There are no sign-offs.');
  else print(table([['Document', 'Column', 'Sign-off'], ...lines]));
}
