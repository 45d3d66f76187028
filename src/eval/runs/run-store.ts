import { randomBytes } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { readDocument } from '../../document/read';
import { readBytes } from '../../input/files';
import { LIMITS } from '../../input/limits';
import { noUsage } from '../../model/usage';
import type { EngineChoice } from '../../review/engine';
import { messageOf } from '../../runtime/errors';
import { portablePath, slug } from '../../runtime/paths';
import { readStored, writeStored } from '../../store/format';
import { hashContent } from '../../store/hash';
import { joinLocks, type Lock } from '../../store/lock';
import { prepareStore, storePath } from '../../store/workspace';
import type { Suite } from '../suite';
import { RUN_FORMAT, type Run } from './run';

/** The runs of one task or benchmark, under `.clauselight/runs/` in the workspace. */
export class RunStore {
  private readonly folder: string;

  constructor(
    private readonly workspace: string,
    suiteFolder: string,
    private readonly lock?: Lock,
  ) {
    const place = portablePath(workspace, suiteFolder);
    const name = place ? slug(basename(resolve(suiteFolder))) : 'workspace';
    this.folder = storePath(workspace, 'runs', `${name}-${hashContent(place).slice(0, 8)}`);
  }

  /** Newest first. A file that cannot be read is reported, and left as it is. */
  async list(): Promise<{ runs: Run[]; problems: string[] }> {
    const names = await readdir(this.folder).catch((): string[] => []);
    const runs: Run[] = [];
    const problems: string[] = [];
    for (const name of names.filter((each) => each.endsWith('.json'))) {
      try {
        const run = await readStored(join(this.folder, name), RUN_FORMAT, this.lock);
        if (run) runs.push(run);
      } catch (error) {
        problems.push(messageOf(error));
      }
    }
    return { runs: runs.sort((a, b) => b.startedAt.localeCompare(a.startedAt)), problems };
  }

  async save(run: Run): Promise<void> {
    await prepareStore(this.workspace);
    await writeStored(join(this.folder, `${run.id}.json`), RUN_FORMAT, run, { lock: this.lock });
    if (run.failure === null) await rm(this.journalOf(run), { recursive: true, force: true });
  }

  /** Where a run keeps each result as it arrives, until it has finished. */
  journalOf({ id }: Run): string {
    return join(this.folder, `${id}.journal`);
  }
}

/** The lock on a suite's runs, where the password opens any of its documents. */
export async function lockOfSuite(
  { cases }: Suite,
  password: string | undefined,
): Promise<Lock | undefined> {
  if (!password) return undefined;
  const locks: (Lock | undefined)[] = [];
  for (const path of new Set(cases.map((each) => each.path))) {
    const bytes = await readBytes(path, LIMITS.pdfBytes);
    // The run itself reports a document that cannot be read.
    locks.push((await readDocument(path, bytes, { password }).catch(() => undefined))?.lock);
  }
  return joinLocks(locks);
}

export function newRun(
  { kind, name, version, documents }: Suite,
  { model, wholeDocument = false }: EngineChoice,
): Run {
  return {
    id: `${slug(model)}-${randomBytes(3).toString('hex')}`,
    suite: { kind, name, version },
    engine: { model, wholeDocument },
    startedAt: new Date().toISOString(),
    seconds: 0,
    failure: 'It was interrupted, or is still running.',
    score: null,
    usage: noUsage(model),
    documents,
    attempts: [],
  };
}
