import type { Span } from '../document/document';
import { readText } from '../input/files';
import { LIMITS } from '../input/limits';
import { fold, holdsPhrase, without } from './phrases';
import type { PlacedText } from './texts';

/** One contact a line. Blank lines, and lines that start with `#`, are passed over. */
export async function readKeepList(path: string): Promise<string[]> {
  const lines = (await readText(path, LIMITS.yamlBytes)).split('\n').map((line) => line.trim());
  return lines.filter((line) => line && !line.startsWith('#'));
}

/**
 * An item is spared where entries stand over all of it. A number, an email or an address is also
 * spared by an entry that holds it, but a name is not: "Harte Lettings" does not spare Mr Harte.
 */
export function isKept(
  placed: PlacedText,
  item: Span & { detail: string },
  keep: string[],
): boolean {
  if (keep.length === 0) return false;
  const text = placed.text.slice(item.start, item.end);
  const isDomain = (entry: string): boolean => entry.startsWith('@');
  const isHeld = (entry: string): boolean =>
    isDomain(entry)
      ? fold(text).replace('@ ', '@').endsWith(fold(entry))
      : /[\d@]/.test(text) && holdsPhrase(entry, text);
  if (keep.some(isHeld)) return true;
  const kept = keep.filter((entry) => !isDomain(entry)).flatMap((entry) => placed.find(entry));
  return without(item, kept).every(
    ({ start, end }) => !/[\p{L}\p{N}]/u.test(placed.text.slice(start, end)),
  );
}
