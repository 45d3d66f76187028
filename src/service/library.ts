import { bindDocuments, type NamedDocument } from '../document/bind';
import type { Document } from '../document/document';
import { readDocument, type ReadOptions, type ReadProgress } from '../document/read';
import { readBytes } from '../input/files';
import { LIMITS } from '../input/limits';
import { InputError } from '../runtime/errors';
import type { CallOptions } from '../runtime/worker-protocol';
import type { IndexedDocument } from '../search/passage';
import { hashContent, hashValue } from '../store/hash';
import type { Family, SourceFile } from './family';
import { SharedWork } from './shared-work';

const FILES_KEPT = 12;
const FAMILIES_KEPT = 4;

export type OpenProgress = ReadProgress & { file: string };

export interface BoundFamily {
  document: Document;
  /** Each file by itself. */
  parts: NamedDocument[];
}

/** The documents in memory. They are known by their content, so a changed file is read again. */
export class Library {
  private readonly files = new SharedWork<Document, ReadProgress | Document>(FILES_KEPT);
  private readonly families = new SharedWork<Document>(FAMILIES_KEPT);
  private readonly indexes = new WeakMap<Document, IndexedDocument>();

  async bind({ files }: Family, options: CallOptions<OpenProgress>): Promise<BoundFamily> {
    const [lease, ...later] = files;
    const parts: [NamedDocument, ...NamedDocument[]] = [await this.read(lease, options)];
    for (const file of later) parts.push(await this.read(file, options));
    refuseRepeats(parts);
    const key = hashValue(parts.map(({ name, document }) => [name, identityOf(document)]));
    const document = await this.families.get(key, () => Promise.resolve(bindDocuments(parts)), {});
    return { document, parts };
  }

  async index(family: Family, options: CallOptions<OpenProgress>): Promise<IndexedDocument> {
    const [{ document }, { indexDocument }, { loadVocabulary }] = await Promise.all([
      this.bind(family, options),
      import('../search/index-document'),
      import('../search/vocabulary'),
    ]);
    const { vocabulary = [] } = family;
    const { fingerprint } = await loadVocabulary(vocabulary);
    const known = this.indexes.get(document);
    if (known?.index.fingerprint === fingerprint) return known;
    const indexed = await indexDocument(document, { vocabulary, signal: options.signal });
    this.indexes.set(document, indexed);
    return indexed;
  }

  async read(
    file: SourceFile,
    { signal, onProgress, onPartial }: CallOptions<OpenProgress> & Pick<ReadOptions, 'onPartial'>,
  ): Promise<NamedDocument> {
    const { name, path = name, password } = file;
    let bytes = file.bytes;
    const content = async (): Promise<Uint8Array> =>
      (bytes ??= await readBytes(path, LIMITS.pdfBytes));
    const hash = file.hash ?? hashContent(await content());
    const document = await this.files.get(
      hashValue([name, hash, password]),
      async (shared) => {
        const read = await readDocument(name, await content(), {
          ...shared,
          password,
          onPartial: onPartial && shared.onProgress,
        });
        if (read.hash === hash) return read;
        throw new InputError(name, 'it has changed on disk. Close it, and open it again.');
      },
      {
        signal,
        onProgress: (news) =>
          'step' in news ? onProgress?.({ ...news, file: name }) : onPartial?.(news),
      },
    );
    return { name, document };
  }
}

const identities = new WeakMap<Document, number>();
let documentsSeen = 0;

/** The same bytes give another document once a page that failed has been read. */
function identityOf(document: Document): number {
  const identity = identities.get(document) ?? documentsSeen++;
  identities.set(document, identity);
  return identity;
}

/** An amendment that stood twice would seem to amend itself. */
function refuseRepeats(parts: NamedDocument[]): void {
  for (const part of parts) {
    const first = parts.find(({ document }) => document.hash === part.document.hash);
    if (!first || first === part) continue;
    const problem =
      first.name === part.name ? 'it is given twice' : `it is a copy of ${first.name}`;
    throw new InputError(part.name, `${problem}. Give each file once.`);
  }
}
