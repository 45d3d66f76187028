import * as vscode from 'vscode';
import type { BoundFile, Document } from '../../document/document';
import type { Evidence, Quote } from '../../evidence/evidence';
import { verifyQuote } from '../../evidence/verify';
import { citationWithFile, count, shorten } from '../../runtime/wording';
import type { Viewer, Workbench } from '../workbench';

const PREVIEW_LENGTH = 200;

interface Choice extends vscode.QuickPickItem {
  quotes: () => Promise<Quote[]> | Quote[];
}

/**
 * Asks for the words that an override rests on: selected on the page, typed, or those `offered`.
 * The list stays open while the user selects, and until the verifier accepts the quote.
 */
export async function pickQuote(
  workbench: Workbench,
  document: Document,
  title: string,
  offered: Evidence[],
): Promise<Evidence[] | undefined> {
  const { viewers } = workbench;
  const files = document.files ?? [];
  const fileIn = (viewer: Viewer | undefined): BoundFile | undefined =>
    files.find(({ name }) => name === viewer?.uri.fsPath);
  const uri = vscode.Uri.file(offered[0]?.document ?? files[0]?.name ?? '');
  const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
  const shown =
    viewers.active?.uri.fsPath === uri.fsPath ? viewers.active : await viewers.show(uri, beside);
  // The words may be selected in any of the family's files.
  const selection = async (): Promise<Quote | undefined> => {
    for (const viewer of new Set([viewers.active, shown])) {
      const file = fileIn(viewer);
      const quote = file && (await viewer?.selection());
      if (quote) return { text: quote.text, start: file.start + (quote.start ?? 0) };
    }
    return undefined;
  };
  const selected = await selection();
  const onPage: Choice = {
    label: '$(selection) Use the words selected on the page',
    detail: selected
      ? `“${shorten(selected.text, PREVIEW_LENGTH)}”`
      : 'Select them now, then click here. This list stays open.',
    alwaysShow: true,
    quotes: async () => [await selection()].flatMap((quote) => quote ?? []),
  };
  const choices = [onPage, ...keepingChoices(offered)];

  const picker = vscode.window.createQuickPick<Choice>();
  picker.title = title;
  picker.placeholder = 'Select the quote on the page, or type it here';
  picker.ignoreFocusOut = true;
  picker.items = choices;
  picker.onDidChangeValue((text) => {
    picker.items = text.trim() ? [typedChoice(text)] : choices;
  });
  const accept = async (): Promise<Evidence[] | undefined> => {
    const quotes = (await picker.activeItems[0]?.quotes()) ?? [];
    const checks = quotes.map((quote) => verifyQuote(document, quote));
    const refusal = checks.find((check) => !check.verified);
    if (!refusal && checks.length > 0) {
      return checks.flatMap((check) => (check.verified ? [check.evidence] : []));
    }
    // A click on a row that is still selected would do nothing.
    picker.selectedItems = [];
    picker.prompt = refusal
      ? `That quote was refused. ${refusal.cause}`
      : 'Nothing is selected on the page yet.';
    return undefined;
  };
  return new Promise<Evidence[] | undefined>((resolve, reject) => {
    picker.onDidAccept(() => accept().then((evidence) => evidence && resolve(evidence), reject));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => picker.dispose());
}

function typedChoice(text: string): Choice {
  return { label: '$(quote) Use the words typed', alwaysShow: true, quotes: () => [{ text }] };
}

function keepingChoices(evidence: Evidence[]): Choice[] {
  const each = evidence.map((quote) => ({
    label: '$(quote) Keep this quote',
    description: citationWithFile(quote),
    detail: `“${shorten(quote.text, PREVIEW_LENGTH)}”`,
    quotes: () => [quote],
  }));
  if (evidence.length < 2) return each;
  const label = `$(quote) Keep all ${count(evidence.length, 'quote')}`;
  return [{ label, quotes: () => evidence }, ...each];
}
