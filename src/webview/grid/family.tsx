import type { JSX } from 'preact';
import type { RowView, Status } from '../../vscode/grid/messages';
import { Button } from '../components/button';
import { Notice } from '../components/states';
import { post } from './state';

/** The files of the selected row, and what it lacks. */
export function FamilyDetails({ row }: { row: RowView }): JSX.Element {
  const place = { name: row.name, columnId: undefined };
  return (
    <div class="stack family">
      {row.files.map(({ name, title }) => (
        <div class="row" key={name}>
          <Button
            kind="link"
            title="Open it"
            onClick={() => post({ type: 'open', place, file: name })}
          >
            {name}
          </Button>
          <span class="muted">{title}</span>
          <span class="spacer" />
          <Button
            title="Say which lease it belongs to (G)"
            onClick={() => post({ type: 'regroup', file: name })}
          >
            Move…
          </Button>
        </div>
      ))}
      {row.missing.length > 0 && <Notice kind="warning">Missing: {row.missing.join('; ')}.</Notice>}
    </div>
  );
}

/** What was not read, and what the user has to decide about the folder's families. */
export function FolderNotices({ status }: { status: Status }): JSX.Element | null {
  const { problems, notes, questions, isReadApart } = status;
  if (problems.length + notes.length + questions.length === 0 && !isReadApart) return null;
  return (
    <div class="problems stack">
      {problems.length > 0 && <Notice kind="error">{problems.join('\n')}</Notice>}
      {isReadApart && (
        <Notice kind="warning">
          These results are of each file alone.{' '}
          <Button kind="link" onClick={() => post({ type: 'read-together' })}>
            Read each lease with its amendments
          </Button>
        </Notice>
      )}
      {questions.map(({ text, file }) => (
        <Notice kind="warning" key={file}>
          {text}{' '}
          <Button kind="link" onClick={() => post({ type: 'regroup', file })}>
            Answer…
          </Button>
        </Notice>
      ))}
      {notes.map((note) => (
        <p class="support" key={note} title={note}>
          {note}
        </p>
      ))}
    </div>
  );
}
