import type { JSX } from 'preact';
import type { Mark } from '../../vscode/marks';
import { Icon } from '../components/icon';
import { TONE_ICONS } from '../components/tones';
import { host } from './connection';
import { percent, rectStyle } from './geometry';

export type ShownMark = Mark & { layer: string; current: boolean };

/** Symbols whose lines are nearer than this share of the page stand side by side. */
const SYMBOL_HEIGHT = 0.014;

export function clickMark({ layer, id }: ShownMark): void {
  host.post({ type: 'clickedMark', mark: { layer, id } });
}

/** The marks on one page: colour over the words, and a symbol for each in the margin. */
export function MarkLayer({ page, marks }: { page: number; marks: ShownMark[] }): JSX.Element {
  const here = marks
    .map((mark) => ({ mark, rects: mark.rects.filter((rect) => rect.page === page) }))
    .flatMap(({ mark, rects }) => (rects[0] ? [{ mark, rects, y: rects[0].y }] : []));

  return (
    <>
      {here.map(({ mark, rects, y }, position) => {
        const crowd = here
          .slice(0, position)
          .filter((other) => Math.abs(other.y - y) < SYMBOL_HEIGHT);
        return (
          <div
            key={`${mark.layer} ${mark.id}`}
            class={`mark tone-${mark.tone}`}
            data-layer={mark.layer}
            data-id={mark.id}
            aria-current={mark.current}
          >
            {rects.map((rect, line) => (
              <div key={line} class="lit" style={rectStyle(rect)} />
            ))}
            <button
              type="button"
              class="symbol"
              style={{ top: percent(y), '--crowd': crowd.length }}
              title={mark.label}
              aria-label={mark.label}
              onClick={() => clickMark(mark)}
            >
              <Icon name={TONE_ICONS[mark.tone]} />
            </button>
          </div>
        );
      })}
    </>
  );
}
