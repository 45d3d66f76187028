import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { storedAnswerSchema, storedVerdictSchema } from '../../review/stored-results';
import { codeOf, messageOf } from '../../runtime/errors';
import { logError } from '../../runtime/log';
import { readStored, sealStored, writeStored, type Format } from '../../store/format';
import { hashContent } from '../../store/hash';
import type { Lock } from '../../store/lock';
import { KnownPaths } from './known-paths';

const MAX_EXCHANGES = 200;

/** The version of the files that a result is from. */
const sourceSchema = z.object({ documentHash: z.string(), fileCount: z.number().optional() });

const exchangeSchema = sourceSchema.extend({
  id: z.string(),
  selection: z.string().optional(),
  /** The exchanges that the question followed up. */
  earlier: z.array(z.object({ question: z.string(), answer: z.string() })),
  answer: storedAnswerSchema,
});

const checkSchema = z.object({
  /** As `loadPickedPack` takes it. */
  pack: z.string(),
  verdicts: z.array(sourceSchema.extend({ ruleHash: z.string(), verdict: storedVerdictSchema })),
});

const historySchema = z.object({
  exchanges: z.array(exchangeSchema),
  check: checkSchema.optional(),
});

export type ResultSource = z.infer<typeof sourceSchema>;
export type StoredExchange = z.infer<typeof exchangeSchema>;
export type StoredCheck = z.infer<typeof checkSchema>;
type StoredHistory = z.infer<typeof historySchema>;

const FORMAT: Format<StoredHistory> = { name: 'history', version: 1, schema: historySchema };

const UNREADABLE: Record<string, string> = {
  damaged: 'was damaged',
  'password-needed': 'belongs to a locked file of this name',
  'password-wrong': 'belongs to another locked file of this name',
};

export interface HistoryOwner {
  uri: string;
  /** The lease's own hash, by which it is known again under another name. */
  hash?: string;
  /** Seals the history. */
  lock?: Lock;
  /** Set where `lock` is not the lease's own, so that the lease alone still opens its history. */
  hasLockedAmendment?: boolean;
}

/** One lease's questions and its last check, kept in a file of their own. */
export class History {
  /** Why the file could not be loaded or saved. */
  problem: string | undefined;
  private readonly path: string;
  private readonly known: KnownPaths | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly folder: string,
    private readonly owner: HistoryOwner,
  ) {
    this.path = this.pathOf(owner.uri);
    this.known = owner.hash === undefined ? undefined : new KnownPaths(folder, owner.hash);
  }

  /** Takes over the history of each earlier name that the file `hasLeft`. A copy starts afresh. */
  async load(hasLeft: (uri: string) => Promise<boolean>): Promise<StoredHistory> {
    const loaded = await this.inTurn('loaded', async () => {
      for (const uri of (await this.known?.list()) ?? []) {
        if (uri !== this.owner.uri && (await hasLeft(uri))) await this.takeOver(uri);
      }
      const history = await this.read(this.path);
      if (history.check ?? history.exchanges[0]) await this.known?.add(this.owner.uri);
      return history;
    });
    return loaded ?? { exchanges: [] };
  }

  /** Changes what the file holds now, so that another window's questions are kept. */
  async update(change: (history: StoredHistory) => StoredHistory): Promise<void> {
    await this.inTurn('saved', async () => this.write(change(await this.read(this.path))));
  }

  async clear(): Promise<void> {
    this.problem = undefined;
    await this.inTurn('cleared', async () => {
      for (const path of [this.path, join(this.folder, `${hashContent(this.owner.uri)}.json`)]) {
        await rm(path, { force: true });
        await rm(`${path}.damaged`, { force: true });
      }
      await this.known?.remove(this.owner.uri);
    });
  }

  private pathOf(uri: string): string {
    const { lock, hasLockedAmendment } = this.owner;
    const key = hasLockedAmendment ? [uri, lock].join(' ') : uri;
    return join(this.folder, `${hashContent(key)}.json`);
  }

  private async takeOver(uri: string): Promise<void> {
    const [former, own] = [await this.read(this.pathOf(uri)), await this.read(this.path)];
    const byId = new Map([...own.exchanges, ...former.exchanges].map((each) => [each.id, each]));
    await this.write({ exchanges: [...byId.values()], check: former.check ?? own.check });
    await rm(this.pathOf(uri), { force: true });
    await this.known?.remove(uri);
  }

  private async write(history: StoredHistory): Promise<void> {
    const { exchanges, check } = historySchema.parse(history);
    const kept = { exchanges: exchanges.slice(-MAX_EXCHANGES), check };
    await writeStored(this.path, FORMAT, kept, { lock: this.owner.lock });
    await this.known?.add(this.owner.uri);
  }

  private async read(path: string): Promise<StoredHistory> {
    const { lock } = this.owner;
    const aside = `${path}.damaged`;
    try {
      return (await readStored(path, FORMAT, lock)) ?? { exchanges: [] };
    } catch (error) {
      const cause = UNREADABLE[codeOf(error) ?? ''];
      if (!cause) throw error;
      await rename(path, aside);
      this.problem = `The history ${cause}, and starts afresh. The old file is ${aside}.`;
      return { exchanges: [] };
    } finally {
      if (lock) await sealStored(aside, lock);
    }
  }

  private inTurn<T>(outcome: string, work: () => Promise<T>): Promise<T | undefined> {
    const result = this.queue.then(work).catch((error: unknown) => {
      logError('use a history', error);
      this.problem = `The history could not be ${outcome}. ${messageOf(error)}`;
      return undefined;
    });
    this.queue = result;
    return result;
  }
}
