import type { JSX } from 'preact';
import type { Verdict } from '../../review/results';
import { Icon } from './icon';
import { TONE_ICONS } from './tones';

const LABELS = { pass: 'Pass', fail: 'Fail', unclear: 'Unclear', error: 'Error' };

export function VerdictBadge({ verdict }: { verdict: Verdict['verdict'] }): JSX.Element {
  return (
    <span class={`badge tone-${verdict}`}>
      <Icon name={TONE_ICONS[verdict]} />
      {LABELS[verdict]}
    </span>
  );
}
