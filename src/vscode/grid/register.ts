import * as vscode from 'vscode';
import * as z from 'zod';
import { planFile } from '../../portfolio/find-plan';
import { titleOf, type Review } from '../../portfolio/review';
import type { SignOffStore } from '../../portfolio/sign-offs/store';
import { InputError } from '../../runtime/errors';
import { afterFirstLoads } from '../first-loads';
import { workspaceFolderOf } from '../locations';
import { pickFolder } from '../pick-folder';
import { restorePanels } from '../restore-panel';
import type { ResultTarget, Workbench } from '../workbench';
import { GridPanel } from './grid-panel';
import { sampleReview } from './sample-review';
import { confirm, override } from './sign-off-prompts';
import { signingOf, signOffStore } from './sign-offs';

const VIEW_TYPE = 'clauselight.grid';

/** What the page saves, of which the host needs only this. */
const savedState = z.object({ review: z.object({ workspace: z.string(), folder: z.string() }) });

export function register(workbench: Workbench): void {
  /** By the file of each review's plan. */
  const panels = new Map<string, GridPanel>();

  function attach(panel: vscode.WebviewPanel, review: Review, store: SignOffStore): void {
    const key = planFile(review);
    panels.get(key)?.panel.dispose();
    panel.iconPath = new vscode.ThemeIcon('table');
    panels.set(key, new GridPanel(workbench, panel, review, store));
    panel.onDidDispose(() => panels.delete(key));
  }

  async function show(review: Review): Promise<void> {
    const store = await signOffStore(workbench, review.workspace);
    const title = `Review: ${titleOf(review)}`;
    const column = vscode.ViewColumn.One;
    await afterFirstLoads(() => {
      const open = panels.get(planFile(review));
      if (open) open.panel.reveal();
      else attach(vscode.window.createWebviewPanel(VIEW_TYPE, title, column), review, store);
    });
  }

  workbench.command('clauselight.reviewFolder', async (given?: unknown) => {
    const uri = given instanceof vscode.Uri ? given : await pickFolder('Review a folder');
    if (!uri) return;
    if (uri.scheme !== 'file') {
      throw new InputError(uri.toString(true), 'only a folder on disk can be reviewed.');
    }
    await show({ workspace: workspaceFolderOf(uri) ?? uri.fsPath, folder: uri.fsPath });
  });
  workbench.command('clauselight.reviewSample', async () =>
    show(await sampleReview(workbench.context)),
  );
  workbench.command('clauselight.exportReview', () =>
    [...panels.values()].find(({ panel }) => panel.active)?.export(),
  );
  workbench.command('clauselight.confirm', async (target: ResultTarget) =>
    confirm(workbench, await signingOf(workbench, target)),
  );
  workbench.command('clauselight.override', async (target: ResultTarget) =>
    override(workbench, await signingOf(workbench, target)),
  );
  workbench.context.subscriptions.push(
    restorePanels(VIEW_TYPE, savedState, async (panel, { review }) =>
      attach(panel, review, await signOffStore(workbench, review.workspace)),
    ),
  );
}
