import { APIConnectionError, APIConnectionTimeoutError, APIError } from '@anthropic-ai/sdk';
import * as z from 'zod';
import { messageOf } from '../runtime/errors';
import { shorten } from '../runtime/wording';
import { hostOf, type Connection } from './address';

/** The model gave no reply. The message is fit to show and to store. */
export class TransportError extends Error {
  override readonly name = 'TransportError';

  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

const DETAIL_SHOWN = 300;
/** Hiding a stand-in such as "x" would only garble the message. */
const SHORTEST_KEY = 4;
const errorBody = z.object({ error: z.object({ message: z.string() }) });

export function toTransportError(error: unknown, connection: Connection): TransportError {
  if (error instanceof TransportError) return error;
  const host = hostOf(connection);
  if (error instanceof APIConnectionTimeoutError) {
    return new TransportError(`${host} did not reply in time. Try again.`);
  }
  if (error instanceof APIConnectionError) {
    return new TransportError(`${host} could not be reached. Check the network and the address.`);
  }
  if (!(error instanceof APIError)) {
    const cause = fitToShow(messageOf(error), connection);
    return new TransportError(`No complete reply came from ${host} (${cause}). Try again.`);
  }
  const status = typeof error.status === 'number' ? error.status : undefined;
  const detail = errorBody.safeParse(error.error).data?.error.message ?? error.message;
  const said = `It said: ${fitToShow(detail, connection)}`;
  return new TransportError(`${host} ${explainStatus(status, connection)} ${said}`, status);
}

/** A server, or a fault in a header, may echo the key. */
export function fitToShow(text: string, { apiKey }: Connection): string {
  const key = apiKey?.trim() ?? '';
  return shorten(key.length >= SHORTEST_KEY ? text.replaceAll(key, '[key]') : text, DETAIL_SHOWN);
}

function explainStatus(status: number | undefined, { model }: Connection): string {
  if (status === undefined) return 'broke off its reply. Try again.';
  if (status === 401) return 'rejected the API key (401). Check the key.';
  if (status === 403) return `does not let this key use ${model} (403).`;
  if (status === 404)
    return `does not know "${model}" (404). Check the model's id and the address.`;
  if (status === 429) return 'is limiting requests (429). Wait, or run fewer at once.';
  if (status >= 500) return `is failing or overloaded (${status}). Try again later.`;
  return `refused the request (${status}).`;
}
