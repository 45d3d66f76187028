import type { Command } from 'commander';
import { gradeForHarness, JUDGE_VARIABLE, judgeForHarness } from '../../eval/task/harness';
import { InputError } from '../../runtime/errors';
import { printJson } from '../output';

/** The two commands that a built task's traptask.yaml names. */
export function registerHarness(task: Command): void {
  task
    .command('judge')
    .description(`judge one case for the trap harness, which sets ${JUDGE_VARIABLE}`)
    .action(async () => printJson(await judgeForHarness(manifest())));
  task
    .command('grade')
    .description(`sum up a run for the trap harness, which sets ${JUDGE_VARIABLE}`)
    .action(() => printJson(gradeForHarness(manifest())));
}

function manifest(): string {
  const text = process.env[JUDGE_VARIABLE];
  if (text) return text;
  const remedy = 'The trap harness sets it. To judge by hand, use "clauselight task score".';
  throw new InputError(JUDGE_VARIABLE, `this variable is not set. ${remedy}`);
}
