import type { JSX } from 'preact';
import { IconButton } from '../components/button';
import type { FindState } from './use-find';

export const FIND_INPUT = 'find-input';

export function FindBar({ find, onClose }: { find: FindState; onClose: () => void }): JSX.Element {
  const disabled = find.matches.length === 0;
  return (
    <div class="find-bar" role="search">
      <input
        id={FIND_INPUT}
        type="text"
        aria-label="Find in the document"
        placeholder="Find"
        value={find.query}
        onInput={(event) => find.setQuery(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter') find.step(event.shiftKey ? -1 : 1);
        }}
      />
      <span class="match-count" role="status">
        {find.summary}
      </span>
      <IconButton
        icon="arrow-up"
        label="Previous match (Shift+Enter)"
        disabled={disabled}
        onClick={() => find.step(-1)}
      />
      <IconButton
        icon="arrow-down"
        label="Next match (Enter)"
        disabled={disabled}
        onClick={() => find.step(1)}
      />
      <IconButton icon="close" label="Close (Escape)" onClick={onClose} />
    </div>
  );
}
