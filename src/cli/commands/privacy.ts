import type { Command } from 'commander';
import type { Finding } from '../../document/document';
import { readKeepList } from '../../privacy/keep-list';
import { describePictured, KIND_LABELS, WHAT_PASSING_MEANS } from '../../privacy/labels';
import { auditDocument, guardCopy, proposeRedaction, redact } from '../../privacy/privacy';
import type { RedactionChoices, Region } from '../../privacy/regions';
import { widenToLines } from '../../privacy/whole-lines';
import { count, shorten } from '../../runtime/wording';
import { collect, jsonOption, passwordOption, type SharedFlags } from '../options';
import { EXIT, paint, print, printJson, printNote, setExitStatus, table } from '../output';
import { readOptions, readWithProgress } from '../reading';

interface Flags extends SharedFlags {
  keep?: string[];
  keepList?: string;
  remove?: string[];
  quote?: string[];
  wordsOnly?: boolean;
  keepPictures?: boolean;
}

const EXCERPT = 60;

export function register(program: Command): void {
  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option(
        '--keep <contact>',
        'spare a business contact, or with @DOMAIN all its emails',
        collect,
      )
      .option('--keep-list <file>', 'spare the contacts in a file, one a line')
      .addOption(passwordOption())
      .addOption(jsonOption());

  command('audit', 'list hidden, covered and struck text, comments, attachments and personal data')
    .argument('<file>', 'a PDF or Word file')
    .action(runAudit);
  command('redact', 'write a copy without hidden text and personal data')
    .argument('<file>', 'a PDF, which is never changed')
    .requiredOption('--out <copy>', 'where to write the copy')
    .option('--remove <phrase>', 'also remove a name or phrase, wherever it stands', collect)
    .option('--quote <quote>', 'write no copy unless this quote is intact in it', collect)
    .option('--words-only', 'remove the words alone, and never their whole lines')
    .option('--keep-pictures', 'leave in plans, photographs and handwriting that could not be read')
    .action(runRedact);
  command('guard', 'check that a redacted copy is readable, and keeps nothing that it should not')
    .argument('<copy>', 'a redacted PDF')
    .option('--original <file>', 'also check against the PDF that it was made from')
    .option('--remove <phrase>', 'a name or phrase that must be gone', collect)
    .option('--quote <quote>', 'a quote that must be intact', collect)
    .option('--keep-pictures', 'allow pictures that could not be read')
    .action(runGuard);
}

async function choicesOf(flags: Flags): Promise<RedactionChoices & { keep: string[] }> {
  const listed = flags.keepList === undefined ? [] : await readKeepList(flags.keepList);
  const { keep = [], remove, quote: quotes, wordsOnly, keepPictures } = flags;
  return { keep: [...keep, ...listed], remove, quotes, wordsOnly, keepPictures };
}

async function runAudit(path: string, flags: Flags): Promise<void> {
  const { keep } = await choicesOf(flags);
  const file = await readWithProgress(path, flags.password);
  const { document } = file;
  const findings = await auditDocument(file, keep);
  if (flags.json) printJson(findings);
  else if (findings.length > 0)
    print(tabulate(findings), '', `${count(findings.length, 'finding')}.`);
  else print(`Nothing was found on ${count(document.pages.length, 'page')}.`);
  if (findings.length > 0) setExitStatus(EXIT.objection);
  if (findings.some(({ kind }) => kind === 'unread-page')) setExitStatus(EXIT.failed);
}

async function runRedact(path: string, flags: Flags & { out: string }): Promise<void> {
  const choices = await choicesOf(flags);
  const file = await readWithProgress(path, flags.password);
  const regions = widenToLines(file.document, await proposeRedaction(file, choices), [], choices);
  const wanted = { regions, quotes: choices.quotes, out: flags.out };
  const { pictured } = await redact(file, wanted, readOptions());
  if (flags.json) printJson(regions);
  else
    print(regions.length > 0 ? `${tabulate(regions)}\n` : 'Nothing on the pages needed removing.');
  if (pictured.length > 0) printNote(describePictured(pictured));
  printNote(`Wrote ${flags.out}. ${WHAT_PASSING_MEANS}`);
}

async function runGuard(path: string, flags: Flags & { original?: string }): Promise<void> {
  const choices = await choicesOf(flags);
  const copy = await readWithProgress(path, flags.password);
  const original =
    flags.original === undefined
      ? undefined
      : await readWithProgress(flags.original, flags.password);
  const problems = await guardCopy(copy, original, choices);
  if (flags.json) printJson({ passed: problems.length === 0, problems });
  else if (problems.length === 0)
    print(paint('green', `✓ The guard passed ${path}.`), ...limitsOfGuard(flags));
  else
    print(
      paint('red', `✗ The guard refused ${path}.`),
      ...problems.map((problem) => `  ${problem}`),
    );
  if (problems.length > 0) setExitStatus(EXIT.objection);
}

function limitsOfGuard({ original, remove }: Flags & { original?: string }): string[] {
  const unchecked = remove
    ? 'that the rest is intact, or that the phrases to remove are spelt as they were'
    : 'that the rest is intact';
  return [
    '  It looked for what `audit` lists. Personal data that `audit` misses, it misses too.',
    ...(original === undefined ? [`  Without --original, it cannot tell ${unchecked}.`] : []),
  ];
}

function tabulate(items: (Finding | Region)[]): string {
  const rows = items.map(({ page, kind, detail, text }) => [
    String(page),
    KIND_LABELS[kind],
    detail,
    shorten(text, EXCERPT),
  ]);
  return table([['Page', 'Kind', 'Detail', 'Text'], ...rows]);
}
