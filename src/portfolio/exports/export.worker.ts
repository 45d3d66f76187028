import { serveWorker } from '../../runtime/serve-worker';
import { writeExport } from './write';

const methods = { write: writeExport };

export type ExportMethods = typeof methods;

serveWorker(methods);
