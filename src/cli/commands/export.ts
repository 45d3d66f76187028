import { Option, type Command } from 'commander';
import { exportReview } from '../../portfolio/exports/export';
import {
  FORMAT_NAMES,
  formatOfFile,
  WOULD_REPLACE,
  type ExportFormat,
} from '../../portfolio/exports/formats';
import { readPlan } from '../../portfolio/review';
import { usesModel } from '../../review/engine';
import { InputError } from '../../runtime/errors';
import {
  engineChoice,
  interruptSignal,
  jsonOption,
  passwordOption,
  vocabularyOption,
  type SharedFlags,
} from '../options';
import {
  clearProgress,
  EXIT,
  print,
  printJson,
  printNote,
  setExitStatus,
  showProgress,
} from '../output';

interface Flags extends Partial<SharedFlags> {
  out: string;
  format?: ExportFormat;
  force?: boolean;
}

export function registerExport(program: Command): void {
  program
    .command('export')
    .description('write a review, with its quotes and sign-offs, as XLSX, CSV, HTML or PDFs')
    .argument('<folder>', 'a folder, or a file, that has been reviewed')
    .requiredOption('--out <path>', 'a .xlsx, .csv or .html file, or a folder for PDF copies')
    .addOption(new Option('--format <format>', 'where --out does not tell').choices(FORMAT_NAMES))
    .option('--force', 'replace a file that is not this review’s export, or is a fuller one')
    .option('--model <id>', 'whose results to export (default: the engine that ran last)')
    .addOption(vocabularyOption())
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(exportFolder);
}

async function exportFolder(folder: string, flags: Flags): Promise<void> {
  const { out, force, vocabulary, password } = flags;
  const format = flags.format ?? formatOfFile(out);
  if (!format) {
    throw new InputError(out, 'name a .xlsx, .csv or .html file, or a folder with --format pdf.');
  }
  const review = { workspace: process.cwd(), folder };
  const { model, secondModel, eachFile } = await readPlan(review);
  const engine = engineChoice(flags.model ?? model);
  const second =
    secondModel === undefined || usesModel(engine) ? undefined : engineChoice(secondModel);
  const exported = await exportReview(
    { review, format, out, force, engine, second, eachFile, vocabulary, password },
    {
      signal: interruptSignal(),
      onProgress: ({ done, total }) => showProgress('documents', done, total),
    },
  )
    .catch(withRemedy)
    .finally(clearProgress);
  exported.caveats.forEach((caveat) => printNote(caveat));
  if (flags.json) printJson(exported);
  else exported.files.forEach((file) => print(file));
  if (!exported.complete) setExitStatus(EXIT.failed);
}

function withRemedy(error: unknown): never {
  if (!(error instanceof InputError) || error.code !== WOULD_REPLACE) throw error;
  throw new InputError(error.source, `${error.problem} To replace it all the same, add --force.`);
}
