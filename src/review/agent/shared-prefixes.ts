import { setTimeout as sleep } from 'node:timers/promises';

/** By then the first reply has begun, and the prefix can be read. */
const HEAD_START_MILLISECONDS = 3000;
/** A prefix that is unused for longer has left the cache. */
const KEPT_MILLISECONDS = 5 * 60_000;

const warmed = new Map<string, { ready: Promise<unknown>; expiry: NodeJS.Timeout }>();

/**
 * Requests that set off together would each pay to write their prefix to the cache. So the first
 * with a prefix gets a head start on the rest.
 */
export async function sendSharing<T>(prefix: string, send: () => Promise<T>): Promise<T> {
  const known = warmed.get(prefix);
  if (known) {
    known.expiry.refresh();
    await known.ready;
    return send();
  }
  const reply = send();
  const headStart = sleep(HEAD_START_MILLISECONDS, undefined, { ref: false });
  warmed.set(prefix, {
    ready: Promise.race([Promise.allSettled([reply]), headStart]),
    expiry: setTimeout(() => warmed.delete(prefix), KEPT_MILLISECONDS).unref(),
  });
  return reply;
}
