import type { Document } from '../document/document';
import { serveWorker } from '../runtime/serve-worker';
import { audit } from './audit';
import type { CopyInput } from './copy/write-copy';
import type { GuardInput } from './guard';
import { proposeRegions, type RedactionChoices, type Region } from './regions';
import { planRemoval } from './removal';

const methods = {
  audit: ({ document, keep }: { document: Document; keep: string[] }) => audit(document, keep),
  propose: ({ document, choices }: { document: Document; choices: RedactionChoices }) =>
    proposeRegions(document, choices),
  plan: ({
    document,
    regions,
  }: {
    document: Document;
    regions: Pick<Region, 'text' | 'rects'>[];
  }) => planRemoval(document, regions),
  writeCopy: async (input: CopyInput) => (await import('./copy/write-copy')).writeCopy(input),
  guard: async (input: GuardInput) => (await import('./guard')).guard(input),
};

export type PrivacyMethods = typeof methods;

serveWorker(methods);
