import * as vscode from 'vscode';
import {
  addressOf,
  hostOf,
  isLoopback,
  parseModelId,
  type Connection,
} from '../../model/connection';
import { vendorOf } from './editor-models';

const SENT =
  'your questions and rules, and text of the documents that you ask about, with any names in it. ' +
  'A short contract goes whole. Of a long one, the outline goes, and the passages that the model ' +
  'is shown or looks up.';

/** Says what would be sent and where, once for each recipient. Returns whether the user agrees. */
export async function obtainConsent(
  state: vscode.Memento,
  connection: Connection,
): Promise<boolean> {
  const key = consentKey(connection);
  if (state.get(key) === true) return true;
  const { question, detail, agree } = describeRecipient(connection);
  const choice = await vscode.window.showWarningMessage(
    question,
    { modal: true, detail: detail.join('\n\n') },
    agree,
  );
  if (choice !== agree) return false;
  await state.update(key, true);
  return true;
}

export async function withdrawConsent(
  state: vscode.Memento,
  connection: Connection,
): Promise<void> {
  await state.update(consentKey(connection), undefined);
}

/** The address, or for one of the editor's models whoever provides it. */
export function recipientOf(connection: Connection): string {
  return isEditors(connection) ? vendorOf(connection.model) : addressOf(connection);
}

function isEditors({ model }: Connection): boolean {
  return parseModelId(model).kind === 'editor';
}

function describeRecipient(connection: Connection): {
  question: string;
  detail: string[];
  agree: string;
} {
  const recipient = recipientOf(connection);
  const stays = 'The file itself and any hidden text stay on this machine.';
  if (isEditors(connection)) {
    return {
      question: `Send contract text to the editor's model provider "${recipient}"?`,
      detail: [
        `Clauselight will hand it ${SENT}`,
        `Where that goes, and what it costs, is for your plan with that provider to say. ${stays}`,
      ],
      agree: 'Send to This Provider',
    };
  }
  const isOpen = recipient.startsWith('http:') && !isLoopback(recipient);
  return {
    question: `Send contract text to ${hostOf(connection)}?`,
    detail: [
      `Clauselight will send to ${recipient}: any API key that you give for it, ${SENT}`,
      `${stays} You are asked once for each address.`,
      ...(isOpen
        ? ['This address is not encrypted: others on the network could read all of it.']
        : []),
    ],
    agree: 'Send to This Address',
  };
}

/** Raise the version when more is sent than the user was told. */
function consentKey(connection: Connection): string {
  return `consent.v2 ${recipientOf(connection)}`;
}
