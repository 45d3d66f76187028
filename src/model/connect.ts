import { parseModelId, type Connection } from './connection';
import type { Provider, Providers } from './provider';
import { TransportError } from './transport-error';

let editorModels: Providers | undefined;

/** The editor calls this once: the core cannot reach the editor's models by itself. */
export function offerEditorModels(providers: Providers): void {
  editorModels = providers;
}

/** Each SDK is loaded only when it is used. */
export async function connect(connection: Connection): Promise<Provider> {
  switch (parseModelId(connection.model).kind) {
    case 'messages':
      return connectByBareId(connection);
    case 'openai':
      return (await import('./chat-completions')).chatProvider(connection);
    case 'ollama':
      return (await import('./local/ollama')).ollamaProvider(connection);
    case 'lmstudio':
    case 'llamacpp':
      return (await import('./local/compatible')).compatibleProvider(connection);
    case 'editor':
      if (editorModels) return editorModels(connection);
      throw new TransportError(`${connection.model} can be used only in the editor.`);
  }
}

/** Ollama speaks the Messages API too, but only its own keeps it from dropping text in silence. */
async function connectByBareId(connection: Connection): Promise<Provider> {
  if (connection.baseUrl && !connection.model.startsWith('claude-')) {
    const { isOllama, ollamaProvider } = await import('./local/ollama');
    if (await isOllama(connection)) return ollamaProvider(connection);
  }
  return (await import('./messages/messages')).messagesProvider(connection);
}

/** Connects at the first use, and only once. */
export function lazily(connection: Connection, providers = connect): () => Promise<Provider> {
  let provider: Promise<Provider> | undefined;
  return () => (provider ??= providers(connection));
}
