import { selectRules } from '../review/select-rules';
import { limitMismatch } from '../rules/limit-mismatch';
import type { Pack } from '../rules/pack';
import type { Rule } from '../rules/rule';
import { EXIT, printError, printNote, setExitStatus } from './output';

/** The pack's rules, or those that `only` names. It reports what is wrong with them. */
export function chooseRules(pack: Pack, only?: string[]): Rule[] {
  const { rules, problems, isComplete } = selectRules(pack, only);
  problems.forEach((problem) => printError(problem));
  if (!isComplete) setExitStatus(EXIT.failed);
  for (const rule of rules) {
    const mismatch = limitMismatch(rule);
    if (mismatch) printNote(`${rule.file}: warning: ${mismatch}`);
  }
  return rules;
}
