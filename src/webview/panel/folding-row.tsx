import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { QuoteCursor } from '../../vscode/panel/messages';
import { Icon } from '../components/icon';
import { isFocusAdrift } from '../use-focus-memory';
import { tellReview } from './connection';

const ARROW_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface FoldingRowProps {
  id: string;
  cursor: QuoteCursor | undefined;
  heading: ComponentChildren;
  /** The heading takes the focus again when this changes, as it does with a sign-off. */
  standing?: string;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

/** One result in a list. It opens when the cursor comes to one of its quotes. */
export function FoldingRow({
  id,
  cursor,
  heading,
  standing,
  onKeyDown,
  children,
}: FoldingRowProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [isFolded, setFolded] = useState(false);
  const isCurrent = cursor?.id === id;
  const isOpen = isCurrent && !isFolded;
  useEffect(() => {
    setFolded(false);
  }, [isCurrent, cursor?.quote]);
  // A sign-off can move the row down the list.
  useEffect(() => {
    if (isOpen) button.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [isOpen, standing]);
  // The keys act on the row that has the focus, which should be the one that is shown.
  useEffect(() => {
    const focused = document.activeElement?.closest('.verdict');
    const isOnAnother = focused instanceof HTMLElement && focused.dataset.rule !== id;
    if (isCurrent && document.hasFocus() && (isFocusAdrift() || isOnAnother))
      button.current?.focus({ preventScroll: true });
  }, [isCurrent, standing]);

  const toggle = (): void => {
    setFolded(isOpen);
    if (!isOpen) tellReview({ type: 'showQuote', cursor: { id, quote: 0 } });
  };
  return (
    <article class="verdict" data-rule={id} onKeyDown={onKeyDown}>
      <button
        ref={button}
        type="button"
        class="verdict-heading"
        aria-expanded={isOpen}
        onClick={toggle}
        onKeyDown={moveByArrow}
      >
        <Icon name={isOpen ? 'chevron-down' : 'chevron-right'} />
        {heading}
      </button>
      {isOpen && children}
    </article>
  );
}

function moveByArrow(event: KeyboardEvent): void {
  const step = ARROW_STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const headings = [...document.querySelectorAll<HTMLElement>('.verdict-heading')];
  headings[headings.findIndex((heading) => heading === event.currentTarget) + step]?.focus();
}
