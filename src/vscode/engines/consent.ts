import * as vscode from 'vscode';

const AGREE = 'Send to This Address';
const THIS_MACHINE = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Says what would be sent and where, once for each address. Returns whether the user agrees. */
export async function obtainConsent(state: vscode.Memento, address: string): Promise<boolean> {
  if (state.get(consentKey(address)) === true) return true;
  const { host, hostname, protocol } = new URL(address);
  const paragraphs = [
    `Clauselight will send to ${address}: your API key, your questions and rules, the ` +
      "document's outline, and the passages that the model is shown or searches for, with any " +
      'names in them. Only an eval of the whole-document baseline sends all of the text.',
    'The PDF file itself and any hidden text stay on this machine. You are asked once for each address.',
  ];
  if (protocol === 'http:' && !THIS_MACHINE.test(hostname)) {
    paragraphs.push('This address is not encrypted: others on the network could read all of it.');
  }
  const choice = await vscode.window.showWarningMessage(
    `Send contract text to ${host}?`,
    { modal: true, detail: paragraphs.join('\n\n') },
    AGREE,
  );
  if (choice !== AGREE) return false;
  await state.update(consentKey(address), true);
  return true;
}

export async function withdrawConsent(state: vscode.Memento, address: string): Promise<void> {
  await state.update(consentKey(address), undefined);
}

function consentKey(address: string): string {
  return `consent.v1 ${address}`;
}
