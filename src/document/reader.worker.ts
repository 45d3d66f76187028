import { serveWorker } from '../runtime/serve-worker';
import { assembleDocument } from './assemble';
import { extractPages, extractShare } from './extract/extract-pages';
import type { ReaderMethods } from './reader-protocol';
import { recoverText } from './recovery/recover';

const methods: ReaderMethods = {
  async read(file, { report }) {
    const pages = await extractPages(file, report);
    await recoverText(pages, { bytes: file.bytes, password: file.password, report });
    return assembleDocument(file.hash, pages);
  },
  extractShare: (file, { report }) => extractShare(file, report),
};

serveWorker(methods);
