import type { JSX } from 'preact';
import type { CellAction, CellDetails, ColumnView, RowView } from '../../vscode/grid/messages';
import { Button } from '../components/button';
import { CostLine } from '../components/cost-line';
import { QuoteCard } from '../components/quote-card';
import { Notice } from '../components/states';
import { TraceView } from '../components/trace-view';
import { Workings } from '../components/workings';
import { FamilyDetails } from './family';
import { Headline } from './headline';
import { SignOffNote } from './sign-off-note';
import { post } from './state';

const KEYS = [
  ['Enter', 'open or sort'],
  ['C', 'confirm'],
  ['O', 'override'],
  ['W', 'withdraw'],
  ['N', 'comment'],
  ['F', 'fold'],
  ['G', 'move'],
  ['R', 'run again'],
  ['E', 'edit'],
  ['M', 'menu'],
  ['/', 'filter'],
];

interface DetailsProps {
  column: ColumnView | undefined;
  /** The cursor's row, whose cell's details may still be on their way. */
  row: RowView | undefined;
  details: CellDetails | undefined;
}

/** The selected cell in full. It has one height for all cells, so that the rows do not jump. */
export function Details({ column, row, details }: DetailsProps): JSX.Element {
  return (
    <>
      <section class={row ? 'details of-cell' : 'details'} aria-label="The selected cell">
        {column && details && <SelectedCell column={column} details={details} />}
        {!column && row && <FamilyDetails row={row} />}
        {!column && !row && (
          <p class="muted">Select a cell to see its quotes and to sign it off.</p>
        )}
        {column && !details && <About column={column} />}
      </section>
      <p id="keys" class="row muted">
        {KEYS.map(([key, meaning]) => (
          <span key={key}>
            <kbd>{key}</kbd> {meaning}{' '}
          </span>
        ))}
      </p>
    </>
  );
}

function About({ column }: { column: ColumnView }): JSX.Element {
  return (
    <p class="muted">
      {column.kind === 'rule' && <b>The rule: </b>}
      {column.text} {column.scope && <i>{column.scope}</i>}
    </p>
  );
}

function SelectedCell(props: { column: ColumnView; details: CellDetails }): JSX.Element {
  const { column, details } = props;
  const { name, columnId, said, result, signOff, history, comments, namesFiles } = details;
  const tone =
    said.outcome === 'pass' || said.outcome === 'fail' || said.outcome === 'unclear'
      ? said.outcome
      : 'quote';
  return (
    <div class="selected-cell">
      <div class="row heading">
        <h2>{column.title}</h2>
        <span class="muted">{name}</span>
        <span class="spacer" />
        <Actions details={details} />
      </div>
      <div class="stack">
        {signOff && <SignOffNote view={signOff} />}
        {comments.map((comment) => (
          <Notice kind="info" key={comment}>
            {comment}
          </Notice>
        ))}
        <p>
          <Headline outcome={said.outcome} text={said.answer || said.label} /> {said.reason}
        </p>
        {said.history && <p class="muted">{said.history}</p>}
        {signOff?.override && (
          <p class="muted">
            The engine said: {details.engineHeadline}. {result?.reason}
          </p>
        )}
        {result && <Workings result={{ ...result, calculations: said.calculations }} />}
      </div>
      <div class="stack quotes">
        {said.evidence.map((evidence, quote) => (
          <QuoteCard
            key={quote}
            evidence={evidence}
            tone={tone}
            namesFile={namesFiles}
            onSelect={() => post({ type: 'open', place: { name, columnId }, quote })}
          />
        ))}
      </div>
      <div class="stack">
        <About column={column} />
        {result && <CostLine usage={result.usage} cached={result.cached} />}
        {result && <TraceView trace={result.trace} />}
        {history.length > 0 && <History lines={history} />}
      </div>
    </div>
  );
}

function Actions({ details }: { details: CellDetails }): JSX.Element {
  const { name, columnId, result, signOff } = details;
  const canSign = result !== undefined && !('failure' in result);
  const act = (action: CellAction) => () =>
    post({ type: 'cell', action, place: { name, columnId } });
  return (
    <div class="row">
      <Button title="Confirm the engine’s result (C)" disabled={!canSign} onClick={act('confirm')}>
        Confirm
      </Button>
      <Button title="Decide otherwise (O)" disabled={!canSign} onClick={act('override')}>
        Override
      </Button>
      {signOff && (
        <Button title="Withdraw the sign-off (W)" onClick={act('withdraw')}>
          Withdraw
        </Button>
      )}
      {signOff?.override && result && 'verdict' in result && (
        <Button title="Add your verdict to the rule’s examples" onClick={act('keep-example')}>
          Keep as example
        </Button>
      )}
      <Button title="Leave a comment, and sign nothing (N)" onClick={act('comment')}>
        Comment
      </Button>
      <Button title="Run this cell afresh (R)" onClick={act('run-again')}>
        {result ? 'Run again' : 'Run'}
      </Button>
    </div>
  );
}

function History({ lines }: { lines: string[] }): JSX.Element {
  return (
    <details class="trace">
      <summary>All sign-offs ({lines.length})</summary>
      <ol>
        {lines.map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ol>
    </details>
  );
}
