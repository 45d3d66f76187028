import type { JSX } from 'preact';

/** A codicon. It is decoration: the words beside it, or a label, carry the meaning. */
export function Icon({ name, spin = false }: { name: string; spin?: boolean }): JSX.Element {
  return <span class={`codicon codicon-${name}${spin ? ' spin' : ''}`} aria-hidden="true" />;
}
