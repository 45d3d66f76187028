import type { JSX } from 'preact';
import type { Grade } from '../../eval/grade';
import type { Evidence } from '../../evidence/evidence';
import type { FromCasePage, ShownCase } from '../../vscode/eval/messages';
import { IconButton } from '../components/button';
import { CostLine } from '../components/cost-line';
import { Icon } from '../components/icon';
import { QuoteCard } from '../components/quote-card';
import { Notice } from '../components/states';
import { TONE_ICONS } from '../components/tones';
import { TraceView } from '../components/trace-view';
import { Workings } from '../components/workings';

interface Props {
  shown: ShownCase;
  currentMark: string | undefined;
  post: (message: FromCasePage) => void;
}

export function CasePage(props: Props): JSX.Element {
  const { shown, post } = props;
  const { attempt } = shown;
  const result = attempt?.result;
  const isSearchResult = result && 'status' in result && result.status === 'passages';
  return (
    <>
      <Header {...props} />
      <p class="asked">{shown.asked}</p>
      <dl class="answers">
        {attempt && (
          <>
            <dt>Engine</dt>
            <dd>{attempt.engine}</dd>
          </>
        )}
        <dt>Expected</dt>
        <dd>{shown.expected}</dd>
        <dt>Actual</dt>
        <dd>
          {attempt?.grade.actual || <i class="muted">{attempt ? 'No answer' : 'Not run yet'}</i>}
        </dd>
        {attempt && <Judgement grade={attempt.grade} />}
        {attempt?.grade.score === 0 && result && <Fault fault={attempt.fault} />}
      </dl>
      <Quotes
        {...props}
        tone="expected"
        title="Expected evidence"
        quotes={shown.expectedEvidence}
      />
      {shown.missingEvidence.map((text) => (
        <Notice key={text} kind="warning">
          Not in the text that was read: “{text}”
        </Notice>
      ))}
      {result && (
        <>
          <Quotes
            {...props}
            tone="quote"
            title={isSearchResult ? 'Passages offered' : 'Cited evidence'}
            quotes={result.evidence}
          />
          {result.reason && <p class="muted">{result.reason}</p>}
          <Workings result={result} />
          <TraceView
            trace={result.trace}
            open
            onSelectPassage={(passage) => post({ type: 'revealPassage', passage })}
          />
          <CostLine usage={{ ...result.usage, model: attempt.engine }} />
        </>
      )}
    </>
  );
}

function Header({ shown, post }: Props): JSX.Element {
  const { label, position, failing, attempt, isRule } = shown;
  const score = attempt?.grade.score;
  return (
    <header>
      <div class="row">
        <h1>{label}</h1>
        {score === 1 && <Badge tone="pass" text="Right" />}
        {score === 0 && <Badge tone="fail" text="Wrong" />}
        {score === null && <Badge tone="error" text="No score" />}
      </div>
      <nav aria-label="Failing cases">
        <span class="muted" role="status">
          {position > 0 ? `${position} of ${failing} failing` : `${failing} failing`}
        </span>
        <IconButton
          icon="arrow-up"
          label="Previous failing case (Shift+F7)"
          disabled={failing === 0}
          onClick={() => post({ type: 'previous' })}
        />
        <IconButton
          icon="arrow-down"
          label="Next failing case (F7)"
          disabled={failing === 0}
          onClick={() => post({ type: 'next' })}
        />
        <IconButton
          icon="edit"
          label={isRule ? 'Open the rule' : 'Edit the case'}
          onClick={() => post({ type: 'edit' })}
        />
      </nav>
    </header>
  );
}

function Badge({ tone, text }: { tone: 'pass' | 'fail' | 'error'; text: string }): JSX.Element {
  return (
    <span class={`badge tone-${tone}`}>
      <Icon name={TONE_ICONS[tone]} />
      {text}
    </span>
  );
}

function Judgement({ grade: { matchers, reason } }: { grade: Grade }): JSX.Element | null {
  if (matchers.length === 0 && !reason) return null;
  return (
    <>
      <dt>{matchers.length > 0 ? 'Matchers' : 'Why'}</dt>
      <dd class="matchers">
        {matchers.length === 0 && reason}
        {matchers.map((matcher, at) => (
          <p key={at}>
            <Badge tone={matcher.pass ? 'pass' : 'fail'} text={matcher.kind} />
            <span class="screen-reader-only">{matcher.pass ? 'passed' : 'failed'}</span>{' '}
            {matcher.reason}
          </p>
        ))}
      </dd>
    </>
  );
}

function Fault({ fault }: Pick<NonNullable<ShownCase['attempt']>, 'fault'>): JSX.Element {
  return (
    <>
      <dt>At fault</dt>
      <dd class="fault">
        {fault && <strong>{fault.layer}. </strong>}
        {fault?.explanation ?? 'Give the case its "evidence" to learn which layer.'}
      </dd>
    </>
  );
}

interface QuotesProps extends Props {
  tone: 'expected' | 'quote';
  title: string;
  quotes: Evidence[];
}

function Quotes({ tone, title, quotes, currentMark, post }: QuotesProps): JSX.Element {
  return (
    <section class="stack" aria-label={title}>
      <h2 class={`tone-${tone}`}>
        <Icon name={TONE_ICONS[tone]} />
        {title}
        {quotes.length === 0 && <span class="muted">none</span>}
      </h2>
      {quotes.map((evidence, at) => (
        <QuoteCard
          key={at}
          evidence={evidence}
          tone={tone}
          current={currentMark === `${tone}-${at}`}
          onSelect={() => post({ type: 'revealMark', id: `${tone}-${at}` })}
        />
      ))}
    </section>
  );
}
