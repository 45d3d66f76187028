import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { logged } from '../../runtime/log';
import { readStored, writeStored, type Format } from '../../store/format';

const FORMAT: Format<{ uris: string[] }> = {
  name: 'known-paths',
  version: 1,
  schema: z.object({ uris: z.array(z.string()) }),
};

/** The names under which files of one content have a history. */
export class KnownPaths {
  private readonly path: string;

  constructor(historyFolder: string, documentHash: string) {
    this.path = join(historyFolder, 'paths', `${documentHash}.json`);
  }

  async list(): Promise<string[]> {
    const stored = await readStored(this.path, FORMAT).catch(logged("read a file's earlier names"));
    return stored?.uris ?? [];
  }

  async add(uri: string): Promise<void> {
    const uris = await this.list();
    if (!uris.includes(uri)) await writeStored(this.path, FORMAT, { uris: [...uris, uri] });
  }

  async remove(uri: string): Promise<void> {
    const uris = (await this.list()).filter((other) => other !== uri);
    await (uris.length > 0
      ? writeStored(this.path, FORMAT, { uris })
      : rm(this.path, { force: true }));
  }
}
