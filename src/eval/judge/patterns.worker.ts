import { createContext, Script } from 'node:vm';
import { serveWorker } from '../../runtime/serve-worker';

const TIME_LIMIT_MS = 1000;

const search = new Script('pattern.test(text)');
const context = createContext();

const methods = {
  /** A script's time limit stops one search, and leaves the thread to serve the others. */
  find({ pattern, text }: { pattern: RegExp; text: string }): boolean | 'runaway' {
    Object.assign(context, { pattern, text });
    try {
      return search.runInContext(context, { timeout: TIME_LIMIT_MS }) === true;
    } catch {
      return 'runaway';
    }
  },
};

export type PatternMethods = typeof methods;

serveWorker(methods);
