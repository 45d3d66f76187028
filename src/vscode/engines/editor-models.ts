import * as vscode from 'vscode';
import { parseModelId, type Connection } from '../../model/connection';
import { withinTurn } from '../../model/http';
import type {
  MessagePart,
  ModelMessage,
  ModelReply,
  ModelRequest,
  Provider,
} from '../../model/provider';
import { contextTooSmall, fitToShow, TransportError } from '../../model/transport-error';
import { usageOf } from '../../model/usage';
import { unlessAborted } from '../../runtime/abort';
import { messageOf } from '../../runtime/errors';

const JUSTIFICATION = 'Clauselight asks the model about the contract that you are reviewing.';

const PROBLEMS: Record<string, string> = {
  NoPermissions:
    'Clauselight is not allowed to use this model. Ask again and choose Allow, or allow it under Accounts, Manage Language Model Access.',
  Blocked:
    "The model's provider blocked the request: its quota may be used up. Wait, or pick another model.",
  NotFound: 'The editor no longer offers this model. Pick another.',
};

/** `editor:VENDOR/ID`. */
export function idOfEditorModel({ vendor, id }: vscode.LanguageModelChat): string {
  return `editor:${vendor}/${id}`;
}

export function vendorOf(model: string): string {
  return parseModelId(model).name.replace(/\/.*/s, '');
}

/** The models that the editor's other extensions provide, such as GitHub Copilot's. */
export function editorProvider(connection: Connection): Promise<Provider> {
  const find = async (): Promise<vscode.LanguageModelChat> => {
    const offered = await vscode.lm.selectChatModels({ vendor: vendorOf(connection.model) });
    const chat = offered.find((each) => idOfEditorModel(each) === connection.model);
    if (chat) return chat;
    throw new TransportError(
      `The editor does not offer ${connection.model} now. Sign in to its provider, or pick another model.`,
    );
  };
  return Promise.resolve({
    contextTokens: async () => (await find()).maxInputTokens || undefined,
    send: (request, outer) =>
      withinTurn(connection, outer, async (signal) => {
        const source = new vscode.CancellationTokenSource();
        const cancel = (): void => source.cancel();
        signal.addEventListener('abort', cancel);
        try {
          const reply = converse(await find(), connection, request, source.token);
          return await unlessAborted(reply, signal);
        } catch (error) {
          throw explain(error, connection);
        } finally {
          signal.removeEventListener('abort', cancel);
          source.dispose();
        }
      }),
  });
}

async function converse(
  chat: vscode.LanguageModelChat,
  connection: Connection,
  request: ModelRequest,
  token: vscode.CancellationToken,
): Promise<ModelReply> {
  // Some providers drop the oldest messages to make a request fit.
  const inputTokens = await chat.countTokens(JSON.stringify(request), token);
  if (inputTokens > (chat.maxInputTokens || Infinity)) {
    throw contextTooSmall(connection, chat.maxInputTokens);
  }
  // The API has no system role.
  const messages = [
    vscode.LanguageModelChatMessage.User(request.system),
    ...request.messages.flatMap(toMessages),
  ];
  const tools = request.tools.map(({ schema, ...tool }) => ({ ...tool, inputSchema: schema }));
  const { stream } = await chat.sendRequest(
    messages,
    { tools, justification: JUSTIFICATION },
    token,
  );
  let text = '';
  const calls: MessagePart[] = [];
  for await (const part of stream) {
    if (part instanceof vscode.LanguageModelTextPart) text += part.value;
    if (part instanceof vscode.LanguageModelToolCallPart) {
      calls.push({ type: 'call', id: part.callId, name: part.name, input: part.input });
    }
  }
  const parts: MessagePart[] = [{ type: 'text', text }, ...calls];
  const outputTokens = await chat.countTokens(JSON.stringify(parts), token);
  return { parts, ending: 'done', usage: usageOf(connection, { inputTokens, outputTokens }) };
}

function toMessages({ role, parts }: ModelMessage): vscode.LanguageModelChatMessage[] {
  const content = parts.flatMap((part): vscode.LanguageModelInputPart[] => {
    switch (part.type) {
      case 'text':
        return part.text ? [new vscode.LanguageModelTextPart(`${part.text}\n`)] : [];
      case 'call':
        return [
          new vscode.LanguageModelToolCallPart(
            part.id,
            part.name,
            part.input instanceof Object ? part.input : {},
          ),
        ];
      case 'result':
        return [
          new vscode.LanguageModelToolResultPart(part.id, [
            new vscode.LanguageModelTextPart(part.text),
          ]),
        ];
      case 'opaque':
        return [];
    }
  });
  const { User, Assistant } = vscode.LanguageModelChatMessageRole;
  return content.length > 0
    ? [new vscode.LanguageModelChatMessage(role === 'user' ? User : Assistant, content)]
    : [];
}

function explain(error: unknown, connection: Connection): TransportError {
  if (error instanceof TransportError) return error;
  const problem = error instanceof vscode.LanguageModelError ? PROBLEMS[error.code] : undefined;
  const said = fitToShow(messageOf(error), connection);
  return new TransportError(`${problem ?? "The editor's model failed."} It said: ${said}`);
}
