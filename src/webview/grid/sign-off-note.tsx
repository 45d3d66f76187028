import type { JSX } from 'preact';
import type { SignOffView } from '../../portfolio/sign-offs/view';
import { Notice } from '../components/states';

export function SignOffNote({ view }: { view: SignOffView }): JSX.Element {
  return (
    <Notice kind={view.caution ? 'warning' : 'info'}>
      {view.caution && <strong>{view.caution} </strong>}
      {view.summary}.{view.note && <p>{view.note}</p>}
    </Notice>
  );
}
