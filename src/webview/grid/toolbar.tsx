import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../runtime/wording';
import type { ColumnView, Status } from '../../vscode/grid/messages';
import { Button } from '../components/button';
import { Busy } from '../components/states';
import { KINDS, type Filter } from './arrange';
import { post, type ChangeArrangement } from './state';

const figure = (amount: number): string => amount.toLocaleString('en');

interface ToolbarProps {
  title: string;
  status: Status;
  canExport: boolean;
}

export function Toolbar({ title, status, canExport }: ToolbarProps): JSX.Element {
  return (
    <header class="stack">
      <div class="row">
        <h1>{title}</h1>
        <Button kind="link" title="Pick the engine" onClick={() => post({ type: 'pick-model' })}>
          Engine: {status.engine}
        </Button>
        <span class="spacer" />
        {status.undecided > 0 && !status.activity && (
          <Button
            icon="sparkle"
            title="You pick the model, and see the cost first"
            onClick={() => post({ type: 'ask-model' })}
          >
            Ask a model about {count(status.undecided, 'undecided cell')}
          </Button>
        )}
        <RunControl status={status} />
        <Button icon="export" disabled={!canExport} onClick={() => post({ type: 'export' })}>
          Export
        </Button>
      </div>
      <div class="row">
        <QuestionBox />
        <Button icon="add" onClick={() => post({ type: 'add-columns' })}>
          Rules or questions
        </Button>
      </div>
    </header>
  );
}

function RunControl({ status: { activity, outstanding } }: { status: Status }): JSX.Element | null {
  if (activity) {
    const { label, done, total } = activity;
    return (
      <>
        <progress aria-label="Done" value={done} max={total} />
        <span class="muted" aria-hidden="true">
          {figure(done)} of {figure(total)}
        </span>
        <Busy label={label} onStop={() => post({ type: 'stop' })} />
      </>
    );
  }
  if (outstanding === 0) return null;
  return (
    <Button
      kind="primary"
      icon="play"
      title="Run the cells that have an error or no up-to-date result"
      onClick={() => post({ type: 'run' })}
    >
      Run {figure(outstanding)} {outstanding === 1 ? 'cell' : 'cells'}
    </Button>
  );
}

function QuestionBox(): JSX.Element {
  const [question, setQuestion] = useState('');
  const add = (event: Event): void => {
    event.preventDefault();
    if (question.trim()) post({ type: 'add-question', question });
    setQuestion('');
  };
  return (
    <form class="question-box" onSubmit={add}>
      <input
        aria-label="Add a column by typing a question"
        placeholder="Add a column: type a question and press Enter"
        value={question}
        onInput={({ currentTarget }) => setQuestion(currentTarget.value)}
      />
    </form>
  );
}

interface FilterBarProps {
  columns: ColumnView[];
  filter: Filter;
  arrange: ChangeArrangement;
  shown: number;
  total: number;
}

export function FilterBar({ columns, filter, arrange, shown, total }: FilterBarProps): JSX.Element {
  const change = (part: Partial<Filter>): void => arrange({ filter: { ...filter, ...part } });
  const chooseKind = (kind: string): void => {
    if (isKind(kind)) change({ kind });
  };
  return (
    <div class="row filters" role="search">
      <input
        id="filter"
        type="search"
        aria-label="Filter by name, text or note"
        placeholder="Filter"
        value={filter.text}
        onInput={({ currentTarget }) => change({ text: currentTarget.value })}
        onKeyDown={backToTable}
      />
      <select
        aria-label="Show results that are"
        value={filter.kind}
        onChange={({ currentTarget }) => chooseKind(currentTarget.value)}
      >
        {Object.entries(KINDS).map(([kind, { label }]) => (
          <option key={kind} value={kind}>
            {label}
          </option>
        ))}
      </select>
      <select
        aria-label="Column to filter"
        value={columns.some(({ id }) => id === filter.columnId) ? filter.columnId : ''}
        onChange={({ currentTarget }) => change({ columnId: currentTarget.value })}
      >
        <option value="">in any column</option>
        {columns.map(({ id, title }) => (
          <option key={id} value={id}>
            in {title}
          </option>
        ))}
      </select>
      <span class="muted" role="status">
        {shown < total && `${figure(shown)} of `}
        {figure(total)} {total === 1 ? 'document' : 'documents'}
      </span>
    </div>
  );
}

function backToTable(event: KeyboardEvent): void {
  if (event.isComposing || (event.key !== 'Enter' && event.key !== 'ArrowDown')) return;
  event.preventDefault();
  document.getElementById('table')?.focus();
}

function isKind(kind: string): kind is Filter['kind'] {
  return kind in KINDS;
}
