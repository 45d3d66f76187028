import { readText } from '../input/files';
import { LIMITS } from '../input/limits';

/** One contact a line. Blank lines, and lines that start with `#`, are passed over. */
export async function readKeepList(path: string): Promise<string[]> {
  const lines = (await readText(path, LIMITS.yamlBytes)).split('\n').map((line) => line.trim());
  return lines.filter((line) => line && !line.startsWith('#'));
}
