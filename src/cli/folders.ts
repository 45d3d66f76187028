import { Option } from 'commander';
import type { FolderEntries, EntryOptions } from '../portfolio/entries';
import { isInShard, type Shard } from '../review/runner/shard';
import { describeSkipped, type SkippedPath } from '../portfolio/list-folder';
import type { FamilyOptions } from '../portfolio/families/find-families';
import { interruptSignal } from './options';
import { EXIT, printError, printNote, setExitStatus, showProgress } from './output';
import type { RunFlags } from './run-options';

export const eachFileOption = (): Option =>
  new Option('--each-file', 'read each file alone, and no lease with its amendments');

/** How every command that takes a folder finds its families. */
export function familyOptions(
  flags: Pick<RunFlags, 'shard'> & { password?: string; eachFile?: boolean },
): FamilyOptions & EntryOptions {
  const workspace = process.cwd();
  return {
    workspace,
    eachFile: flags.eachFile,
    passwordOf: () => flags.password,
    shared: flags.shard && workspace,
    signal: interruptSignal(),
    onProgress: ({ done, total }) => showProgress('files read', done, total),
  };
}

/** A file that may be a contract, and that nobody read, makes the command fail. */
export function reportSkipped(skipped: SkippedPath[]): void {
  const unread = skipped.filter(({ mayBeContract }) => mayBeContract);
  describeSkipped(unread).forEach((line) => printError(line));
  describeSkipped(skipped.filter(({ mayBeContract }) => !mayBeContract)).forEach((line) =>
    printNote(line),
  );
  if (unread.length > 0) setExitStatus(EXIT.failed);
}

/** A family goes by its first file, so it stays in one shard. */
export function inShard(
  found: FolderEntries,
  named: string[],
  shard: Shard | undefined,
): FolderEntries {
  const isOurs = ({ path }: { path: string }): boolean => !shard || isInShard(path, named, shard);
  return { ...found, entries: found.entries.filter(isOurs), skipped: found.skipped.filter(isOurs) };
}
