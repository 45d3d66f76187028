import { serveWorker } from '../../runtime/serve-worker';
import { examineFile } from './examine-file';

const methods = { examine: examineFile };

export type IdentifyMethods = typeof methods;

serveWorker(methods);
