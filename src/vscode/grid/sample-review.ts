import type * as vscode from 'vscode';
import { addColumns } from '../../portfolio/edit-plan';
import { updatePlan, type Review } from '../../portfolio/review';
import { copyOfSample, SAMPLE_FAMILY } from '../documents/sample';

export async function sampleReview(context: vscode.ExtensionContext): Promise<Review> {
  const folder = await copyOfSample(context, SAMPLE_FAMILY);
  const review = { workspace: folder, folder };
  await updatePlan(review, (plan) => addColumns(plan, { questionSets: ['lease-abstract'] }));
  return review;
}
