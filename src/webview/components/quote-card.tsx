import type { JSX } from 'preact';
import type { Evidence } from '../../evidence/evidence';
import { Icon } from './icon';
import type { Tone } from './tones';

interface QuoteCardProps {
  evidence: Evidence;
  tone?: Tone;
  /** Whether this is the quote that the page shows. */
  current?: boolean;
  /** Goes to the quote on the page. */
  onSelect: () => void;
}

/** A quote, marked inside its whole sentence, with its clause, page and cautions. */
export function QuoteCard(props: QuoteCardProps): JSX.Element {
  const { evidence, tone = 'quote', current = false, onSelect } = props;
  const selectUnlessCopying = (): void => {
    if (!getSelection()?.toString()) onSelect();
  };
  return (
    <figure class={`quote tone-${tone}`} aria-current={current} onClick={selectUnlessCopying}>
      <blockquote>
        {evidence.before}
        <mark>{evidence.text}</mark>
        {evidence.after}
      </blockquote>
      <figcaption>
        <button
          type="button"
          class="citation"
          title="Show on the page"
          onClick={(event) => {
            event.stopPropagation();
            onSelect();
          }}
        >
          {evidence.clause && <span class="clause">{evidence.clause}</span>}
          <span class="page-number">page {evidence.page}</span>
        </button>
        {evidence.cautions.map((caution) => (
          <p key={caution} class="caution">
            <Icon name="warning" />
            {caution}
          </p>
        ))}
      </figcaption>
    </figure>
  );
}
