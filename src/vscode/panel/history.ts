import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { storedAnswerSchema, storedVerdictSchema } from '../../review/stored-results';
import { codeOf, messageOf } from '../../runtime/errors';
import { readStored, writeStored, type Format } from '../../store/format';
import { hashContent } from '../../store/hash';

const MAX_EXCHANGES = 200;

const exchangeSchema = z.object({
  id: z.string(),
  documentHash: z.string(),
  selection: z.string().optional(),
  /** The exchanges that the question followed up. */
  earlier: z.array(z.object({ question: z.string(), answer: z.string() })),
  answer: storedAnswerSchema,
});

const checkSchema = z.object({
  /** As `loadPickedPack` takes it. */
  pack: z.string(),
  verdicts: z.array(
    z.object({ documentHash: z.string(), ruleHash: z.string(), verdict: storedVerdictSchema }),
  ),
});

const historySchema = z.object({
  exchanges: z.array(exchangeSchema),
  check: checkSchema.optional(),
});

export type StoredExchange = z.infer<typeof exchangeSchema>;
export type StoredCheck = z.infer<typeof checkSchema>;
type StoredHistory = z.infer<typeof historySchema>;

const FORMAT: Format<StoredHistory> = { name: 'history', version: 1, schema: historySchema };

/** One document's questions and its last check, kept in a file of their own. */
export class History {
  /** Why the file could not be loaded or saved. */
  problem: string | undefined;
  private readonly path: string;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(folder: string, documentUri: string) {
    this.path = join(folder, `${hashContent(documentUri)}.json`);
  }

  async load(): Promise<StoredHistory> {
    return (await this.inTurn('loaded', () => this.read())) ?? { exchanges: [] };
  }

  /** Changes what the file holds now, so that another window's questions are kept. */
  async update(change: (history: StoredHistory) => StoredHistory): Promise<void> {
    await this.inTurn('saved', async () => {
      const { exchanges, check } = historySchema.parse(change(await this.read()));
      await writeStored(this.path, FORMAT, { exchanges: exchanges.slice(-MAX_EXCHANGES), check });
    });
  }

  async clear(): Promise<void> {
    this.problem = undefined;
    await this.inTurn('cleared', async () => {
      for (const path of [this.path, `${this.path}.damaged`]) await rm(path, { force: true });
    });
  }

  private async read(): Promise<StoredHistory> {
    try {
      return (await readStored(this.path, FORMAT)) ?? { exchanges: [] };
    } catch (error) {
      if (codeOf(error) !== 'damaged') throw error;
      await rename(this.path, `${this.path}.damaged`);
      this.problem = `The history was damaged, and starts afresh. The old file is ${this.path}.damaged.`;
      return { exchanges: [] };
    }
  }

  private inTurn<T>(outcome: string, work: () => Promise<T>): Promise<T | undefined> {
    const result = this.queue.then(work).catch((error: unknown) => {
      this.problem = `The history could not be ${outcome}. ${messageOf(error)}`;
      return undefined;
    });
    this.queue = result;
    return result;
  }
}
