import { basename, join, resolve } from 'node:path';
import { readJsonLines } from '../../input/json';
import { describeProblem } from '../../input/problem';
import { suggest } from '../../input/schema-problems';
import { listPacks, loadPack, type Pack } from '../../rules/pack';
import { InputError } from '../../runtime/errors';
import { prepareStore, storePath } from '../../store/workspace';
import { containedPath } from '../contained';
import { assembleSuite, type RuleCase, type Suite } from '../suite';
import type { GenerateOptions } from './generator/generate';
import { LABELS_FILE, labelSchema, type Label } from './labels';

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

/** A folder of PDFs with a labels.jsonl. With no `rules`, the pack that has them all is used. */
export async function loadBenchmark(
  folder: string,
  workspace: string,
  rules?: string,
): Promise<Suite> {
  const file = join(folder, LABELS_FILE);
  const labels = await readJsonLines(await containedPath(folder, LABELS_FILE), labelSchema);
  if (labels.length === 0) throw new InputError(file, 'the file holds no labels.');
  const pack = rules ? await loadPack(rules, workspace) : await findPack(labels, workspace);
  if (!pack) throw new InputError(file, 'no pack has its rules. Name one with --rules.');

  const cases = new Map<string, RuleCase>();
  for (const { doc, rule: ruleId, label, tier, evidence } of labels) {
    const rule = pack.rules.find(({ id }) => id === ruleId);
    if (!rule) throw new InputError(file, describeMissingRule(pack, ruleId));
    const id = `${doc}#${ruleId}`;
    if (cases.has(id)) throw new InputError(file, `${doc} is labelled twice for ${ruleId}.`);
    const about = { id, label: rule.title, category: rule.id, document: doc };
    cases.set(id, { ...about, rule, expected: label, hard: tier === 'hard', evidence });
  }
  const name = basename(resolve(folder));
  return assembleSuite({ kind: 'bench', name, folder }, [...cases.values()]);
}

async function findPack(labels: Label[], workspace: string): Promise<Pack | undefined> {
  const known = (pack: Pack): number =>
    labels.filter(({ rule }) => pack.rules.some(({ id }) => id === rule)).length;
  // The workspace is searched only where it has to be: it may be large.
  const bundled = (await listPacks(undefined)).find((pack) => known(pack) === labels.length);
  if (bundled) return bundled;
  const partial = (await listPacks(workspace)).filter((pack) => known(pack) > 0);
  return partial.sort((a, b) => known(b) - known(a))[0];
}

function describeMissingRule({ name, rules, problems }: Pack, ruleId: string): string {
  const ids = rules.map(({ id }) => id);
  const broken = problems.map((problem) => describeProblem(problem.file, problem));
  return [`${name} has no rule "${ruleId}".${suggest(ruleId, ids)}`, ...broken].join('\n');
}
