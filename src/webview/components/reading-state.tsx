import type { JSX } from 'preact';
import type { ReadingStatus } from '../../vscode/documents/status';
import { Button } from './button';
import { Busy, Notice } from './states';

interface ReadingStateProps {
  status: ReadingStatus;
  onCancel: () => void;
  onRetry: () => void;
}

/** Why a document's text is not there yet, and what to do about it. Nothing once it is. */
export function ReadingState({ status, onCancel, onRetry }: ReadingStateProps): JSX.Element | null {
  const retry = (label: string): JSX.Element => (
    <Button kind="link" onClick={onRetry}>
      {label}
    </Button>
  );
  const file = status.file && `${status.file}: `;
  switch (status.state) {
    case 'ready':
      return null;
    case 'reading':
      return (
        <Busy
          label={`${file ?? ''}${status.activity}`}
          progress={status.progress}
          onStop={onCancel}
        />
      );
    case 'cancelled':
      return (
        <Notice kind="info">
          {file}Reading was stopped. Find, select and ask need the text. {retry('Read it now')}
        </Notice>
      );
    case 'locked':
      return (
        <Notice kind="info">
          {file}This file is locked. {retry('Enter its password')}
        </Notice>
      );
    case 'failed':
      return (
        <Notice kind="error">
          {file}
          {status.problem} {retry('Try again')}
        </Notice>
      );
  }
}
