import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ViewerAction } from '../../vscode/viewer/messages';
import { Button, IconButton } from '../components/button';
import { host } from './connection';
import type { PagesViewport } from './use-view';

export const PAGE_INPUT = 'page-input';

interface ToolbarProps {
  view: PagesViewport;
  hasSelection: boolean;
  act: (action: ViewerAction) => void;
}

export function Toolbar({ view, hasSelection, act }: ToolbarProps): JSX.Element {
  const command = hasSelection ? 'askAboutSelection' : 'ask';
  return (
    <div class="toolbar" role="toolbar" aria-label="Document">
      <div class="group">
        <IconButton
          icon="list-tree"
          label="Go to clause"
          onClick={() => host.post({ type: 'command', command: 'goToClause' })}
        />
        <IconButton icon="search" label="Find" onClick={() => act('find')} />
      </div>
      <PageNumber view={view} />
      <div class="group">
        <IconButton icon="zoom-out" label="Zoom out" onClick={() => act('zoomOut')} />
        <span class="zoom">{Math.round(view.zoom * 100)}%</span>
        <IconButton icon="zoom-in" label="Zoom in" onClick={() => act('zoomIn')} />
        <IconButton icon="arrow-both" label="Fit the width" onClick={() => act('fitWidth')} />
      </div>
      <div class="group last">
        <Button
          kind={hasSelection ? 'primary' : 'secondary'}
          icon="comment"
          onClick={() => host.post({ type: 'command', command })}
        >
          {hasSelection ? 'Ask about selection' : 'Ask'}
        </Button>
      </div>
    </div>
  );
}

function PageNumber({ view }: { view: PagesViewport }): JSX.Element {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const go = (): void => {
    const page = Number.parseInt(typed ?? '');
    if (page >= 1) view.goToPage(page);
    view.scroller.current?.focus();
  };
  return (
    <label class="group">
      <input
        id={PAGE_INPUT}
        type="text"
        inputMode="numeric"
        aria-label="Page"
        value={typed ?? view.page}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
        onKeyDown={(event) => {
          if (event.key === 'Enter') go();
        }}
      />
      <span class="page-count">of {view.layout?.pages.length ?? '…'}</span>
    </label>
  );
}
