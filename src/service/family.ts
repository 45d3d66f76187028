/** One file of a family. */
export interface SourceFile {
  /** What evidence and messages call it. It is also the path, unless that or `bytes` is given. */
  name: string;
  path?: string;
  /** For a file that is not on disk. */
  bytes?: Uint8Array;
  password?: string;
  /** The version that the caller shows. A call is answered from that one, or else fails. */
  hash?: string;
}

/**
 * A lease, then its later files, oldest first. Every call names its own family, and is answered
 * from what those files hold at that moment: the service has no current document.
 */
export interface Family {
  files: [SourceFile, ...SourceFile[]];
  /** The user's own vocabulary files, which extend the bundled one. */
  vocabulary?: string[];
}
