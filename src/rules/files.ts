import { distance } from 'fastest-levenshtein';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

export const YAML_FILE = /\.ya?ml$/i;

/** Whether the path names a pack's description. */
export const isPackFile = (path: string): boolean => /^pack\.ya?ml$/i.test(basename(path));

/** The path of the folder's own `pack.yaml`, in whatever letter case. */
export async function findPackFile(folder: string): Promise<string | undefined> {
  const name = (await readdir(folder).catch(() => [])).find(isPackFile);
  return name && join(folder, name);
}

/** A YAML file is a rule if it reads like one, or stands beside a `pack.yaml`. */
export async function isRuleFile(path: string, text: string): Promise<boolean> {
  if (!YAML_FILE.test(path) || isPackFile(path)) return false;
  return readsLikeRule(text) || (await findPackFile(dirname(path))) !== undefined;
}

const KEY_WITH_SENTENCE = /^\uFEFF? ?(\w{8,14}) *: *(?:[>|]|[^\s[{#]+ +\S)/gm;
const KEYS_OF_RULES =
  /^[ \t-]*(guidance|queries|must_be_present|why_it_matters|at_most|at_least|not_near|passes_if|fails_if|verdict) *:/gim;

/** It stays a rule while `requirement` is misspelt or missing, so that the slip can be marked. */
function readsLikeRule(text: string): boolean {
  const keysIn = (pattern: RegExp): string[] =>
    Array.from(text.matchAll(pattern), ([, key = '']) => key.toLowerCase());
  return (
    /^\uFEFF?requirement *:/im.test(text) ||
    keysIn(KEY_WITH_SENTENCE).some((key) => distance(key, 'requirement') <= 2) ||
    new Set(keysIn(KEYS_OF_RULES)).size >= 2
  );
}
