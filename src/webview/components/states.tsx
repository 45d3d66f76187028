import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button';
import { Icon } from './icon';

interface EmptyProps {
  icon: string;
  title: string;
  /** What to do next, and the buttons that do it. */
  children?: ComponentChildren;
}

export function Empty({ icon, title, children }: EmptyProps): JSX.Element {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

interface BusyProps {
  label: string;
  /** "12 of 394". It changes too often to be read aloud each time. */
  progress?: string;
  onStop?: () => void;
}

export function Busy({ label, progress, onStop }: BusyProps): JSX.Element {
  return (
    <div class="busy">
      <Icon name="loading" spin />
      <span>
        <span role="status">{label}</span> {progress}
      </span>
      {onStop && (
        <Button kind="link" onClick={onStop}>
          Stop
        </Button>
      )}
    </div>
  );
}

interface NoticeProps {
  kind: 'info' | 'warning' | 'error';
  children: ComponentChildren;
}

export function Notice({ kind, children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${kind}`} role={kind === 'error' ? 'alert' : 'note'}>
      <Icon name={kind} />
      <div>{children}</div>
    </div>
  );
}
