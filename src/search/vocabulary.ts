import { readText } from '../input/files';
import { LIMITS } from '../input/limits';
import { installedPath } from '../runtime/installation';
import { Cache } from '../store/cache';
import { hashValue } from '../store/hash';
import { TABLE_VERSION } from './term-table';
import type { VocabularyEntry } from './vocabulary-file';

export interface Vocabulary {
  /** By a phrase's first term: the phrases that a question may hold, and what each also finds. */
  phrases: Map<string, { terms: string[]; entry: VocabularyEntry }[]>;
  fingerprint: string;
}

/** Loading the YAML parser and its schemas takes longer than opening a cached document. */
const cache = new Cache<VocabularyEntry[]>('vocabulary', TABLE_VERSION);

let latest: Vocabulary | undefined;

/** The bundled vocabulary, extended by the user's files. */
export async function loadVocabulary(userFiles: string[]): Promise<Vocabulary> {
  const paths = [installedPath('media', 'vocabulary.yaml'), ...userFiles];
  const files = await Promise.all(
    paths.map(async (path) => ({ path, text: await readText(path, LIMITS.yamlBytes) })),
  );
  const fingerprint = hashValue([TABLE_VERSION, files.map(({ text }) => text)]);
  if (latest?.fingerprint === fingerprint) return latest;

  let entries = await cache.get(fingerprint);
  if (!entries) {
    const { parseVocabulary } = await import('./vocabulary-file');
    entries = files.flatMap(({ path, text }) => parseVocabulary(path, text));
    await cache.set(fingerprint, entries);
  }
  latest = { phrases: byFirstTerm(entries), fingerprint };
  return latest;
}

function byFirstTerm(entries: VocabularyEntry[]): Vocabulary['phrases'] {
  const phrases: Vocabulary['phrases'] = new Map();
  for (const entry of entries) {
    for (const phrase of entry.asked) {
      const terms = phrase.split(' ');
      const [first = ''] = terms;
      const known = phrases.get(first) ?? [];
      known.push({ terms, entry });
      phrases.set(first, known);
    }
  }
  return phrases;
}
