import type { ResultTarget, Workbench } from '../workbench';
import { confirm, override } from './sign-off-prompts';
import { signingOf } from './sign-offs';

export function register(workbench: Workbench): void {
  workbench.command('clauselight.confirm', async (target: ResultTarget) =>
    confirm(workbench, await signingOf(workbench, target)),
  );
  workbench.command('clauselight.override', async (target: ResultTarget) =>
    override(workbench, await signingOf(workbench, target)),
  );
}
