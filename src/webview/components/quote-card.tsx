import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Evidence } from '../../evidence/evidence';
import { baseName, splitAtFigures } from '../../runtime/wording';
import { foldQuote } from './fold-quote';
import { Icon } from './icon';
import type { Tone } from './tones';

interface QuoteCardProps {
  evidence: Evidence;
  tone?: Tone;
  /** Whether this is the quote that the page shows. */
  current?: boolean;
  /** For a result that draws on several files. */
  namesFile?: boolean;
  /** The result in words. With it, a long quote shows the part that bears on it, and folds the rest. */
  about?: string;
  /** Goes to the quote on the page. */
  onSelect: () => void;
}

/** A quote, marked inside its whole sentence, with its clause, page and cautions. */
export function QuoteCard(props: QuoteCardProps): JSX.Element {
  const { evidence, tone = 'quote', current = false, namesFile, about, onSelect } = props;
  const { before, text, after } = evidence;
  const [isUnfolded, setUnfolded] = useState(false);
  const folded = useMemo(
    () => (about === undefined ? undefined : foldQuote({ before, text, after }, about)),
    [before, text, after, about],
  );
  const shown = folded && !isUnfolded ? folded : evidence;
  const selectUnlessCopying = (): void => {
    if (!getSelection()?.toString()) onSelect();
  };
  return (
    <figure class={`quote tone-${tone}`} aria-current={current} onClick={selectUnlessCopying}>
      <blockquote>
        {shown.before}
        <mark>
          {splitAtFigures(shown.text, evidence.figures).map((piece, at) =>
            at % 2 ? <strong key={at}>{piece}</strong> : piece,
          )}
        </mark>
        {shown.after}
      </blockquote>
      <figcaption>
        {folded && (
          <button
            type="button"
            class="unfold"
            aria-expanded={isUnfolded}
            onClick={(event) => {
              event.stopPropagation();
              setUnfolded(!isUnfolded);
            }}
          >
            <Icon name={isUnfolded ? 'fold' : 'unfold'} />
            {isUnfolded ? 'Show less' : 'Show all of it'}
          </button>
        )}
        {namesFile && evidence.document && (
          <p class="quote-file" title={evidence.document}>
            <Icon name="file" />
            <span>{baseName(evidence.document)}</span>
          </p>
        )}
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
          {(evidence.rects.length > 0 || !evidence.clause) && (
            <span class="page-number">page {evidence.page}</span>
          )}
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
