import { useEffect } from 'preact/hooks';

/**
 * A webview forgets its focused element whenever a prompt or another tab takes the keyboard. This
 * puts the focus back, or on the element that `home` selects.
 */
export function useFocusMemory(home: string): void {
  useEffect(() => {
    let last: HTMLElement | undefined;
    const remember = ({ target }: FocusEvent): void => {
      if (target instanceof HTMLElement) last = target;
    };
    const restore = (): void => {
      if (!isFocusAdrift()) return;
      const element = last?.isConnected ? last : document.querySelector<HTMLElement>(home);
      element?.focus({ preventScroll: true });
    };
    addEventListener('focusin', remember);
    addEventListener('focus', restore);
    restore();
    return () => {
      removeEventListener('focusin', remember);
      removeEventListener('focus', restore);
    };
  }, [home]);
}

/** Whether the page has the keyboard, and nothing on it does. */
export function isFocusAdrift(): boolean {
  return document.hasFocus() && document.activeElement === document.body;
}
