import type * as z from 'zod';
import { addressOf, type Connection } from '../connection';
import { callServer, fetchFor } from '../http';

/** A local server's root. Its own pages show the address with `/v1`, so people copy that too. */
export function rootOf(connection: Connection): string {
  return addressOf(connection).replace(/\/v1$/, '');
}

/** One call to a local server's own API: a POST where there is a body. */
export function askJson<T>(
  connection: Connection,
  { path, body, schema }: { path: string; body?: object; schema: z.ZodType<T> },
  signal?: AbortSignal,
): Promise<T> {
  return callServer(connection, signal, async () => {
    const { apiKey } = connection;
    const response = await fetchFor(connection)(rootOf(connection) + path, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      headers: {
        'content-type': 'application/json',
        ...(apiKey && { authorization: `Bearer ${apiKey}` }),
      },
      signal,
    });
    if (response.ok) {
      const answer = schema.safeParse(await response.json());
      if (answer.success) return answer.data;
      throw new Error('it is not what that kind of server sends');
    }
    const text = await response.text();
    const error: unknown = text.startsWith('{') ? JSON.parse(text) : undefined;
    throw Object.assign(new Error(text), { status: response.status, error });
  });
}
