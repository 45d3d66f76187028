import { codeOf } from '../runtime/errors';
import {
  addressOf,
  hostOf,
  isLocalKind,
  isLoopback,
  parseModelId,
  SERVERS,
  type Connection,
} from './connection';
import { findModel } from './prices';
import { causesOf, toTransportError, TransportError } from './transport-error';

const LONGEST_RETRY_SECONDS = 60;
const MINUTE = 60_000;
const BAD_CERTIFICATE = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;

/** In milliseconds: the longest silence, and the longest turn with its retries. */
export function patienceFor(connection: Connection): { silence: number; turn: number } {
  // A laptop can work through a prompt for many minutes before it sends a byte.
  return mayBeSlow(connection)
    ? { silence: 30 * MINUTE, turn: 30 * MINUTE }
    : { silence: 2 * MINUTE, turn: 5 * MINUTE };
}

function mayBeSlow(connection: Connection): boolean {
  const { model } = connection;
  if (isLocalKind(parseModelId(model).kind)) return true;
  return isLoopback(addressOf(connection)) && !findModel(model);
}

/** Throws the signal's reason when stopped, and a `TransportError` for any other fault. */
export async function callServer<T>(
  connection: Connection,
  signal: AbortSignal | undefined,
  call: () => Promise<T>,
): Promise<T> {
  try {
    return await call();
  } catch (error) {
    signal?.throwIfAborted();
    throw toTransportError(error, connection);
  }
}

/** As `callServer`, within the time that a turn may take. */
export async function withinTurn<T>(
  connection: Connection,
  signal: AbortSignal | undefined,
  call: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const { turn } = patienceFor(connection);
  const deadline = AbortSignal.timeout(turn);
  const either = AbortSignal.any(signal ? [signal, deadline] : [deadline]);
  try {
    return await callServer(connection, either, () => call(either));
  } catch (error) {
    if (signal?.aborted || !deadline.aborted) throw error;
    throw new TransportError(`No reply came in ${turn / MINUTE} minutes.`);
  }
}

/** A `fetch` that reaches the connection's own server and no other. */
export function fetchFor(connection: Connection): typeof fetch {
  const address = URL.parse(addressOf(connection));
  if (!address || !/^https?:$/.test(address.protocol)) {
    throw new TransportError("The model's address must start with https:// or http://.");
  }
  return async (input, init) => {
    const { origin, host } = new URL(input instanceof Request ? input.url : input);
    if (origin !== address.origin) {
      throw new TransportError(`${address.host} pointed to ${host}, where the key may not go.`);
    }
    const send = await transportFor(connection);
    // A redirect would carry the key and the text to an address that the user never chose.
    const response = await send(input, { ...init, redirect: 'error' }).catch((error: unknown) => {
      throw init?.signal?.aborted ? error : explainUnreached(error, connection);
    });
    return withoutLongWait(response);
  };
}

/** The global `fetch` where it will do, as the editor gives that its proxy and certificates. */
async function transportFor(connection: Connection): Promise<typeof fetch> {
  const isProxied =
    connection.usesProxyVariables &&
    !isLoopback(addressOf(connection)) &&
    Object.entries(process.env).some(([name, value]) => value && /^https?_proxy$/i.test(name));
  if (!isProxied && !mayBeSlow(connection)) return fetch;
  return (await import('./patient-fetch')).patientFetch(isProxied ? 'proxied' : 'direct');
}

function explainUnreached(error: unknown, connection: Connection): TransportError {
  const host = hostOf(connection);
  const causes = causesOf(error);
  const code = causes.map(codeOf).findLast((found) => found !== undefined);
  const { kind } = parseModelId(connection.model);
  if (code && BAD_CERTIFICATE.test(code)) {
    return new TransportError(
      `${host} has a certificate that is not trusted (${code}). If your organisation signs its own, name that authority's file in NODE_EXTRA_CA_CERTS.`,
    );
  }
  if (causes.some(({ message }) => /redirect/i.test(message))) {
    return new TransportError(`${host} redirects elsewhere. Give the final address.`);
  }
  const remedy = isLocalKind(kind)
    ? `Is ${SERVERS[kind].label} running?`
    : 'Check the network, any proxy and the address.';
  return new TransportError(`${host} could not be reached${code ? ` (${code})` : ''}. ${remedy}`);
}

/** An SDK would wait, in silence, for as long as a server asks before it tried again. */
function withoutLongWait(response: Response): Response {
  const isLong = Number(response.headers.get('retry-after')) > LONGEST_RETRY_SECONDS;
  if (response.ok || !isLong) return response;
  const headers = new Headers([...response.headers]);
  headers.set('x-should-retry', 'false');
  return new Response(response.body, { status: response.status, headers });
}
