import { serveWorker } from '../runtime/serve-worker';
import { assembleDocument } from './assemble';
import { extractPages, extractShare } from './extract/extract-pages';
import { partialDocuments } from './partial';
import { isZip } from './pdf-file';
import type { ReaderMethods } from './reader-protocol';
import { recoverText } from './recovery/recover';
import { WordPackage } from './word/package';
import { readWord } from './word/read-word';

const methods: ReaderMethods = {
  async read(file, { report }) {
    if (isZip(file.bytes))
      return readWord(new WordPackage(file.name, file.bytes), file.hash).document;
    const pages = await extractPages(file, report);
    const onWaiting = file.wantsPartial ? partialDocuments(file.hash, pages, report) : undefined;
    await recoverText(pages, { bytes: file.bytes, password: file.password, report, onWaiting });
    return assembleDocument(file.hash, pages);
  },
  extractShare: (file, { report }) => extractShare(file, report),
};

serveWorker(methods);
