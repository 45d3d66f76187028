import { findModel, FREE, type Price } from './prices';

/** Which model, and how it is reached. Plain data. Never store or print `apiKey`. */
export interface Connection {
  /** An id for the Messages API, or `KIND:ID` for any other kind of server. */
  model: string;
  apiKey?: string;
  baseUrl?: string;
  /** For a key that spans several of Anthropic's workspaces. */
  workspaceId?: string;
  /** The user's own figures, which stand before ours and the server's. */
  price?: Price;
  contextTokens?: number;
  /** Whether to follow HTTPS_PROXY and its like. The editor has proxy settings of its own. */
  usesProxyVariables?: boolean;
}

export const SERVERS = {
  messages: { label: 'Anthropic', address: 'https://api.anthropic.com' },
  openai: { label: 'OpenAI', address: 'https://api.openai.com/v1' },
  ollama: { label: 'Ollama', address: 'http://127.0.0.1:11434' },
  lmstudio: { label: 'LM Studio', address: 'http://127.0.0.1:1234' },
  llamacpp: { label: 'llama.cpp', address: 'http://127.0.0.1:8080' },
  editor: { label: 'The editor', address: '' },
} as const;

export type ServerKind = keyof typeof SERVERS;

export const LOCAL_KINDS = ['ollama', 'lmstudio', 'llamacpp'] as const;
export type LocalKind = (typeof LOCAL_KINDS)[number];

const PREFIXED_KINDS = ['openai', 'editor', ...LOCAL_KINDS] as const;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** Ollama passes a request for such a model on to its maker's servers. */
const OLLAMA_CLOUD = /[:-]cloud$/i;
const HOSTED_CONCURRENCY = 4;

/** The kind of server, and the model's name on it. */
export function parseModelId(model: string): { kind: ServerKind; name: string } {
  const kind = PREFIXED_KINDS.find((prefix) => model.startsWith(`${prefix}:`));
  return kind ? { kind, name: model.slice(kind.length + 1) } : { kind: 'messages', name: model };
}

export function isLocalKind(kind: ServerKind): kind is LocalKind {
  return LOCAL_KINDS.some((local) => local === kind);
}

export function addressOf({ model, baseUrl }: Connection): string {
  return baseUrl?.trim().replace(/\/+$/, '') || SERVERS[parseModelId(model).kind].address;
}

/** The address's host alone, since the rest of it may hold a secret. */
export function hostOf(connection: Connection): string {
  return URL.parse(addressOf(connection))?.host ?? 'The server';
}

export function isLoopback(address: string): boolean {
  return LOOPBACK.test(URL.parse(address)?.hostname ?? '');
}

/** What a provider can do, as far as that is known without asking it. */
export interface ProviderTraits {
  batches: boolean;
  /** Whether a prefix that requests share is paid for, or worked through, only once. */
  caching: boolean;
  leavesMachine: boolean;
  needsKey: boolean;
  /** Missing where it is not known. */
  price: Price | undefined;
  /** Conversations at once, unless the user says otherwise. */
  concurrency: number;
}

export function traitsOf(connection: Connection): ProviderTraits {
  const { kind, name } = parseModelId(connection.model);
  const runsItself = isLocalKind(kind) && !OLLAMA_CLOUD.test(name);
  const listed = findModel(connection.model);
  return {
    batches: kind === 'messages',
    caching: listed !== undefined || kind === 'openai' || runsItself,
    // Any other server on this machine may be a gateway.
    leavesMachine: !(runsItself && isLoopback(addressOf(connection))),
    needsKey: kind === 'messages' || kind === 'openai',
    price: connection.price ?? (runsItself ? FREE : listed),
    concurrency: runsItself ? 1 : kind === 'editor' ? 2 : HOSTED_CONCURRENCY,
  };
}
