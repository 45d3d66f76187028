import { Agent, EnvHttpProxyAgent, fetch as undiciFetch, type Dispatcher } from 'undici';

const NO_TIME_LIMITS = { headersTimeout: 0, bodyTimeout: 0 };
const AGENTS = { direct: Agent, proxied: EnvHttpProxyAgent };
const dispatchers: { direct?: Dispatcher; proxied?: Dispatcher } = {};

/** Node's own `fetch` gives up after five silent minutes, and ignores the proxy variables. */
export function patientFetch(route: keyof typeof AGENTS): typeof fetch {
  const dispatcher = (dispatchers[route] ??= new AGENTS[route](NO_TIME_LIMITS));
  // It is the same function as Node's, with types of its own.
  const send = undiciFetch as unknown as (input: unknown, init: object) => Promise<Response>;
  return (input, init) => send(input, { ...init, dispatcher });
}
