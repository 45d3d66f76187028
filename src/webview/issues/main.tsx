import { render, type JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { IssuesState } from '../../vscode/issues/messages';
import { Button } from '../components/button';
import { Busy, Empty, Notice } from '../components/states';
import { host } from './connection';
import { IssueCard } from './issue-card';

function Issues(): JSX.Element | null {
  const [state, setState] = useState<IssuesState | undefined>(undefined);
  useLayoutEffect(() => {
    const stop = host.listen((message) => {
      if (message.type === 'scrollTo')
        return document.getElementById(`issue ${message.rule}`)?.scrollIntoView();
      setState(message.state);
      host.saveState(message.state.saved);
    });
    host.post({ type: 'ready' });
    return stop;
  }, []);
  if (!state) return null;

  const { draft, playbook, activity, problem, warning, list, current } = state;
  const ticked = list?.issues.filter(({ decision }) => decision.isTicked).length ?? 0;
  const isBusy = activity !== undefined;
  return (
    <>
      <header class="stack">
        <div>
          <h1>{draft}</h1>
          <p class="muted">{[playbook, list?.cost].filter(Boolean).join(' · ')}</p>
        </div>
        {list && <p class="summary">{list.summary}</p>}
        <div class="row">
          {list?.canRedline && (
            <Button
              kind="primary"
              icon="edit"
              disabled={isBusy || ticked === 0}
              onClick={() => host.post({ type: 'redline' })}
            >
              Write the redline ({ticked})
            </Button>
          )}
          {list && (
            <Button icon="export" disabled={isBusy} onClick={() => host.post({ type: 'export' })}>
              Export for the client
            </Button>
          )}
          <Button
            kind={list ? 'link' : 'primary'}
            disabled={isBusy}
            onClick={() => host.post({ type: 'list' })}
          >
            {list ? 'List again' : 'List the issues'}
          </Button>
        </div>
        {activity && <Busy label={activity} onStop={() => host.post({ type: 'stop' })} />}
        {problem && <Notice kind="error">{problem}</Notice>}
      </header>
      <div class="issues stack">
        {warning && <Notice kind="warning">{warning}</Notice>}
        {list && !list.canRedline && (
          <Notice kind="info">
            A PDF cannot hold tracked changes. The exported list has the wording to propose.
          </Notice>
        )}
        {list?.issues.length === 0 && <Empty icon="check" title="The draft meets every rule" />}
        {list?.issues.map((issue) => (
          <IssueCard
            key={`${list.version} ${issue.rule}`}
            issue={issue}
            canRedline={list.canRedline}
            isCurrent={issue.rule === current}
          />
        ))}
      </div>
    </>
  );
}

render(<Issues />, document.body.appendChild(document.createElement('main')));
