import { InputError } from '../runtime/errors';
import { parseModelId, type Connection, type ServerKind } from './connection';
import { givenPrice, type Price } from './prices';

type Environment = Record<string, string | undefined>;

/** Each kind has variables of its own, so that one maker's key never goes to another. */
const VARIABLES: Record<ServerKind, { key?: string; address?: string }> = {
  messages: { key: 'ANTHROPIC_API_KEY', address: 'ANTHROPIC_BASE_URL' },
  openai: { key: 'OPENAI_API_KEY', address: 'OPENAI_BASE_URL' },
  ollama: { address: 'OLLAMA_HOST' },
  lmstudio: { key: 'LMSTUDIO_API_KEY', address: 'LMSTUDIO_BASE_URL' },
  llamacpp: { key: 'LLAMACPP_API_KEY', address: 'LLAMACPP_BASE_URL' },
  editor: {},
};
const PRICE = /^(\S+?)\s*=\s*\$?(\d*\.?\d+)\s*\/\s*\$?(\d*\.?\d+)$/;
const OLLAMA_PORT = 11434;

/** How the command line reaches a model. */
export function connectionFrom(environment: Environment, model: string): Connection {
  const read = (name = ''): string | undefined => environment[name]?.trim() || undefined;
  const { kind } = parseModelId(model);
  const address = read(VARIABLES[kind].address);
  return {
    model,
    apiKey: read(VARIABLES[kind].key),
    baseUrl: address && kind === 'ollama' ? ollamaAddress(address) : address,
    workspaceId: read('ANTHROPIC_WORKSPACE_ID'),
    price: parsePrices(read('CLAUSELIGHT_PRICES')).get(model),
    contextTokens: parseTokens(read('CLAUSELIGHT_CONTEXT_TOKENS')),
    usesProxyVariables: true,
  };
}

/** Ollama's own variable may leave out the scheme or the port, and names where it listens. */
function ollamaAddress(host: string): string {
  const reachable = host.replace(
    /^(\w+:\/\/)?(?:0\.0\.0\.0|\[::\]|(?=:\d))/,
    (_all, scheme?: string) => `${scheme ?? ''}127.0.0.1`,
  );
  if (reachable.includes('://')) return reachable;
  return `http://${reachable}${/:\d+\/?$/.test(reachable) ? '' : `:${OLLAMA_PORT}`}`;
}

function parsePrices(text = ''): Map<string, Price> {
  const entries = text.split(',').map((entry) => entry.trim());
  return new Map(
    entries.filter(Boolean).map((entry) => {
      const [, id, input, output] = PRICE.exec(entry) ?? [];
      if (id) return [id, givenPrice(Number(input), Number(output))];
      const problem = `"${entry}" is not a price. Write ID=INPUT/OUTPUT, in dollars for a million tokens, with commas between models.`;
      throw new InputError('CLAUSELIGHT_PRICES', problem);
    }),
  );
}

function parseTokens(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InputError('CLAUSELIGHT_CONTEXT_TOKENS', 'give a whole number, such as 32768.');
}
