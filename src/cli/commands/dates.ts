import { InvalidArgumentError, type Command } from 'commander';
import { showDate } from '../../facts/calendar';
import { isFolder } from '../../input/files';
import { folderDeadlines } from '../../portfolio/deadlines';
import { writeCalendar, type LeaseDate } from '../../review/dates/calendar-file';
import { isoDateSchema, loadEntered, saveEntered } from '../../review/dates/entered';
import type { EnteredDates } from '../../review/dates/key-date';
import { InputError } from '../../runtime/errors';
import { citation, citationWithFile, count } from '../../runtime/wording';
import { createService } from '../../service/service';
import { familyOptions } from '../folders';
import {
  interruptSignal,
  jsonOption,
  passwordOption,
  withOption,
  type SharedFlags,
} from '../options';
import {
  clearProgress,
  EXIT,
  paint,
  print,
  printError,
  printJson,
  printNote,
  setExitStatus,
  wrap,
} from '../output';
import { openFamily } from '../reading';
import { citerFor, renderQuote, renderSupport, renderWarning } from '../render';

type Flags = SharedFlags & EnteredDates & { ics?: string; from?: string; save?: boolean };

export function register(program: Command): void {
  program
    .command('dates')
    .description("work out a lease's key dates, or the coming ones of every lease in a folder")
    .argument('<path>', 'a PDF or Word file, or a folder of them')
    .addOption(withOption())
    .option('--start <date>', 'the start of the term, where the documents do not fix it', parseDate)
    .option('--end <date>', 'the end of the term, where the documents do not fix it', parseDate)
    .option('--save', 'keep --start and --end for this lease; with neither, forget them')
    .option('--from <date>', 'leave out earlier dates (default for a folder: today)', parseDate)
    .option('--ics <file>', 'also write the dates as a calendar')
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(showDates);
}

function parseDate(value: string): string {
  if (isoDateSchema.safeParse(value).success) return value;
  throw new InvalidArgumentError('Give a date as YYYY-MM-DD, such as 2027-03-01.');
}

async function showDates(path: string, flags: Flags): Promise<void> {
  const isMany = await isFolder(path);
  const dates = await (isMany ? datesOfFolder : datesOfLease)(path, flags);
  if (flags.json) printJson(dates);
  else if (dates.length === 0) print('No key date was found.');
  else
    print(
      dates.map((date) => (isMany ? renderBriefly(date) : renderDate(date, flags))).join('\n\n'),
    );

  if (!isMany && !flags.json) print(...(dates[0]?.warnings ?? []).map(renderWarning));

  const undated = dates.filter(({ date }) => date === null).length;
  if (undated > 0) setExitStatus(EXIT.objection);
  if (flags.ics === undefined) return;
  for (const title of await writeCalendar(flags.ics, dates, flags.from)) printNote(title);
  const left = undated > 0 ? ` Left out, having no date: ${undated}.` : '';
  const locked = flags.password ? ' It holds quotes, and is not encrypted.' : '';
  printNote(`Wrote ${count(dates.length - undated, 'event')} to ${flags.ics}.${left}${locked}`);
}

async function datesOfLease(lease: string, flags: Flags): Promise<LeaseDate[]> {
  const { start, end, from = '' } = flags;
  const [service, workspace] = [createService(), process.cwd()];
  const family = await openFamily(service, lease, flags);
  const [{ hash } = { hash: '' }] = (await service.open({ family })).files;
  const kept = flags.save && !start && !end ? {} : await loadEntered(workspace, hash);
  const entered = { start: start ?? kept.start, end: end ?? kept.end };
  const dates = await service.dates({ family, entered }, { signal: interruptSignal() });
  if (flags.save) await saveEntered(workspace, hash, entered);
  for (const { kind, date } of dates) {
    if ((kind === 'start' || kind === 'end') && entered[kind] && date && entered[kind] !== date) {
      printNote(
        `The documents fix the ${kind} as ${showDate(date)}, so the date that you entered is not used.`,
      );
    }
  }
  return dates
    .filter(({ date }) => date === null || date >= from)
    .map((date) => ({ ...date, lease }));
}

async function datesOfFolder(folder: string, flags: Flags): Promise<LeaseDate[]> {
  if (flags.with ?? flags.start ?? flags.end ?? flags.save) {
    throw new InputError(
      folder,
      '--with, --start, --end and --save are for one lease, not a folder.',
    );
  }
  const options = { ...familyOptions(flags), from: flags.from };
  const { dates, problems, notes } = await folderDeadlines(
    createService(),
    folder,
    options,
  ).finally(clearProgress);
  notes.forEach(printNote);
  problems.forEach(printError);
  if (problems.length > 0) setExitStatus(EXIT.failed);
  return dates;
}

function headline({ date, title, entered }: LeaseDate): string {
  const mark = entered ? paint('yellow', '  from a date that you entered') : '';
  return paint('bold', `${date === null ? 'No date' : showDate(date)}: ${title}`) + mark;
}

function renderBriefly(date: LeaseDate): string {
  return [
    headline(date),
    `  ${date.lease}`,
    paint('dim', `  ${citationWithFile(date.evidence[0])}`),
  ].join('\n');
}

function renderDate(date: LeaseDate, flags: Flags): string {
  const { reason, waitsOn, noticeRules } = date;
  const cite: typeof citation = citerFor(flags);
  return [
    headline(date),
    reason && wrap(reason + (waitsOn ? ` If you know it, give it with --${waitsOn}.` : ''), '  '),
    ...renderSupport({ ...date, warnings: [] }, cite),
    noticeRules.length > 0 && '  The notice may have to go earlier. Not applied to this date:',
    ...noticeRules.map((rule) => renderQuote(rule, cite)),
  ]
    .filter(Boolean)
    .join('\n');
}
