import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './icon';

interface ButtonProps {
  kind?: 'primary' | 'secondary' | 'link';
  icon?: string;
  title?: string;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({ kind = 'secondary', icon, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${kind}`} {...rest}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps {
  icon: string;
  /** For its tooltip and for screen readers. */
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" title={label} aria-label={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
