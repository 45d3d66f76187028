import type { JSX } from 'preact';
import type { Failure } from '../../review/results';
import { Button } from '../components/button';
import { Notice } from '../components/states';
import { runCommand } from './connection';

export function FailureNotice({ failure }: { failure: Failure }): JSX.Element {
  return (
    <Notice kind="error">
      {failure.message}
      {failure.kind === 'transport' && (
        <p class="row">
          <Button kind="link" onClick={() => runCommand('setKey')}>
            Set the key
          </Button>
          <Button kind="link" onClick={() => runCommand('pickModel')}>
            Pick another engine
          </Button>
        </p>
      )}
    </Notice>
  );
}
