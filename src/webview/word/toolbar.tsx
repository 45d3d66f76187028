import type { JSX } from 'preact';
import type { FromWord } from '../../vscode/word/messages';
import { Button, IconButton } from '../components/button';
import { host } from './connection';

interface ToolbarProps {
  /** Whether the file has anything besides its accepted text. */
  hasChanges: boolean;
  showsChanges: boolean;
  hasSelection: boolean;
  onShowChanges: (shows: boolean) => void;
  onStepChange: (step: 1 | -1) => void;
  onZoom: (step: 1 | -1) => void;
}

export function Toolbar(props: ToolbarProps): JSX.Element {
  const { hasChanges, showsChanges, hasSelection, onShowChanges, onStepChange, onZoom } = props;
  const run = (command: (FromWord & { type: 'command' })['command']) => () =>
    host.post({ type: 'command', command });
  return (
    <div class="toolbar" role="toolbar" aria-label="Document">
      <div class="group">
        <IconButton icon="list-tree" label="Go to clause" onClick={run('goToClause')} />
        <IconButton icon="search" label="Find" onClick={() => host.post({ type: 'find' })} />
        <IconButton icon="zoom-out" label="Zoom out" onClick={() => onZoom(-1)} />
        <IconButton icon="zoom-in" label="Zoom in" onClick={() => onZoom(1)} />
      </div>
      {hasChanges && (
        <div class="group">
          <label class="group" title="Tracked changes, comments and hidden text">
            <input
              type="checkbox"
              checked={showsChanges}
              onChange={(event) => onShowChanges(event.currentTarget.checked)}
            />
            Markup
          </label>
          <IconButton icon="arrow-up" label="Previous change" onClick={() => onStepChange(-1)} />
          <IconButton icon="arrow-down" label="Next change" onClick={() => onStepChange(1)} />
        </div>
      )}
      <div class="group last">
        <Button icon="checklist" onClick={run('listIssues')}>
          Issues
        </Button>
        <Button
          kind={hasSelection ? 'primary' : 'secondary'}
          icon="comment"
          title={hasSelection ? 'Ask about the selection' : undefined}
          onClick={run(hasSelection ? 'askAboutSelection' : 'ask')}
        >
          Ask
        </Button>
      </div>
    </div>
  );
}
