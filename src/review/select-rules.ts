import { describeProblem } from '../input/problem';
import type { Pack } from '../rules/pack';
import type { Rule } from '../rules/rule';

export interface Selection {
  rules: Rule[];
  /** Broken files, and ids that no rule has. */
  problems: string[];
  /** Whether every rule that was asked for is in `rules`. */
  isComplete: boolean;
}

/** The rules that `only` names, in any letter case, or else all of the pack's. */
export function selectRules(pack: Pack, only: string[] = []): Selection {
  const wanted = only.flatMap((ids) => ids.split(',')).map((id) => id.trim().toLowerCase());
  const broken = pack.problems.map((problem) => describeProblem(problem.file, problem));
  if (wanted.length === 0) {
    const isEmpty = pack.rules.length === 0;
    const problems =
      isEmpty && broken.length === 0 ? [`${pack.folder}: it holds no rules.`] : broken;
    return { rules: pack.rules, problems, isComplete: problems.length === 0 };
  }
  const ids = pack.rules.map(({ id }) => id.toLowerCase());
  const lacking = wanted
    .filter((id) => !ids.includes(id))
    .map((id) => `${pack.name} has no rule "${id}". It has: ${ids.join(', ') || 'none'}.`);
  return {
    rules: pack.rules.filter(({ id }) => wanted.includes(id.toLowerCase())),
    problems: [...broken, ...lacking],
    isComplete: lacking.length === 0,
  };
}
