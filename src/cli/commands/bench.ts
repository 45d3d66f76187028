import type { Command } from 'commander';
import {
  loadBenchmark,
  ownRuleFiles,
  prepareLeases,
  STANDARD_LEASES,
} from '../../eval/bench/benchmark';
import { measureRun } from '../../eval/bench/metrics';
import { tablesOf } from '../../eval/bench/tables';
import { expectEmptyFolder } from '../../eval/empty-folder';
import { pdfReader } from '../../eval/pdf-reader';
import { describeEngine } from '../../eval/runs/run';
import { count } from '../../runtime/wording';
import { renderNoScore, renderRun, renderWrongVerdict } from '../evals/render-run';
import { addRunOptions, runSuite, type EvalFlags } from '../evals/runs';
import { interruptSignal, parseCount } from '../options';
import { print, printJson, table } from '../output';
import { readOptions } from '../reading';

interface BenchFlags extends EvalFlags {
  rules?: string;
  count: number;
  seed: number;
  generate?: string;
}

export function register(program: Command): void {
  const command = program
    .command('bench')
    .description('measure rule verdicts on labelled leases, beside a keyword baseline')
    .argument('[folder]', 'your own PDFs with a labels.jsonl, in place of generated leases')
    .option(
      '--rules <pack>',
      'the pack that the labels speak of (default: your own rules, then the bundled ones)',
    )
    .option('--count <n>', 'how many leases to generate', parseCount, STANDARD_LEASES.count)
    .option('--seed <n>', 'which leases to generate', parseCount, STANDARD_LEASES.seed)
    .option('--generate <folder>', 'only write the leases and their labels there');
  addRunOptions(command).action((folder: string | undefined, flags: BenchFlags) =>
    flags.generate ? generate(flags.generate, flags) : bench(folder, flags),
  );
}

async function bench(own: string | undefined, flags: BenchFlags): Promise<void> {
  const workspace = process.cwd();
  const folder = own ?? (await prepareLeases(workspace, { ...flags, signal: interruptSignal() }));
  const suite = await loadBenchmark(folder, workspace, flags.rules);
  await runSuite(suite, flags, async (report) => {
    if (!report.complete) {
      const fields = { metrics: null, baseline: null, layers: null };
      return { fields, lines: [...renderNoScore(report.cases), renderRun(report.run)] };
    }
    const measured = await measureRun(suite, report, pdfReader(readOptions(flags.password)));
    const lines = [
      `${suite.name}: ${count(suite.cases.length, 'labelled pair')}`,
      ...ownRuleFiles(suite).map((file) => `Your own rule: ${file}`),
      ...report.cases.filter(({ score }) => score === 0).map(renderWrongVerdict),
      '',
      ...tablesOf(describeEngine(report.run.engine), measured).flatMap((rows) => [table(rows), '']),
      renderRun(report.run),
    ];
    return { fields: measured, lines };
  });
}

async function generate(folder: string, flags: BenchFlags): Promise<void> {
  await expectEmptyFolder(folder);
  const { generateLeases } = await import('../../eval/bench/generator/generate');
  const labels = await generateLeases(folder, { ...flags, signal: interruptSignal() });
  if (flags.json) printJson({ complete: true, folder, leases: flags.count, labels: labels.length });
  else
    print(
      `Wrote ${count(flags.count, 'lease')} and ${count(labels.length, 'label')} to ${folder}.`,
    );
}
