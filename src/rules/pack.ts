import type { Problem } from '../input/problem';
import type { Rule } from './rule';

export interface Pack {
  name: string;
  title: string;
  folder: string;
  /** Where it applies, in one line to show with its verdicts. */
  scope: string;
  rules: Rule[];
  /** Broken files. Their neighbours are in `rules` all the same. */
  problems: (Problem & { file: string })[];
}

/** `reference` is the name of a bundled or workspace pack, or the path of a folder or rule file. */
export function loadPack(reference: string, workspace: string): Promise<Pack> {
  throw new Error(`PENDING ${reference} ${workspace}`);
}

/** The bundled packs, then those found in `workspace`. */
export function listPacks(workspace: string | undefined): Promise<Pack[]> {
  throw new Error(`PENDING ${workspace ?? ''}`);
}

/** A warning where the text seems to lie outside the pack's scope. */
export function scopeWarning(pack: Pack, text: string): string | undefined {
  throw new Error(`PENDING ${pack.name} ${text}`);
}
