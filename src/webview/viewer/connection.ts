import { useLayoutEffect, useRef } from 'preact/hooks';
import type { FromViewer, ViewerPosition, ToViewer } from '../../vscode/viewer/messages';
import { connectToHost } from '../host';

export const host = connectToHost<ToViewer, FromViewer, ViewerPosition>();

/** Listens to the extension for as long as the component is shown. */
export function useMessages(receive: (message: ToViewer) => void): void {
  const latest = useRef(receive);
  latest.current = receive;
  useLayoutEffect(() => host.listen((message) => latest.current(message)), []);
}
