import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { Document } from '../../document/document';
import type { Region } from '../../privacy/regions';
import { readStored, writeStored, type Format } from '../../store/format';
import { hashValue } from '../../store/hash';
import { entriesFor, type ChecklistEntry, type Redaction } from './session';

const rect = z.object({
  page: z.number(),
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
});
const schema = z.object({
  added: z.array(
    z.object({
      kind: z.literal('chosen'),
      page: z.number(),
      text: z.string(),
      detail: z.string(),
      rects: z.array(rect),
    }),
  ),
  /** By a hash of the region: one that is found differently next time is ticked again. */
  spared: z.array(z.string()),
  quotes: z.array(z.string()),
});
const FORMAT: Format<z.infer<typeof schema>> = { name: 'redaction', version: 1, schema };

/** What the user has added to each document's redaction, and spared from it. */
export class Decisions {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly folder: string) {}

  /** The proposed regions as the user last left them. */
  async applyTo(
    document: Document,
    proposed: Region[],
  ): Promise<{ entries: ChecklistEntry<Region>[]; quotes: string[] }> {
    const stored = await this.inTurn(() =>
      readStored(this.pathOf(document), FORMAT, document.lock),
    );
    const spared = new Set(stored?.spared);
    const entries = entriesFor([...proposed, ...(stored?.added ?? [])]);
    return {
      entries: entries.map((entry) => ({ ...entry, ticked: !spared.has(hashValue(entry.item)) })),
      quotes: stored?.quotes ?? [],
    };
  }

  save({ document, entries, quotes }: Redaction): Promise<void> {
    const value = {
      added: entries.flatMap(({ item }) =>
        item.kind === 'chosen' ? { ...item, kind: item.kind } : [],
      ),
      spared: entries.filter(({ ticked }) => !ticked).map(({ item }) => hashValue(item)),
      quotes,
    };
    return this.inTurn(() =>
      writeStored(this.pathOf(document), FORMAT, value, { lock: document.lock }),
    );
  }

  forget(document: Document): Promise<void> {
    return this.inTurn(() => rm(this.pathOf(document), { force: true }));
  }

  private pathOf({ hash }: Document): string {
    return join(this.folder, `${hash}.json`);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work, work);
    this.queue = result;
    return result;
  }
}
