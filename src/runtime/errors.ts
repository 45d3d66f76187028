/** A fault in something that the user gave us. Its message is fit to show, with no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /**
   * @param source the file, or other input, at fault
   * @param problem the cause and, where there is one, the remedy
   * @param code set where a caller can do something about it, such as ask for a password
   */
  constructor(
    readonly source: string,
    readonly problem: string,
    readonly code?: string,
  ) {
    super(`${source}: ${problem}`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error (`ENOENT`) or of an `InputError`. */
export function codeOf(error: unknown): string | undefined {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  return typeof code === 'string' ? code : undefined;
}

export function isCancellation(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file or folder.',
  ENOTDIR: 'a part of this path is not a folder.',
  EISDIR: 'this is a folder, not a file.',
  EEXIST: 'this already exists.',
  EACCES: 'permission was denied.',
  EPERM: 'permission was denied.',
  EBUSY: 'another program has it open.',
  EROFS: 'the disk is read-only.',
  ENOSPC: 'the disk is full.',
};

/** Puts a file system error into plain words. */
export function fileError(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const code = codeOf(error);
  return new InputError(path, FILE_PROBLEMS[code ?? ''] ?? messageOf(error), code);
}
