import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PanelState, Tab } from '../../vscode/panel/messages';
import { Button } from '../components/button';
import { Empty } from '../components/states';
import { useFocusMemory } from '../use-focus-memory';
import { AskTab } from './ask-tab';
import { CheckTab } from './check-tab';
import { addressReview, host, runCommand } from './connection';
import { DocumentLine } from './document-line';
import { NamesFiles } from './names-files';
import { AbstractTab } from './abstract-tab';
import { DatesTab } from './dates-tab';

const TAB_LABELS: Record<Tab, string> = {
  ask: 'Ask',
  check: 'Check',
  abstract: 'Abstract',
  dates: 'Dates',
};
const TABS: Tab[] = ['ask', 'check', 'abstract', 'dates'];

export function Panel(): JSX.Element | null {
  const [state, setState] = useState<PanelState | undefined>(undefined);
  const [focusRequests, setFocusRequests] = useState(0);
  useLayoutEffect(() => {
    host.listen((message) => {
      if (message.type === 'state') setState(message.state);
      if (message.type === 'takeFocus') window.focus();
      if (message.type === 'focusQuestion') setFocusRequests((requests) => requests + 1);
    });
    host.post({ type: 'ready' });
  }, []);
  useFocusMemory('textarea, .verdict-heading[aria-expanded="true"]');

  if (!state) return null;
  const { review, tab, model, leavesMachine } = state;
  if (!review) return <Welcome />;
  addressReview(review.uri);
  return (
    <>
      <header>
        <DocumentLine review={review} />
        <div class="tab-bar">
          <Tabs current={tab} />
          <Button
            kind="link"
            icon={leavesMachine ? 'cloud' : 'shield'}
            title="Pick the engine"
            onClick={() => runCommand('pickModel')}
          >
            {model}
          </Button>
        </div>
      </header>
      <div key={review.uri} class="tab-panel" role="tabpanel" aria-label={TAB_LABELS[tab]}>
        <NamesFiles.Provider value={review.family.later.length > 0}>
          {tab === 'ask' && <AskTab review={review} focusRequests={focusRequests} />}
          {tab === 'check' && <CheckTab review={review} />}
          {tab === 'abstract' && <AbstractTab review={review} />}
          {tab === 'dates' && <DatesTab review={review} />}
        </NamesFiles.Provider>
      </div>
    </>
  );
}

function Welcome(): JSX.Element {
  return (
    <Empty icon="file-pdf" title="Open a contract">
      <p>
        Ask a question or check it against rules, and see the words behind each result lit on the
        page.
      </p>
      <div class="stack choices">
        <Button kind="primary" onClick={() => runCommand('openDocument')}>
          Open a PDF or Word file
        </Button>
        <Button onClick={() => runCommand('openSample')}>Open the sample lease</Button>
        <Button onClick={() => runCommand('reviewFolder')}>Review a folder</Button>
      </div>
    </Empty>
  );
}

function Tabs({ current }: { current: Tab }): JSX.Element {
  const moveByArrow = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    const next = TABS.indexOf(current) + (event.key === 'ArrowLeft' ? -1 : 1);
    const other = [...document.querySelectorAll<HTMLElement>('[role="tab"]')].at(
      next % TABS.length,
    );
    other?.focus();
    other?.click();
  };
  return (
    <div role="tablist" aria-label="Review" onKeyDown={moveByArrow}>
      {TABS.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === current}
          tabIndex={tab === current ? 0 : -1}
          onClick={() => host.post({ type: 'showTab', tab })}
        >
          {TAB_LABELS[tab]}
        </button>
      ))}
    </div>
  );
}
