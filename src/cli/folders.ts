import { describeSkipped, type Skipped } from '../portfolio/folder/list-folder';
import type { FamilyOptions } from '../portfolio/families/find-families';
import { interruptSignal } from './options';
import { EXIT, printError, printNote, setExitStatus, showProgress } from './output';
import type { RunFlags } from './run-options';

/** How every command that takes a folder finds its families. */
export function familyOptions(
  flags: Pick<RunFlags, 'shard'> & { password?: string; eachFile?: boolean },
): FamilyOptions {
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
export function reportSkipped(skipped: Skipped[]): void {
  const unread = skipped.filter(({ mayBeContract }) => mayBeContract);
  describeSkipped(unread).forEach((line) => printError(line));
  describeSkipped(skipped.filter(({ mayBeContract }) => !mayBeContract)).forEach((line) =>
    printNote(line),
  );
  if (unread.length > 0) setExitStatus(EXIT.failed);
}
