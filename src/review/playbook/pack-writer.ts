import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { stringify } from 'yaml';
import { idFrom } from '../../rules/rule';
import { fileError, InputError } from '../../runtime/errors';
import type { DraftedRule } from './draft-rules';

const HEADER = '# Drafted by a model. Hold it against its quote before you rely on it.\n';
const MAX_ID_LENGTH = 60;

/** Writes each drafted rule as it comes, so that a run that stops keeps what it has paid for. */
export class PackWriter {
  private readonly ids = new Set(['pack']);

  private constructor(
    private readonly folder: string,
    private readonly playbook: string,
  ) {}

  /** Refuses a folder that holds anything. */
  static async open(folder: string, playbook: string): Promise<PackWriter> {
    const names = await mkdir(folder, { recursive: true })
      .then(() => readdir(folder))
      .catch((error: unknown) => Promise.reject(fileError(folder, error)));
    if (names.length > 0) throw new InputError(folder, 'this folder is not empty. Name a new one.');
    return new PackWriter(folder, playbook);
  }

  /** Returns the file's path. */
  async add({ quote, title, ...rule }: DraftedRule, actsFor: string): Promise<string> {
    const { name, base } = parse(this.playbook);
    if (this.ids.size === 1) await this.write('pack', { title: name, acts_for: actsFor });
    const stem = idFrom((title || rule.requirement).slice(0, MAX_ID_LENGTH));
    let id = stem;
    for (let number = 2; this.ids.has(id); number++) id = `${stem}-${number}`;
    this.ids.add(id);
    const source = {
      name: base,
      date: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length),
      quote,
    };
    return this.write(id, { id, title, ...rule, source });
  }

  private async write(name: string, keys: Record<string, unknown>): Promise<string> {
    const path = join(this.folder, `${name}.yaml`);
    const filled = Object.entries(keys).filter(([, value]) =>
      Array.isArray(value) ? value.length > 0 : value,
    );
    try {
      await writeFile(path, HEADER + stringify(Object.fromEntries(filled)), { flag: 'wx' });
      return path;
    } catch (error) {
      throw fileError(path, error);
    }
  }
}
