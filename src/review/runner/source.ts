import { bindDocuments } from '../../document/bind';
import { boundHash } from '../../document/bound-hash';
import type { Document } from '../../document/document';
import { readDocument } from '../../document/read';
import { readBytes } from '../../input/files';
import { LIMITS } from '../../input/limits';
import { scopeWarning, type Pack } from '../../rules/pack';
import type { Rule } from '../../rules/rule';
import { indexDocument } from '../../search/index-document';
import type { IndexedDocument } from '../../search/passage';
import { hashContent } from '../../store/hash';
import type { Lock } from '../../store/lock';
import type { Job, JobFile, RunOptions } from './jobs';
import { sealEntries } from './journal';

/** A job's files as one document, which is read, and indexed, only when a job first needs that. */
export interface JobSource {
  hash: string;
  /** Missing where no file is locked, or one cannot be opened. */
  lock: Lock | undefined;
  document: () => Promise<Document>;
  subject: () => Promise<IndexedDocument>;
  scopeWarning: (rule: Rule) => Promise<string | undefined>;
}

type JobFiles = Pick<Job, 'path' | 'password' | 'with'>;
type SourceOptions = Omit<RunOptions, 'engine'>;

export async function readFiles(files: JobFiles): Promise<Document> {
  return (await openSource(files, {})).document();
}

export async function openSource(job: JobFiles, options: SourceOptions): Promise<JobSource> {
  const { signal, vocabulary, journal, packs = [] } = options;
  const lease = await load(job, options);
  const later = await Promise.all((job.with ?? []).map((file) => load(file, options)));
  const files = [lease, ...later];
  const hash = boundHash(files.map((file) => file.hash));

  const read = async ({ path, bytes, password, hash }: LoadedFile): Promise<Document> => {
    const document = await readDocument(path, bytes, { password, signal });
    if (document.lock && journal) await sealEntries(journal, hash, document.lock);
    return document;
  };
  const bind = async (): Promise<Document> => {
    const parts = [];
    const first = { name: lease.path, document: await read(lease) };
    for (const file of later) parts.push({ name: file.path, document: await read(file) });
    return bindDocuments([first, ...parts]);
  };
  let reading: Promise<Document> | undefined;
  let indexing: Promise<IndexedDocument> | undefined;
  const document = (): Promise<Document> => (reading ??= bind());
  const mayBeLocked = files.some(({ password }) => password);
  const warnings = new Map<Pack, string | undefined>();
  return {
    hash,
    lock: mayBeLocked ? (await document().catch(() => undefined))?.lock : undefined,
    document,
    subject: () =>
      (indexing ??= document().then((bound) => indexDocument(bound, { vocabulary, signal }))),
    async scopeWarning({ file }) {
      const pack = packs.find(({ rules }) => rules.some((rule) => rule.file === file));
      const { text } = await document();
      if (pack && !warnings.has(pack)) warnings.set(pack, scopeWarning(pack, text));
      return pack && warnings.get(pack);
    },
  };
}

interface LoadedFile extends JobFile {
  bytes: Uint8Array;
  hash: string;
}

async function load({ path, password }: JobFile, options: SourceOptions): Promise<LoadedFile> {
  const bytes = await readBytes(path, LIMITS.pdfBytes);
  return { path, password: password ?? options.password, bytes, hash: hashContent(bytes) };
}
