import type { ComponentChildren, JSX } from 'preact';
import { IconButton } from './button';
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

export function Busy({ label, onStop }: { label: string; onStop?: () => void }): JSX.Element {
  return (
    <div class="busy">
      <Icon name="loading" spin />
      <span role="status">{label}</span>
      {onStop && <IconButton icon="debug-stop" label="Stop" onClick={onStop} />}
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
