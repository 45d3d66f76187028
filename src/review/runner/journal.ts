import { access, constants, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { ModelReply } from '../../model/provider';
import { codeOf, fileError } from '../../runtime/errors';
import { readStored, sealStored, writeStored, type Format } from '../../store/format';
import type { Lock } from '../../store/lock';
import { prepareStore, storePath } from '../../store/workspace';
import type { Conversation } from '../agent/conversation';
import { conversationSchema, fromMessagesBlocks, replySchema } from '../agent/stored-conversation';
import type { Failure } from '../results';
import { failureSchema, storedResultSchema, type StoredResult } from '../stored-results';

/** The journal that `check` and the review grid share. */
export function workspaceJournal(workspace: string): string {
  return storePath(workspace, 'results');
}

/** Creates the workspace's journal. Throws where nothing could be written to it. */
export async function prepareJournal(workspace: string): Promise<string> {
  const journal = workspaceJournal(workspace);
  await prepareStore(workspace);
  try {
    await mkdir(journal, { recursive: true });
    await access(journal, constants.W_OK);
  } catch (error) {
    throw fileError(journal, error);
  }
  return journal;
}

export interface FinishedJob {
  result: StoredResult;
  seconds: number;
  /** Identifies the code, prompts and vocabulary that gave the result. */
  fingerprint: string;
}

/** A job with no result yet: its last error, and the turns that have been paid for. */
export interface UnfinishedJob {
  failure?: Failure;
  conversation?: Conversation;
  /** The reply to the conversation's last message, from a batch. */
  reply?: ModelReply;
}

const FINISHED: Format<FinishedJob> = {
  name: 'result',
  version: 1,
  schema: z.object({ result: storedResultSchema, seconds: z.number(), fingerprint: z.string() }),
};

const UNFINISHED: Format<UnfinishedJob> = {
  name: 'unfinished-job',
  version: 2,
  schema: z.object({
    failure: failureSchema.optional(),
    conversation: conversationSchema.optional(),
    reply: replySchema.optional(),
  }),
  migrations: { 1: fromMessagesBlocks },
};

/**
 * One job's place in a journal: `DOCUMENT/KEY.json`, both names hashes of content. Journals from
 * several machines therefore merge by copying. With no journal, a slot holds nothing.
 */
export class JournalSlot {
  constructor(
    private readonly journal: string | undefined,
    readonly documentHash: string,
    readonly key: string,
    readonly lock: Lock | undefined,
  ) {}

  get name(): string {
    return `${this.documentHash}/${this.key}`;
  }

  finished(): Promise<FinishedJob | undefined> {
    return readEntry(this.pathOf('json'), FINISHED, this.lock);
  }

  async unfinished(): Promise<UnfinishedJob> {
    return (await readEntry(this.pathOf('unfinished.json'), UNFINISHED, this.lock)) ?? {};
  }

  async finish({ result, seconds, fingerprint }: FinishedJob): Promise<void> {
    const entry = { result: storedResultSchema.parse(result), seconds, fingerprint };
    await this.write('json', FINISHED, entry, result.usage.inputTokens > 0);
    const leftOver = this.pathOf('unfinished.json');
    if (leftOver) await rm(leftOver, { force: true });
  }

  keep(state: UnfinishedJob): Promise<void> {
    const isPaidFor = state.conversation !== undefined;
    return this.write('unfinished.json', UNFINISHED, state, isPaidFor);
  }

  /** Waiting for the disk is worth it only for what cost money. */
  private async write<T extends object>(
    extension: string,
    format: Format<T>,
    value: T,
    isPaidFor: boolean,
  ): Promise<void> {
    const path = this.pathOf(extension);
    if (path) await writeStored(path, format, value, { lock: this.lock, fsync: isPaidFor });
  }

  private pathOf(extension: string): string | undefined {
    return this.journal && join(this.journal, this.documentHash, `${this.key}.${extension}`);
  }
}

/** A damaged entry only means that its job runs again. */
export async function readEntry<T extends object>(
  path: string | undefined,
  format: Format<T>,
  lock?: Lock,
): Promise<T | undefined> {
  try {
    return path === undefined ? undefined : await readStored(path, format, lock);
  } catch (error) {
    // The document's own password has given the lock, so an entry that it does not fit is damaged.
    if (codeOf(error) === 'damaged' || codeOf(error) === 'password-wrong') return undefined;
    throw error;
  }
}

/** Seals every entry of a locked document that is in the clear, whichever job it is for. */
export async function sealEntries(
  journal: string,
  documentHash: string,
  lock: Lock,
): Promise<void> {
  const folder = join(journal, documentHash);
  for (const name of await readdir(folder).catch(() => [])) {
    if (name.endsWith('.json')) await sealStored(join(folder, name), lock);
  }
}
