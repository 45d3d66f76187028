import { remoteProviders, type ProviderCall, type ProviderOutcome } from '../model/remote';
import { log } from '../runtime/log';
import { serveWorker } from '../runtime/serve-worker';
import type { CallOptions, MethodContext } from '../runtime/worker-protocol';
import { createService, type Service } from './service';

/** What the thread that started this one offers it. */
export type CallerMethods = Readonly<{
  provider: (call: ProviderCall, context: MethodContext) => Promise<ProviderOutcome>;
}>;

const service = createService(
  remoteProviders((call, signal) => caller.call('provider', call, { signal })),
);

const methods = {
  async call(
    { name, request }: { name: keyof Service; request: unknown },
    { signal, report }: MethodContext<unknown>,
  ): Promise<unknown> {
    const call: (request: never, options: CallOptions<unknown>) => Promise<unknown> = service[name];
    const started = performance.now();
    const result = await call(request as never, { signal, onProgress: report });
    log(`${name} took ${Math.round(performance.now() - started)} ms`);
    return result;
  },
};

export type ServiceMethods = typeof methods;

const caller = serveWorker<CallerMethods>(methods);
