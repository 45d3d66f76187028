import * as vscode from 'vscode';

/** Asks before a locked file's words are written where its password does not guard them. */
export async function agreeToUnencrypted(
  what: 'sign-off' | 'export',
  names: string[],
): Promise<boolean> {
  const detail = `${names.join(', ')} ${names.length === 1 ? 'is' : 'are'} locked with a password. The ${what} can be read without it.`;
  const choice = await vscode.window.showWarningMessage(
    `The ${what} will hold quotes unencrypted.`,
    { modal: true, detail },
    'Continue',
  );
  return choice !== undefined;
}
