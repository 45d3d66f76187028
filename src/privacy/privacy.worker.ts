import type { Document } from '../document/document';
import { isWordDocument } from '../document/formats';
import { serveWorker } from '../runtime/serve-worker';
import { audit } from './audit';
import type { UnreadContent } from './copy/extras';
import type { CopyInput } from './copy/write-copy';
import type { GuardInput } from './guard';
import type { ReadFile } from './read-file';
import { proposeRegions } from './propose';
import type { RedactionChoices, Region } from './regions';
import { planRemoval } from './removal';

async function extrasOf({ document, ...file }: ReadFile): Promise<UnreadContent> {
  if (isWordDocument(document)) return { findings: [], captions: [], pictures: [] };
  return (await import('./copy/extras')).readExtras(file, document);
}

const methods = {
  audit: async ({ file, keep }: { file: ReadFile; keep: string[] }) =>
    audit(file.document, keep, await extrasOf(file)),
  propose: async ({ file, choices }: { file: ReadFile; choices: RedactionChoices }) =>
    proposeRegions(file.document, choices, await extrasOf(file)),
  plan: ({ document, regions }: { document: Document; regions: Region[] }) =>
    planRemoval(document, regions),
  writeCopy: async (input: CopyInput) => (await import('./copy/write-copy')).writeCopy(input),
  guard: async (input: GuardInput) => (await import('./guard')).guard(input),
};

export type PrivacyMethods = typeof methods;

serveWorker(methods);
