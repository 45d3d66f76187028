import { readdir, rm } from 'node:fs/promises';
import * as vscode from 'vscode';
import { clearCache } from '../../store/cache';
import { fileNameOf } from '../locations';
import type { LeaseReview } from './review';

const MEGABYTE = 1024 * 1024;
const CLEAR_HISTORY = 'Clear History';
const CACHE_ONLY = 'Clear Cache Only';
const BOTH = 'Clear Both';

export async function offerToClearHistory(review: LeaseReview): Promise<void> {
  const choice = await vscode.window.showWarningMessage(
    `Clear the questions and verdicts of ${fileNameOf(review.uri)}?`,
    { modal: true, detail: 'Its sign-offs are kept.' },
    CLEAR_HISTORY,
  );
  if (choice === CLEAR_HISTORY) await review.clear();
}

/** The histories hold contract text too, so whoever clears the cache is asked about them. */
export async function offerToClearCache(historyFolder: string, open: LeaseReview[]): Promise<void> {
  const histories = await readdir(historyFolder).catch(() => []);
  const choice = histories.length > 0 ? await askAboutHistories() : CACHE_ONLY;
  if (!choice) return;
  if (choice === BOTH) {
    await Promise.all(open.map((review) => review.clear()));
    await rm(historyFolder, { recursive: true, force: true });
  }
  const megabytes = ((await clearCache()) / MEGABYTE).toFixed(1);
  const cleared = choice === BOTH ? 'The cache and the history are' : 'The cache is';
  void vscode.window.showInformationMessage(`${cleared} empty: ${megabytes} MB freed.`);
}

async function askAboutHistories(): Promise<string | undefined> {
  const detail =
    "The side panel's history also holds contract text: the questions, verdicts and quotes of " +
    'every document. It cannot be brought back.\n\n' +
    "Reviews, sign-offs and eval runs stay in each workspace's .clauselight folder.";
  return vscode.window.showWarningMessage(
    'Clear the history as well as the cache?',
    { modal: true, detail },
    CACHE_ONLY,
    BOTH,
  );
}
