import { diffArrays } from 'diff';
import type { DraftParagraph, DraftToken } from './paragraphs';

/** Tokens that went, and those that came in their place. One of the two may be empty. */
export interface TokenEdit {
  removed: DraftToken[];
  added: DraftToken[];
}

/** Past this, a paragraph counts as rewritten whole, which keeps the time linear. */
const MAX_EDITS = 600;

export function editsBetween(old: DraftParagraph[], next: DraftParagraph[]): TokenEdit[] {
  const [before, after] = [old, next].map((side) => side.flatMap(({ tokens }) => tokens));
  if (!before || !after) return [];
  const keys = (tokens: DraftToken[]): string[] => tokens.map(({ key }) => key);
  const parts = diffArrays(keys(before), keys(after), { maxEditLength: MAX_EDITS });
  if (!parts) return [{ removed: before, added: after }];

  const edits: TokenEdit[] = [];
  let open: TokenEdit | undefined;
  let [a, b] = [0, 0];
  for (const { added, removed, count } of parts) {
    if (!added && !removed) open = undefined;
    else if (!open) edits.push((open = { removed: [], added: [] }));
    if (removed) open?.removed.push(...before.slice(a, a + count));
    if (added) open?.added.push(...after.slice(b, b + count));
    if (!added) a += count;
    if (!removed) b += count;
  }
  return edits.filter((edit) => !isOnlyALabel(edit, old, next));
}

export function sizeOf(edits: TokenEdit[]): number {
  return edits.reduce((sum, { removed, added }) => sum + removed.length + added.length, 0);
}

export function spelling(tokens: DraftToken[]): string {
  return tokens.map(({ key }) => key).join('');
}

/** One draft's reader took "(a)" for a number, and the other's for a word. */
function isOnlyALabel(
  { removed, added }: TokenEdit,
  old: DraftParagraph[],
  next: DraftParagraph[],
): boolean {
  if (removed.length > 0 && added.length > 0) return false;
  const [tokens, others] = removed.length > 0 ? [removed, next] : [added, old];
  return others.some(({ label }) => label.replace(/\s/g, '') === spelling(tokens));
}
