import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type * as vscode from 'vscode';
import { addColumns } from '../../portfolio/edit-plan';
import { updatePlan, type Review } from '../../portfolio/review';
import { installedPath } from '../../runtime/installation';

const SAMPLE = 'amended-lease';

/** A copy outside the installation, so that its sign-offs outlive an update. */
export async function sampleReview(context: vscode.ExtensionContext): Promise<Review> {
  const folder = join(context.globalStorageUri.fsPath, 'samples', SAMPLE);
  await cp(installedPath('media', 'samples', SAMPLE), folder, { recursive: true, force: false });
  const review = { workspace: folder, folder };
  await updatePlan(review, (plan) => addColumns(plan, { questionSets: ['lease-abstract'] }));
  return review;
}
