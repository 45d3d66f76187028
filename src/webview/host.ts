interface VsCodeApi {
  postMessage(message: unknown): void;
  getState(): unknown;
  setState(state: unknown): void;
}

declare function acquireVsCodeApi(): VsCodeApi;

export interface Host<ToPage, FromPage, State> {
  post(message: FromPage): void;
  /** Returns a function that stops listening. */
  listen(receive: (message: ToPage) => void): () => void;
  /** Kept by VS Code while the page is hidden, and across window reloads. */
  savedState(): State | undefined;
  saveState(state: State): void;
}

/** The typed line to the extension. A page calls it once. */
export function connectToHost<ToPage, FromPage, State = never>(): Host<ToPage, FromPage, State> {
  const api = acquireVsCodeApi();
  return {
    post: (message) => api.postMessage(message),
    listen(receive) {
      const onMessage = (event: MessageEvent<ToPage>): void => {
        if (event.origin === window.origin) receive(event.data);
      };
      window.addEventListener('message', onMessage);
      return () => window.removeEventListener('message', onMessage);
    },
    savedState: () => api.getState() as State | undefined,
    saveState: (state) => api.setState(state),
  };
}
