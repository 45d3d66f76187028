import { unzipSync } from 'fflate';
import { posix } from 'node:path';
import { decodeText } from '../../input/decode';
import { inMegabytes, LIMITS } from '../../input/limits';
import { InputError, messageOf } from '../../runtime/errors';
import { childrenOf, NestedTooDeeply, parseElements, type Element } from './xml';

/** One XML file inside a Word file. */
export interface PackagePart {
  path: string;
  source: string;
  root: Element;
}

const IS_XML = /\.(?:xml|rels)$/i;

/** A Word file's zip. Only the parts that are asked for are unpacked, and no link is followed. */
export class WordPackage {
  /** The part that holds the body. */
  readonly main: PackagePart;
  /** Word finds a part whatever the case of its name. */
  private readonly paths = new Map<string, string>();
  private readonly parts = new Map<string, PackagePart>();

  constructor(
    readonly name: string,
    private readonly bytes: Uint8Array,
  ) {
    this.listParts();
    const [main] = this.related('officeDocument', '');
    if (main?.root.name !== 'w:document') throw this.damaged('it has no body');
    this.main = main;
  }

  /** The parts of one kind, such as `styles` or `header`, that another refers to. */
  related(kind: string, from = this.main.path): PackagePart[] {
    return childrenOf(this.part(relationshipsPath(from))?.root, 'Relationship').flatMap(
      ({ attributes: { Type = '', Target = '', TargetMode } }) => {
        if (!Type.endsWith(`/${kind}`) || TargetMode === 'External') return [];
        const path = posix.resolve('/', posix.dirname(from), Target).slice(1);
        const part = this.part(path);
        if (!part && !kind.endsWith('properties')) throw this.damaged(`${path} is missing`);
        return part ?? [];
      },
    );
  }

  part(wanted: string): PackagePart | undefined {
    const path = this.paths.get(wanted.toLowerCase());
    if (path === undefined) return undefined;
    const part = this.parts.get(path) ?? this.parse(path);
    this.parts.set(path, part);
    return part;
  }

  /** Every file in the zip, as it is. */
  unpack(): Record<string, Uint8Array> {
    return this.unzip(() => true);
  }

  private listParts(): void {
    const size = { all: 0, xml: 0 };
    this.unzip((path, bytes) => {
      const key = path.toLowerCase().replaceAll('\\', '/');
      // Word might read the other one, and show a person other words than we check.
      if (this.paths.has(key)) throw this.damaged(`it holds ${path} twice`);
      if (!key.endsWith('/')) this.paths.set(key, path);
      size.all += bytes;
      if (IS_XML.test(path)) size.xml += bytes;
      return false;
    });
    this.refuseAbove(size.all, LIMITS.wordUnpackedBytes, 'it unpacks');
    this.refuseAbove(size.xml, LIMITS.wordXmlBytes, 'its text and formatting unpack');
  }

  private refuseAbove(bytes: number, limit: number, subject: string): void {
    if (bytes <= limit) return;
    const problem = `${subject} to ${inMegabytes(bytes)}, and the limit is ${inMegabytes(limit)}.`;
    throw new InputError(this.name, problem);
  }

  /** No file is unpacked beyond the size that the zip states for it. */
  private unzip(isWanted: (path: string, bytes: number) => boolean): Record<string, Uint8Array> {
    try {
      return unzipSync(this.bytes, {
        filter: ({ name, size, originalSize }) => isWanted(name, Math.max(size, originalSize)),
      });
    } catch (error) {
      throw error instanceof InputError ? error : this.damaged('it cannot be unpacked');
    }
  }

  private parse(path: string): PackagePart {
    const source = decodeText(this.unzip((each) => each === path)[path] ?? new Uint8Array());
    try {
      return { path, source, root: parseElements(source) };
    } catch (error) {
      if (error instanceof NestedTooDeeply) {
        const problem = `its content is nested over ${LIMITS.wordNesting} levels deep, which is the limit.`;
        throw new InputError(this.name, problem);
      }
      throw this.damaged(`${path}: ${messageOf(error).split('\n')[0]}`);
    }
  }

  private damaged(cause: string): InputError {
    const remedy = 'If Word can open it, save it again.';
    return new InputError(this.name, `this Word file is damaged (${cause}). ${remedy}`);
  }
}

export function relationshipsPath(part: string): string {
  return posix.join(posix.dirname(part), '_rels', `${posix.basename(part)}.rels`);
}
