import type { Workbench } from '../workbench';

export function register(workbench: Workbench): void {
  workbench.context.subscriptions.push(); // PENDING
}
