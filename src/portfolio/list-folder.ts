import type { Dirent } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { isDocumentName } from '../document/formats';
import { isFolder } from '../input/files';
import { fileError } from '../runtime/errors';

/** Ends the name of each highlighted copy, which keeps it out of the folder's review. */
export const COPY_SUFFIX = '.clauselight.pdf';

/** A file or a folder that was not read. */
export interface SkippedPath {
  path: string;
  /** "a redacted copy". */
  reason: string;
  /** Whether it may be a contract that nobody has read, so that the work is not complete. */
  mayBeContract: boolean;
}

export interface FolderListing {
  paths: string[];
  skipped: SkippedPath[];
}

/** What programs leave beside documents: hidden files, locks, thumbnails, a download's origin. */
const CLUTTER =
  /^(?:\.|~\$|~WR\w+\.tmp$|(?:node_modules|__MACOSX|thumbs\.db|desktop\.ini)$)|:Zone\.Identifier$/i;

const MAY_BE_CONTRACT: [name: RegExp, reason: string][] = [
  [/^\..+\.icloud$/, 'in iCloud only: download it'],
  [
    /\.(?:docm?|dot[xm]?|rtf|f?odt|pages|wpd|wps|gdoc|o?xps)$/i,
    'another format: save it as a PDF or a .docx',
  ],
  [/\.tiff?$/i, 'a scan that is no PDF: save it as one'],
  [/\.(?:msg|eml)$/i, 'an email: save it, or its attachments, as PDFs'],
  [/\.(?:zip|7z|rar)$/i, 'an archive: unpack it'],
  [/\.lnk$/i, 'a shortcut: copy its file here'],
];

const order = new Intl.Collator('en', { numeric: true });

/**
 * The documents below `folder`, in natural order, and whatever else it holds. A subfolder that
 * cannot be listed stands among the documents, so that reading it gives an error.
 */
export async function listFolder(
  folder: string,
  { depth = Infinity } = {},
): Promise<FolderListing> {
  const all = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw fileError(folder, error);
  });
  const entries = all
    .filter(({ name }) => name.endsWith('.icloud') || !CLUTTER.test(name))
    .filter(({ name }) => !name.toLowerCase().endsWith(COPY_SUFFIX))
    .sort((a, b) => order.compare(a.name, b.name));
  const stems = new Set(
    entries.flatMap(({ name }) => (isDocumentName(name) ? parse(name).name : [])),
  );
  const parts: FolderListing[] = [];
  for (const entry of entries) {
    const path = join(folder, entry.name);
    const alone = { paths: [path], skipped: [] };
    if (entry.isDirectory()) {
      if (depth > 0) parts.push(await listFolder(path, { depth: depth - 1 }).catch(() => alone));
    } else if (isDocumentName(entry.name)) parts.push(alone);
    else parts.push({ paths: [], skipped: [await whySkipped(path, entry, stems)] });
  }
  return joinListings(parts);
}

export function joinListings(parts: FolderListing[]): FolderListing {
  return {
    paths: [...new Set(parts.flatMap(({ paths }) => paths))],
    skipped: parts.flatMap(({ skipped }) => skipped),
  };
}

async function whySkipped(path: string, entry: Dirent, stems: Set<string>): Promise<SkippedPath> {
  // A link may lead anywhere, such as to another client's files, so it is not followed.
  if (entry.isSymbolicLink() && (await isFolder(path))) {
    return { path, reason: 'a link to a folder: review that folder itself', mayBeContract: true };
  }
  const reason = MAY_BE_CONTRACT.find(([name]) => name.test(entry.name))?.[1];
  if (!reason) return { path, reason: 'neither a PDF nor a .docx', mayBeContract: false };
  return stems.has(parse(entry.name).name)
    ? { path, reason: 'a PDF or .docx of the same name is read instead', mayBeContract: false }
    : { path, reason, mayBeContract: true };
}

/** A line for each reason: "Not read (a redacted copy): a.pdf, b.pdf". */
export function describeSkipped(skipped: SkippedPath[], nameOf = (path: string) => path): string[] {
  return [...Map.groupBy(skipped, ({ reason }) => reason)].map(
    ([reason, some]) => `Not read (${reason}): ${some.map(({ path }) => nameOf(path)).join(', ')}`,
  );
}
