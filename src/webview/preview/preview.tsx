import type { JSX } from 'preact';
import type { Verdict } from '../../review/results';
import type { FromPreview, PreviewView } from '../../vscode/rules/messages';
import { Button } from '../components/button';
import { CostLine } from '../components/cost-line';
import { QuoteCard } from '../components/quote-card';
import { Busy, Notice } from '../components/states';
import { TraceView } from '../components/trace-view';
import { VerdictBadge } from '../components/verdict-badge';
import { Workings } from '../components/workings';

interface Props {
  view: PreviewView;
  post: (message: FromPreview) => void;
}

export function Preview({ view, post }: Props): JSX.Element {
  const { rule, verdict, activity, error, problems } = view;
  return (
    <div class="stack">
      <header class="row">
        <span class={view.outdated ? 'outdated' : undefined} role="status">
          {verdict && <VerdictBadge verdict={verdict.verdict} />}
        </span>
        <h1 title={rule?.requirement}>{rule?.title ?? 'Preview'}</h1>
        <Button
          kind="link"
          icon="file-pdf"
          title="Try another document"
          onClick={() => post({ type: 'pick-document' })}
        >
          {view.documentName}
        </Button>
        <ModelButton view={view} post={post} />
      </header>
      {problems.length > 0 && <Problems view={view} post={post} />}
      {activity && (
        <Busy
          label={activity.label}
          onStop={activity.canStop ? () => post({ type: 'stop' }) : undefined}
        />
      )}
      {error && <Notice kind="error">{error}</Notice>}
      {!activity && problems.length === 0 && (verdict ? view.outdated : error) && (
        <Notice kind="info">
          {verdict && 'The rule has changed since this verdict. '}
          <Button kind="link" onClick={() => post({ type: 'run-offline' })}>
            Run it offline
          </Button>
        </Notice>
      )}
      {verdict && <Result view={view} post={post} verdict={verdict} />}
    </div>
  );
}

function ModelButton({ view, post }: Props): JSX.Element {
  const isRepeat = view.verdict?.usage.model === view.model && !view.outdated;
  const disabled = view.problems.length > 0 || view.activity !== undefined;
  return (
    <Button icon="play" disabled={disabled} onClick={() => post({ type: 'run-model' })}>
      {view.model ? `Run ${isRepeat ? 'again ' : ''}with ${view.model}` : 'Run with a model…'}
    </Button>
  );
}

function Problems({ view, post }: Props): JSX.Element {
  return (
    <Notice kind="warning">
      {view.problems.map((problem, position) => (
        <p key={position}>
          <Button kind="link" onClick={() => post({ type: 'show-problem', problem })}>
            Line {problem.line}
          </Button>{' '}
          {problem.message}
        </p>
      ))}
      {view.verdict && <p>The verdict below is for the rule as it last stood.</p>}
    </Notice>
  );
}

function Result({ view, post, verdict }: Props & { verdict: Verdict }): JSX.Element {
  return (
    <section class={view.outdated ? 'stack outdated' : 'stack'} aria-label="Verdict">
      <p class="reason">{verdict.reason}</p>
      {view.changes && <Changes changes={view.changes} />}
      {verdict.evidence.map((evidence, quote) => (
        <QuoteCard
          key={quote}
          evidence={evidence}
          tone={verdict.verdict}
          current={quote === view.currentQuote}
          onSelect={() => post({ type: 'show-quote', quote })}
        />
      ))}
      <Workings result={verdict} />
      <TraceView
        open
        trace={verdict.trace}
        onSelectPassage={(passage) => post({ type: 'show-passage', passage })}
      />
      <CostLine usage={verdict.usage} cached={verdict.cached} />
    </section>
  );
}

function Changes({ changes }: { changes: string[] }): JSX.Element {
  if (changes.length === 0) return <p class="changes muted">No change since the last verdict.</p>;
  return (
    <ul class="changes muted" aria-label="Since the last verdict">
      {changes.map((change, position) => (
        <li key={position}>{change}</li>
      ))}
    </ul>
  );
}
