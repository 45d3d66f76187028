import { Option, type Command } from 'commander';
import { exportReview } from '../../portfolio/exports/export';
import { FORMAT_NAMES, formatOfFile, type ExportFormat } from '../../portfolio/exports/formats';
import { readPlan } from '../../portfolio/review';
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
}

export function registerExport(program: Command): void {
  program
    .command('export')
    .description('write a review, with its quotes and sign-offs, as XLSX, CSV, HTML or PDFs')
    .argument('<folder>', 'a folder, or a PDF, that has been reviewed')
    .requiredOption('--out <path>', 'a .xlsx, .csv or .html file, or a folder for PDF copies')
    .addOption(new Option('--format <format>', 'where --out does not tell').choices(FORMAT_NAMES))
    .option('--model <id>', 'whose results to export (default: the engine that ran last)')
    .addOption(vocabularyOption())
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(exportFolder);
}

async function exportFolder(folder: string, flags: Flags): Promise<void> {
  const { out, vocabulary, password } = flags;
  const format = flags.format ?? formatOfFile(out);
  if (!format) {
    throw new InputError(out, 'name a .xlsx, .csv or .html file, or a folder with --format pdf.');
  }
  const review = { workspace: process.cwd(), folder };
  const engine = engineChoice(flags.model ?? (await readPlan(review)).model);
  const exported = await exportReview(
    { review, format, out, engine, vocabulary, password },
    {
      signal: interruptSignal(),
      onProgress: ({ done, total }) => showProgress('documents', done, total),
    },
  ).finally(clearProgress);
  exported.caveats.forEach((caveat) => printNote(caveat));
  if (flags.json) printJson(exported);
  else exported.files.forEach((file) => print(file));
  if (!exported.complete) setExitStatus(EXIT.failed);
}
