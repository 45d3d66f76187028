import type { Command } from 'commander';
import { isLost, stdoutOf } from '../../eval/grade';
import { MANIFEST_VARIABLE, solveCase } from '../../eval/task/solve';
import { InputError } from '../../runtime/errors';
import { engineChoice, interruptSignal, modelOption, type SharedFlags } from '../options';
import { EXIT, print, printNote, setExitStatus } from '../output';

export function registerSolve(program: Command): void {
  program
    .command('solve')
    .description(`answer one case for the trap harness, which sets ${MANIFEST_VARIABLE}`)
    .addOption(modelOption())
    .action(solve);
}

async function solve({ model }: SharedFlags): Promise<void> {
  const manifest = process.env[MANIFEST_VARIABLE];
  if (!manifest) {
    const remedy = 'The trap harness sets it to {"inputs_dir": "…", "outputs_dir": "…"}.';
    throw new InputError(MANIFEST_VARIABLE, `this variable is not set. ${remedy}`);
  }
  const answer = await solveCase(manifest, {
    engine: engineChoice(model),
    signal: interruptSignal(),
  });
  if (stdoutOf(answer)) print(stdoutOf(answer));
  else printNote(`No answer. ${'failure' in answer ? answer.failure.message : answer.reason}`);
  if (isLost(answer)) setExitStatus(EXIT.failed);
}
