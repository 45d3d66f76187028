import type { JSX } from 'preact';
import type { CellView } from '../../vscode/grid/messages';
import { Icon } from '../components/icon';
import { TONE_ICONS } from '../components/tones';
import { VerdictBadge } from '../components/verdict-badge';

/** A verdict's badge, an answer, or in quieter type, why there is neither. */
export function Headline(props: { outcome: CellView['outcome']; text: string }): JSX.Element {
  const { outcome, text } = props;
  if (outcome === 'unclear') {
    return (
      <span class="badge tone-unclear">
        <Icon name={TONE_ICONS.unclear} />
        {text}
      </span>
    );
  }
  if (outcome === 'pass' || outcome === 'fail' || outcome === 'error') {
    return <VerdictBadge verdict={outcome} />;
  }
  return <span class={outcome === 'supported' ? 'headline' : 'headline none'}>{text}</span>;
}
