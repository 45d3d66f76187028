import { stat } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import pLimit from 'p-limit';
import { isFolder, listFiles } from '../../input/files';
import { codeOf, messageOf } from '../../runtime/errors';
import { logged } from '../../runtime/log';
import { readStored, writeStored } from '../../store/format';
import { prepareStore, storePath } from '../../store/workspace';
import { portablePath, slug } from '../../runtime/paths';
import { SIGN_OFF_FORMAT, type SignOff, type SignOffTarget } from './sign-off';

const FILES_AT_ONCE = 16;

interface SignOffFile {
  /** The file's size and time when it was read. */
  stamp: string;
  signOff?: SignOff;
  problem?: string;
}

/**
 * A workspace's sign-offs. Each is a file of its own that is written once and never changed, so
 * two windows cannot overwrite each other, and two branches merge with no conflict. A spare copy,
 * which git ignores, stands in for a file that gets damaged.
 */
export class SignOffStore {
  readonly folder: string;
  private readonly spareFolder: string;
  private entries = new Map<string, SignOffFile>();
  /** By the lease's hash, and again by its path. */
  private byDocument = new Map<string, SignOff[]>();
  private readonly inTurn = pLimit(1);

  constructor(readonly workspace: string) {
    this.folder = storePath(workspace, 'sign-offs');
    this.spareFolder = storePath(workspace, 'sign-off-spares');
  }

  static async open(workspace: string): Promise<SignOffStore> {
    const store = new SignOffStore(workspace);
    await store.refresh();
    return store;
  }

  /** Files that could not be read. They are left as they are. */
  get problems(): string[] {
    return [...this.entries.values()].flatMap(({ problem }) => problem ?? []);
  }

  /** Every sign-off, oldest first. */
  get all(): SignOff[] {
    return [...this.entries.values()].flatMap(({ signOff }) => signOff ?? []).sort(oldestFirst);
  }

  /** The sign-offs of these files' content, wherever it was, and of whatever was at their paths. */
  ofFiles(files: SignOffTarget['files']): SignOff[] {
    if (this.byDocument.size === 0) return [];
    const keys = files.flatMap(({ path, hash = '' }) => [hash, portablePath(this.workspace, path)]);
    return [...new Set(keys.flatMap((key) => this.byDocument.get(key) ?? []))];
  }

  /** The sign-offs of a target, and of earlier versions of its document or topic, oldest first. */
  history({ files, topic }: Pick<SignOffTarget, 'files' | 'topic'>): SignOff[] {
    return this.ofFiles(files)
      .filter((signOff) => signOff.topic.kind === topic.kind)
      .filter((signOff) => signOff.topic.id === topic.id || signOff.topic.hash === topic.hash)
      .sort(oldestFirst);
  }

  /** Takes in what other windows, or git, have changed, and says whether there was anything. */
  refresh(): Promise<boolean> {
    return this.inTurn(async () => {
      const files = (await isFolder(this.folder)) ? await listFiles(this.folder, /\.json$/i) : [];
      const entries = await pLimit(FILES_AT_ONCE).map(
        files,
        async (file) => [file, await this.read(file)] as const,
      );
      const changed =
        entries.length !== this.entries.size ||
        entries.some(([file, entry]) => entry !== this.entries.get(file));
      this.entries = new Map(entries);
      this.index();
      return changed;
    });
  }

  async add(signOff: SignOff): Promise<void> {
    const name = join(
      slug(basename(signOff.document.path)),
      `${signOff.signedAt.slice(0, 10)}-${slug(signOff.topic.id)}-${slug(signOff.id)}.json`,
    );
    await prepareStore(this.workspace);
    // The spare goes first: it counts only beside its original, so a failure leaves no sign-off.
    await writeStored(join(this.spareFolder, name), SIGN_OFF_FORMAT, signOff);
    await writeStored(join(this.folder, name), SIGN_OFF_FORMAT, signOff);
    await this.inTurn(() => {
      this.entries.set(join(this.folder, name), { stamp: '', signOff });
      this.index();
    });
  }

  private async read(file: string): Promise<SignOffFile> {
    const info = await stat(file).catch(() => undefined);
    const stamp = `${info?.size ?? 0} ${info?.mtimeMs ?? 0}`;
    const known = this.entries.get(file);
    if (known?.signOff && known.stamp === stamp) return known;
    try {
      return { stamp, signOff: await readStored(file, SIGN_OFF_FORMAT) };
    } catch (error) {
      const spare = codeOf(error) === 'damaged' ? await this.readSpare(file) : undefined;
      const remedy = spare ? ' Its spare copy is used instead.' : '';
      return { stamp, signOff: spare, problem: messageOf(error) + remedy };
    }
  }

  private readSpare(file: string): Promise<SignOff | undefined> {
    const spare = join(this.spareFolder, relative(this.folder, file));
    return readStored(spare, SIGN_OFF_FORMAT).catch(logged('read a spare sign-off'));
  }

  private index(): void {
    const signOffs = this.all;
    this.byDocument = new Map([
      ...Map.groupBy(signOffs, ({ document }) => document.path),
      ...Map.groupBy(signOffs, ({ document, files }) => (files[0] ?? document).hash),
    ]);
  }
}

function oldestFirst(a: SignOff, b: SignOff): number {
  return Date.parse(a.signedAt) - Date.parse(b.signedAt) || (a.id < b.id ? -1 : 1);
}
