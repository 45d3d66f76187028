import { basename } from 'node:path';
import * as vscode from 'vscode';
import { outcomeOf } from '../../review/results';
import { answerOf, OUTCOME_LABELS, type Result } from '../../portfolio/outcome';
import {
  answerOverride,
  MAX_NOTE_CHARACTERS,
  noteToKeep,
  resultToSign,
  sign,
  type SignOffDecision,
  type Override,
} from '../../portfolio/sign-offs/sign';
import { needsQuote, type OverrideOutcome } from '../../portfolio/sign-offs/sign-off';
import { standingSignOff } from '../../portfolio/sign-offs/standing';
import { describeSignOff } from '../../portfolio/sign-offs/view';
import { checkQuotes } from '../../review/gate/quotes';
import { codeOf, messageOf } from '../../runtime/errors';
import { shorten } from '../../runtime/wording';
import { askForText, pickOne } from '../prompts';
import type { Workbench } from '../workbench';
import { agreeToUnencrypted } from './locked-quotes';
import { pickQuote } from './pick-quote';
import { announceSignOff, documentOf, type Signing } from './sign-offs';

const TITLE_LENGTH = 60;
const STATUS_MILLISECONDS = 5000;

export async function confirm(workbench: Workbench, signing: Signing): Promise<void> {
  const result = resultToSign(signing.target);
  const note = await askForNote(`Confirm ${titleOf(signing, result)}`, earlierNote(signing));
  if (note !== undefined) await record(workbench, signing, { decision: 'confirm', note });
}

/** An override that is made again starts from the last one, even a stale one. */
export async function override(workbench: Workbench, signing: Signing): Promise<void> {
  const { store, target } = signing;
  const result = resultToSign(target);
  const standing = standingSignOff(store.history(target), target);
  const earlier = standing?.decision === 'override' ? standing.override : undefined;
  const title = `Override ${titleOf(signing, result)}`;
  const decided = await ('verdict' in result
    ? askForVerdict(title, result, earlier?.outcome)
    : askForAnswer(title, earlier?.answer ?? answerOf(result)));
  if (!decided) return;
  const document = await documentOf(workbench, target);
  const kept = checkQuotes(document, earlier?.quotes ?? []).evidence;
  const quotes = needsQuote(decided.outcome)
    ? await pickQuote(workbench, document, title, kept.length > 0 ? kept : result.evidence)
    : [];
  if (!quotes) return;
  const note = await askForNote(title, earlierNote(signing));
  if (note === undefined) return;
  await record(workbench, signing, {
    decision: 'override',
    note,
    override: { ...decided, quotes },
  });
}

export async function withdraw(workbench: Workbench, signing: Signing): Promise<void> {
  const note = await askForNote(`Withdraw the sign-off in ${basename(signing.target.path)}`);
  if (note !== undefined) await record(workbench, signing, { decision: 'withdraw', note });
}

export async function comment(workbench: Workbench, signing: Signing): Promise<void> {
  const note = await askForText({
    title: `Comment on this result in ${basename(signing.target.path)}`,
    prompt: 'A comment signs nothing. It is kept with the cell, and goes into exports.',
    validateInput: refuseLongText,
  });
  if (note?.trim()) await record(workbench, signing, { decision: 'comment', note });
}

function reviewerName(): string {
  return vscode.workspace.getConfiguration('clauselight').get('reviewer', '');
}

function earlierNote({ store, target }: Signing): string {
  return noteToKeep(standingSignOff(store.history(target), target), reviewerName());
}

function titleOf({ target }: Signing, result: Result): string {
  const said = shorten(answerOf(result), TITLE_LENGTH) || OUTCOME_LABELS[outcomeOf(result)];
  return `“${said}” in ${basename(target.path)}`;
}

type Decided = Omit<Override, 'quotes'>;

async function askForVerdict(
  title: string,
  result: Result,
  earlier: OverrideOutcome | undefined,
): Promise<Decided | undefined> {
  const choices: (vscode.QuickPickItem & { outcome: OverrideOutcome })[] = [
    { outcome: 'pass', label: '$(check) Pass', description: 'needs a quote' },
    { outcome: 'fail', label: '$(close) Fail', description: 'needs a quote' },
    { outcome: 'unclear', label: '$(question) Unclear' },
  ];
  // The engine's own verdict goes last: it is there for those who dispute only its quote.
  const rank = ({ outcome }: (typeof choices)[number]): number =>
    outcome === earlier ? -1 : Number(outcome === outcomeOf(result));
  const picked = await pickOne(
    choices.sort((a, b) => rank(a) - rank(b)),
    { title, placeHolder: 'Your verdict', ignoreFocusOut: true },
  );
  return picked && { outcome: picked.outcome, answer: '' };
}

async function askForAnswer(title: string, value: string): Promise<Decided | undefined> {
  const answer = await askForText({
    title,
    value,
    prompt: 'Your answer. Leave it empty where the document does not say.',
    validateInput: refuseLongText,
  });
  return answer === undefined ? undefined : answerOverride(answer);
}

function askForNote(title: string, value = ''): Thenable<string | undefined> {
  return askForText({
    title,
    value,
    placeHolder: 'A note (optional)',
    prompt: 'The note is kept with the sign-off, and goes into exports.',
    validateInput: refuseLongText,
  });
}

function refuseLongText(text: string): string | undefined {
  return text.length > MAX_NOTE_CHARACTERS
    ? `Keep it within ${MAX_NOTE_CHARACTERS} characters.`
    : undefined;
}

async function record(
  workbench: Workbench,
  signing: Signing,
  decision: SignOffDecision,
): Promise<void> {
  const { store, target } = signing;
  const document = await documentOf(workbench, target);
  const holdsQuotes = decision.decision === 'confirm' || decision.decision === 'override';
  if (
    document.lock &&
    holdsQuotes &&
    !(await agreeToUnencrypted('sign-off', [basename(target.path)]))
  )
    return;
  try {
    const signOff = await sign(store, target, document, reviewerName(), decision);
    announceSignOff();
    vscode.window.setStatusBarMessage(describeSignOff(signOff), STATUS_MILLISECONDS);
  } catch (error) {
    // A fault of the disk can be mended, and the reviewer should not have to type it all again.
    if (codeOf(error) === undefined) throw error;
    const options = { modal: true, detail: messageOf(error) };
    if (await vscode.window.showErrorMessage('The sign-off was not saved.', options, 'Try Again')) {
      await record(workbench, signing, decision);
    }
  }
}
