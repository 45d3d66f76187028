import { Option, type Command } from 'commander';
import { resolve } from 'node:path';
import { correctGrouping, type GroupingChoice } from '../../portfolio/families/corrections';
import { describeQuestion, filesOf, type FileFamily } from '../../portfolio/families/family';
import { findFamilies } from '../../portfolio/families/find-families';
import { describePaper } from '../../portfolio/families/missing';
import { surveyFiles, type SurveyedFile } from '../../portfolio/families/survey';
import { listFolder } from '../../portfolio/list-folder';
import { isInShard, type Shard } from '../../review/runner/shard';
import { InputError } from '../../runtime/errors';
import { count } from '../../runtime/wording';
import { familyOptions, reportSkipped } from '../folders';
import { jsonOption, passwordOption } from '../options';
import { EXIT, paint, print, printError, printJson, printNote, setExitStatus } from '../output';
import { renderWarning } from '../render';
import { shardOption } from '../run-options';

interface Flags {
  put?: string;
  under?: string;
  alone?: string;
  reset?: string;
  shard?: Shard;
  password?: string;
  json?: boolean;
}

export function register(program: Command): void {
  const read = shardOption().conflicts(['put', 'alone', 'reset', 'json']);
  read.description = 'only read part I of N of the files, ahead of a sharded review or check';
  program
    .command('families')
    .description(
      "group a folder's files into leases with their amendments, and say what is missing",
    )
    .argument('<folder>', 'a folder of PDF and Word files')
    .option('--put <file>', 'correct the grouping: this file goes under the lease of --under')
    .option('--under <lease>', 'see --put')
    .addOption(new Option('--alone <file>', 'this file belongs to no lease here').conflicts('put'))
    .addOption(
      new Option('--reset <file>', "forget this file's correction").conflicts(['put', 'alone']),
    )
    .addOption(read)
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(showFamilies);
}

async function showFamilies(folder: string, flags: Flags): Promise<void> {
  const { paths, skipped } = await listFolder(folder);
  if (paths.length === 0) {
    reportSkipped(skipped);
    throw new InputError(folder, 'this folder holds no PDF or Word files.');
  }
  if (flags.shard) return readShard(folder, paths, flags.shard, flags);
  await correct(folder, paths, flags);

  const found = await findFamilies([folder], familyOptions(flags));
  const families = found.families.filter(
    (family) => filesOf(family).length > 1 || !family.lease?.problem,
  );
  if (flags.json) printJson(families.map(jsonOf));
  else print(families.map(renderFamily).join('\n\n'));
  reportProblems(found.families.flatMap(filesOf));
  reportSkipped(found.skipped);
  if (families.some(({ questions }) => questions.length > 0)) {
    printNote('Answer a question with --put FILE --under LEASE, or with --alone FILE.');
  }
  if (families.some(({ missing, questions }) => missing.length + questions.length > 0)) {
    setExitStatus(EXIT.objection);
  }
}

async function readShard(folder: string, all: string[], shard: Shard, flags: Flags): Promise<void> {
  const options = familyOptions(flags);
  const paths = all.filter((path) => isInShard(path, [folder], shard));
  const files = await surveyFiles([folder], paths, options);
  reportProblems(files);
  print(`Read ${count(files.filter(({ identity }) => identity).length, 'file')} of ${all.length}.`);
}

function reportProblems(files: SurveyedFile[]): void {
  for (const { path, problem } of files) {
    if (problem === undefined) continue;
    printError(`${path}: ${problem}`);
    setExitStatus(EXIT.failed);
  }
}

async function correct(folder: string, paths: string[], flags: Flags): Promise<void> {
  const { put, under, alone, reset } = flags;
  if ((put === undefined) !== (under === undefined)) {
    throw new InputError('families', '--put and --under go together.');
  }
  const named = put ?? alone ?? reset;
  if (named === undefined) return;
  const options = familyOptions(flags);
  const files = await surveyFiles([folder], paths, options);
  const find = (name: string): SurveyedFile => {
    const places = [resolve(name), resolve(folder, name)];
    const file = files.find(({ path }) => places.includes(resolve(path)));
    if (!file) throw new InputError(name, `this is none of the documents in ${folder}.`);
    return file;
  };
  const apart: GroupingChoice = alone === undefined ? 'by-its-words' : 'alone';
  await correctGrouping(options.workspace, find(named), under === undefined ? apart : find(under));
}

function jsonOf({ lease, later, missing, questions }: FileFamily): object {
  const pathOf = ({ path }: SurveyedFile): string => path;
  return {
    lease: lease?.path ?? null,
    with: later.map(pathOf),
    missing,
    questions: questions.map(({ file, leases, reason }) => ({
      file: file.path,
      leases: leases.map(pathOf),
      reason,
    })),
  };
}

function renderFamily({ lease, later, missing, questions }: FileFamily): string {
  const line = ({ path, identity }: SurveyedFile): string =>
    `${path}  ${paint('dim', identity ? describePaper(identity) : 'not read')}`;
  return [
    paint('bold', lease ? line(lease) : 'With no lease'),
    ...later.map((file) => `  + ${line(file)}`),
    ...missing.map((what) => renderWarning(`Missing: ${what}`)),
    ...questions.map((question) => renderWarning(describeQuestion(question))),
  ].join('\n');
}
