import type { JSX } from 'preact';
import type { Verdict } from '../../review/results';
import { Icon } from './icon';
import { TONE_ICONS } from './tones';

const LABELS = { pass: 'Pass', fail: 'Fail', unclear: 'Unclear', error: 'Error' };

interface VerdictBadgeProps {
  verdict: Verdict['verdict'];
  /** The engine's result, which may say why it is unclear. */
  result?: Verdict;
}

export function VerdictBadge({ verdict, result }: VerdictBadgeProps): JSX.Element {
  const isMissing =
    verdict === 'unclear' && result?.verdict === verdict && result.why === 'missing';
  return (
    <span class={`badge tone-${verdict}`}>
      <Icon name={TONE_ICONS[verdict]} />
      {isMissing ? 'Missing' : LABELS[verdict]}
    </span>
  );
}
