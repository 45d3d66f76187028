import type { Mark } from '../../vscode/marks';

export type Tone = Mark['tone'] | 'error';

/** Colour is never the only sign: each tone has a symbol too. Its class is `tone-NAME`. */
export const TONE_ICONS: Record<Tone, string> = {
  quote: 'quote',
  passage: 'search',
  pass: 'check',
  fail: 'close',
  unclear: 'question',
  error: 'warning',
  expected: 'target',
  finding: 'eye',
  redaction: 'eye-closed',
  superseded: 'history',
};
