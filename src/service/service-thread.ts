import { connect } from '../model/connect';
import type { Providers } from '../model/provider';
import { serveProviders } from '../model/remote';
import type { CallOptions } from '../runtime/worker-protocol';
import { WorkerThread } from '../runtime/worker-thread';
import type { Service } from './service';
import type { CallerMethods, ServiceMethods } from './service.worker';

export interface ServiceThread {
  service: Service;
  /** Ends the thread, and with it all that it holds of any document. A later call starts another. */
  stop: () => void;
}

/**
 * The service in a long-lived worker, for a caller that must stay responsive. A cancelled call
 * rejects at once, and the others go on. The thread starts with the first call. Requests to models
 * are made from this thread, which alone has the editor's models, proxy and certificates.
 */
export function startService(providers: Providers = connect): ServiceThread {
  const serve = serveProviders(providers);
  const offers: CallerMethods = { provider: (call, { signal }) => serve(call, signal) };
  const thread = new WorkerThread<ServiceMethods>('service', { cooperative: true, offers });
  const callOf =
    (name: keyof Service) =>
    (request: unknown, options?: CallOptions<unknown>): Promise<unknown> =>
      thread.call('call', { name, request }, options);
  // Without the exception, `await` would take the service for a promise.
  const get = (_: object, name: keyof Service | 'then'): unknown =>
    name === 'then' ? undefined : callOf(name);
  return { service: new Proxy({}, { get }) as Service, stop: () => thread.stop() };
}
