import { readText } from '../input/files';
import { LIMITS } from '../input/limits';
import { installedPath } from '../runtime/installation';

import { hashValue } from '../store/hash';
import { TABLE_VERSION } from './term-table';
import type { VocabularyEntry } from './vocabulary-file';

export interface Vocabulary {
  /** By a phrase's first term: the phrases that a question may hold, and what each also finds. */
  phrases: Map<string, { terms: string[]; entry: VocabularyEntry }[]>;
  fingerprint: string;
}

let latest: Vocabulary | undefined;

/** The bundled vocabulary, which the build has parsed and stemmed, extended by the user's files. */
export async function loadVocabulary(userFiles: string[]): Promise<Vocabulary> {
  const bundled = await readText(
    installedPath('dist', 'search', 'vocabulary.json'),
    LIMITS.yamlBytes,
  );
  const files = await Promise.all(
    userFiles.map(async (path) => ({ path, text: await readText(path, LIMITS.yamlBytes) })),
  );
  const fingerprint = hashValue([TABLE_VERSION, bundled, files.map(({ text }) => text)]);
  if (latest?.fingerprint === fingerprint) return latest;

  const entries = JSON.parse(bundled) as VocabularyEntry[];
  for (const { path, text } of files) {
    // Loading the YAML parser takes longer than opening a cached document.
    const { parseVocabulary } = await import('./vocabulary-file');
    for (const entry of parseVocabulary(path, text)) entries.push(entry);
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
