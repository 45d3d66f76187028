import { serveWorker } from '../../runtime/serve-worker';
import { reviewOffline } from './offline-document';

const methods = { review: reviewOffline };

export type ReviewMethods = typeof methods;

serveWorker(methods);
