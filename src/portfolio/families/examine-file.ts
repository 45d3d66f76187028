import * as z from 'zod';
import { readDocument } from '../../document/read';
import { isRedactedCopy } from '../../document/redacted-copy';
import { readBytes } from '../../input/files';
import { LIMITS } from '../../input/limits';
import { readEntry } from '../../review/runner/journal';
import { InputError } from '../../runtime/errors';
import { logged } from '../../runtime/log';
import { writeStored, type Format } from '../../store/format';
import { hashContent } from '../../store/hash';
import { storePath } from '../../store/workspace';
import { identify } from './identify';
import { identitySchema, type FileIdentity } from './identity';

export interface ExaminedFile {
  /** Of its bytes. Missing where they could not be read. */
  hash?: string;
  identity?: FileIdentity;
  /** Why there is no identity, without the file's name. */
  problem?: string;
  isRedacted?: boolean;
  /** Whether it needs a password, given or not. */
  isLocked?: boolean;
}

export interface ExamineRequest {
  path: string;
  password: string | undefined;
  /** Identifies the code that reads an identity. */
  fingerprint: string;
  /** A workspace through which shards share identities, so that each file is read only once. */
  shared: string | undefined;
}

const SHARED: Format<{ fingerprint: string; identity: FileIdentity }> = {
  name: 'identity',
  version: 1,
  schema: z.object({ fingerprint: z.string(), identity: identitySchema }),
};

export async function examineFile(request: ExamineRequest): Promise<ExaminedFile> {
  const { path, password, fingerprint, shared } = request;
  let known: ExaminedFile = {};
  try {
    const bytes = await readBytes(path, LIMITS.pdfBytes);
    const hash = hashContent(bytes);
    known = { hash, isRedacted: isRedactedCopy(bytes) };
    const file = shared && storePath(shared, 'identities', `${hash}.json`);
    const stored = await readEntry(file, SHARED).catch(logged('read a shared identity'));
    if (stored?.fingerprint === fingerprint) return { ...known, identity: stored.identity };

    const document = await readDocument(path, bytes, { password });
    const identity = identify(document);
    const isLocked = document.lock !== undefined;
    if (file && !isLocked)
      await writeStored(file, SHARED, { fingerprint, identity }, { fsync: false }).catch(
        logged('share an identity'),
      );
    return { ...known, identity, isLocked };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...known, problem: error.problem, isLocked: error.code?.startsWith('password-') };
  }
}
