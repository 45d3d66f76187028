import { parse } from 'node:path';
import { isBundled, readText } from '../../input/files';
import { LIMITS } from '../../input/limits';
import { describeProblem } from '../../input/problem';
import { listPacks, type Pack } from '../../rules/pack';
import { idFrom, type Rule } from '../../rules/rule';
import { InputError } from '../../runtime/errors';
import { logged } from '../../runtime/log';

/**
 * The rules that labels may mean by `ids`. A rule of the workspace comes before a bundled one with
 * its id, and among either, the pack that has the most of the ids comes first.
 */
export async function findRules(ids: Set<string>, workspace: string | undefined): Promise<Rule[]> {
  const known = ({ rules }: Pack): number => rules.filter(({ id }) => ids.has(id)).length;
  const packs = (await listPacks(workspace)).sort((a, b) => known(b) - known(a));
  const own = packs.filter(({ folder }) => !isBundled(folder));
  await refuseBrokenRules(own, ids);
  for (const id of ids) {
    const [first, second] = own.flatMap((pack) =>
      pack.rules.filter((rule) => rule.id === id).map((rule) => ({ rule, known: known(pack) })),
    );
    if (first && second?.known === first.known && second.rule.hash !== first.rule.hash) {
      const remedy = 'Give one of them another id, or name a pack with --rules.';
      throw new InputError(first.rule.file, `${second.rule.file} is "${id}" too. ${remedy}`);
    }
  }
  const bundled = packs.find(({ folder }) => isBundled(folder));
  return [...own, ...(bundled ? [bundled] : [])].flatMap(({ rules }) => rules);
}

/** While the author's rule is broken, the bundled one must not be scored in its place. */
async function refuseBrokenRules(packs: Pack[], ids: Set<string>): Promise<void> {
  for (const problem of packs.flatMap(({ problems }) => problems)) {
    const text = await readText(problem.file, LIMITS.yamlBytes).catch(logged('read a rule'));
    const written = /^\s{0,4}id *: *["']?([\p{L}\d._-]+)/imu.exec(text ?? '')?.[1];
    const id = written?.toLowerCase() ?? idFrom(parse(problem.file).name);
    if (ids.has(id)) {
      throw new InputError(id, `this rule is broken. ${describeProblem(problem.file, problem)}`);
    }
  }
}
