import { basename, join, resolve } from 'node:path';
import { isBundled } from '../../input/files';
import { readJsonLines } from '../../input/json';
import { describeProblem } from '../../input/problem';
import { suggest } from '../../input/schema-problems';
import { loadPack, type Pack } from '../../rules/pack';
import type { Rule } from '../../rules/rule';
import { InputError } from '../../runtime/errors';
import { isInside } from '../../runtime/paths';
import { prepareStore, storePath } from '../../store/workspace';
import { containedPath } from '../contained';
import { assembleSuite, type RuleCase, type Suite } from '../suite';
import { findRules } from './find-rules';
import type { GenerateOptions } from './generator/generate';
import { LABELS_FILE, labelSchema } from './labels';

export const STANDARD_LEASES = { count: 30, seed: 1 };

export function generatedFolder(workspace: string, { count, seed }: GenerateOptions): string {
  return storePath(workspace, 'bench', `${count}-leases-seed-${seed}`);
}

/** Generates leases into the workspace's store, and returns their folder. */
export async function prepareLeases(workspace: string, options: GenerateOptions): Promise<string> {
  const { generateLeases } = await import('./generator/generate');
  const folder = generatedFolder(workspace, options);
  await prepareStore(workspace);
  await generateLeases(folder, options);
  return folder;
}

/** A folder of PDFs with a labels.jsonl. `rules` names the one pack to take its rules from. */
export async function loadBenchmark(
  folder: string,
  workspace: string,
  rules?: string,
): Promise<Suite> {
  const file = join(folder, LABELS_FILE);
  const labels = await readJsonLines(await containedPath(folder, LABELS_FILE), labelSchema);
  if (labels.length === 0) throw new InputError(file, 'the file holds no labels.');
  const pack = rules ? await loadPack(rules, workspace) : undefined;
  // The generator labels its leases by the bundled rules.
  const searched = isInside(storePath(workspace, 'bench'), folder) ? undefined : workspace;
  const known = pack?.rules ?? (await findRules(new Set(labels.map(({ rule }) => rule)), searched));

  const cases = new Map<string, RuleCase>();
  for (const { doc, rule: ruleId, label, tier, evidence } of labels) {
    const rule = known.find(({ id }) => id === ruleId);
    if (!rule) throw new InputError(file, describeMissingRule(ruleId, known, pack));
    const id = `${doc}#${ruleId}`;
    if (cases.has(id)) throw new InputError(file, `${doc} is labelled twice for ${ruleId}.`);
    const about = { id, label: rule.title, category: rule.id, document: doc };
    cases.set(id, { ...about, rule, expected: label, hard: tier === 'hard', evidence });
  }
  const name = basename(resolve(folder));
  return assembleSuite({ kind: 'bench', name, folder }, [...cases.values()]);
}

function describeMissingRule(ruleId: string, rules: Rule[], pack: Pack | undefined): string {
  const hint = suggest(
    ruleId,
    rules.map(({ id }) => id),
  );
  if (!pack) return `no pack has the rule "${ruleId}".${hint || ' Name its pack with --rules.'}`;
  const broken = pack.problems.map((problem) => describeProblem(problem.file, problem));
  return [`${pack.name} has no rule "${ruleId}".${hint}`, ...broken].join('\n');
}

/** The files of a benchmark's rules that are the author's own. */
export function ownRuleFiles({ cases }: Pick<Suite, 'cases'>): string[] {
  const files = new Set(cases.flatMap((each) => ('rule' in each ? each.rule.file : [])));
  return [...files].filter((file) => !isBundled(file));
}
