import type { Command } from 'commander';
import { addUsage, describeUsage, noUsage } from '../../model/usage';
import { createEngine } from '../../review/create-engine';
import { runExample, type ExampleResult } from '../../review/examples';
import { selectRules } from '../../review/select-rules';
import { createRuleFile, RULES_FOLDER } from '../../rules/new-rule-file';
import { listPacks, loadPack, type Pack } from '../../rules/pack';
import type { Rule, RuleExample } from '../../rules/rule';
import { count } from '../../runtime/wording';
import {
  collect,
  engineChoice,
  interruptSignal,
  jsonOption,
  modelOption,
  vocabularyOption,
  type SharedFlags,
} from '../options';
import { EXIT, paint, print, printError, printJson, setExitStatus, table, wrap } from '../output';
import { renderSupport } from '../render';
import { chooseRules } from '../rule-choice';

type Tested = ExampleResult & { pack: Pack; rule: Rule; example: RuleExample };

export function register(program: Command): void {
  const rules = program.command('rules').description('list, test, start and draft rules');
  rules
    .command('list')
    .description('list the bundled packs and those in this folder, with their rules')
    .argument('[pack...]', 'only these packs, folders or rule files')
    .addOption(jsonOption())
    .action(list);
  rules
    .command('test')
    .description("run the rules' own examples")
    .argument('[pack...]', 'packs, folders or rule files (default: every pack that "list" shows)')
    .option('--only <id>', 'test just this rule; may be given more than once', collect)
    .addOption(modelOption())
    .addOption(vocabularyOption())
    .addOption(jsonOption())
    .action(test);
  rules
    .command('new')
    .description('write a working rule to start from')
    .argument('<id>', 'a short name, such as deposit-cap')
    .option('--folder <path>', 'where to put it', RULES_FOLDER)
    .action(async (id: string, flags: { folder: string }) =>
      print(await createRuleFile(flags.folder, id)),
    );
  rules
    .command('draft')
    .description("have a model draft a pack from a firm's playbook, each rule with its quote")
    .argument('<playbook>', 'a PDF or a Word file, all of which is sent to the model')
    .requiredOption('--out <folder>', 'a new folder for the pack')
    .addOption(modelOption())
    .action(async (path: string, flags: { model: string; out: string }) =>
      (await import('./draft-rules')).draft(path, flags),
    );
}

function loadPacks(references: string[]): Promise<Pack[]> {
  if (references.length === 0) return listPacks(process.cwd());
  return Promise.all(references.map((reference) => loadPack(reference, process.cwd())));
}

async function list(references: string[], flags: { json?: boolean }): Promise<void> {
  const packs = (await loadPacks(references)).map((pack) => {
    const { name, title, scope, folder } = pack;
    const rules = chooseRules(pack).map(
      ({ id, title, requirement, severity, source, test, file }) => {
        return { id, title, requirement, severity, source, offline: test !== undefined, file };
      },
    );
    return { name, title, scope, folder, rules };
  });
  if (flags.json) {
    printJson(packs);
    return;
  }
  for (const { name, title, scope, rules } of packs) {
    const rows = rules.map((rule) => [
      rule.id,
      rule.severity,
      rule.offline ? 'yes' : 'no',
      rule.title,
    ]);
    print(paint('bold', name === title ? name : `${name}: ${title}`), wrap(scope));
    print(table([['Rule', 'Severity', 'Test', 'Title'], ...rows]), '');
  }
}

async function test(references: string[], flags: SharedFlags & { only?: string[] }): Promise<void> {
  const engine = await createEngine(engineChoice(flags.model));
  const options = { vocabulary: flags.vocabulary, signal: interruptSignal() };
  const tested: Tested[] = [];
  for (const { pack, only } of packsWith(await loadPacks(references), flags.only)) {
    for (const rule of chooseRules(pack, only)) {
      for (const example of rule.examples) {
        const result = {
          pack,
          rule,
          example,
          ...(await runExample(engine, rule, example, options)),
        };
        options.signal.throwIfAborted();
        tested.push(result);
        if (!flags.json) print(renderTested(result));
        if (result.outcome === 'failed') setExitStatus(EXIT.objection);
        if (result.outcome === 'error') setExitStatus(EXIT.failed);
      }
    }
  }
  if (flags.json) printJson(tested.map(toRow));
  else print('', summarise(tested, engine.name));
  if (tested.every(({ outcome }) => outcome === 'skipped')) {
    printError('No example was run. Add examples, and a test or --model to judge them with.');
    setExitStatus(EXIT.failed);
  }
}

/** An id needs to be in one of the packs only. One that is in none is reported for each. */
function packsWith(packs: Pack[], only: string[] | undefined): { pack: Pack; only?: string[] }[] {
  if (!only) return packs.map((pack) => ({ pack }));
  const has = (pack: Pack, id: string): boolean => selectRules(pack, [id]).isComplete;
  return packs
    .map((pack) => ({
      pack,
      only: only.filter((id) => has(pack, id) || !packs.some((other) => has(other, id))),
    }))
    .filter((selected) => selected.only.length > 0);
}

function renderTested({ pack, rule, example, verdict, outcome }: Tested): string {
  const name = `${pack.name}/${rule.id}: ${example.name}`;
  if (outcome === 'passed') return `${paint('green', '✓')} ${name}`;
  if (outcome === 'skipped') return paint('dim', `- ${name} (needs a model)`);
  return [
    `${paint('red', '✗')} ${name}`,
    wrap(`Expected ${example.verdict}, and got ${verdict.verdict}. ${verdict.reason}`, '  '),
    ...renderSupport(verdict),
  ].join('\n');
}

function toRow({ pack, example, verdict, outcome }: Tested): object {
  const { rule, trace, ...rest } = verdict;
  return {
    pack: pack.name,
    rule,
    example: example.name,
    outcome,
    expected: example.verdict,
    ...rest,
  };
}

function summarise(tested: Tested[], model: string): string {
  const counts = [...Map.groupBy(tested, ({ outcome }) => outcome)].map(
    ([outcome, group]) => `${group.length} ${outcome}`,
  );
  const usage = tested.map(({ verdict }) => verdict.usage).reduce(addUsage, noUsage(model));
  return `${[count(tested.length, 'example'), ...counts].join(', ')} · ${describeUsage(usage)}`;
}
