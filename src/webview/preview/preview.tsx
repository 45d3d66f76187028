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
import { Folder } from './folder';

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
      {rule && <Actions view={view} post={post} />}
      {problems.length > 0 && <Problems view={view} post={post} />}
      {activity && (
        <Busy
          label={activity.label}
          onStop={activity.canStop ? () => post({ type: 'stop' }) : undefined}
        />
      )}
      {error && <Notice kind="error">{error}</Notice>}
      {rule && !activity && problems.length === 0 && (verdict ? view.outdated : error) && (
        <Notice kind="info">
          {verdict && 'The rule has changed since this verdict. '}
          <Button kind="link" onClick={() => post({ type: 'run-offline' })}>
            Run it offline
          </Button>
        </Notice>
      )}
      {view.folder && <Folder folder={view.folder} outdated={problems.length > 0} post={post} />}
      {verdict && <Result view={view} post={post} verdict={verdict} />}
    </div>
  );
}

function Actions({ view, post }: Props): JSX.Element {
  return (
    <div class="row">
      <Button
        kind="link"
        icon="beaker"
        title="Add this verdict to the rule's examples"
        disabled={!view.verdict || view.outdated}
        onClick={() => post({ type: 'keep-example' })}
      >
        Keep as example
      </Button>
      <Button kind="link" icon="folder" onClick={() => post({ type: 'pick-folder' })}>
        Preview on a folder…
      </Button>
      {view.isEdited && (
        <Button
          kind="link"
          icon="pin"
          title="Compare later edits with the rule as it stands now"
          onClick={() => post({ type: 'compare-from-here' })}
        >
          Compare from here
        </Button>
      )}
    </div>
  );
}

function ModelButton({ view, post }: Props): JSX.Element {
  const isRepeat = view.verdict?.usage.model === view.model && !view.outdated;
  const disabled = !view.rule || view.problems.length > 0 || view.activity !== undefined;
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
      {view.changes && <Changes {...view.changes} />}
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

function Changes({ since, sentences }: NonNullable<PreviewView['changes']>): JSX.Element {
  if (sentences.length === 0) return <p class="changes muted">The same as {since}.</p>;
  return (
    <ul class="changes muted">
      <li>Compared with {since}:</li>
      {sentences.map((sentence, position) => (
        <li key={position}>{sentence}</li>
      ))}
    </ul>
  );
}
