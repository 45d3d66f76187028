import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';
import { noteLoad, type WebviewHolder } from './first-loads';

export interface WebviewPage<ToPage, FromPage> {
  post(message: ToPage): void;
  onMessage: vscode.Event<FromPage>;
}

/**
 * Loads `src/webview/NAME/main.tsx` into a webview, with `media/styles/base.css` and `NAME.css`.
 * The page holds no user text: all of that arrives in messages. A page says when it is listening,
 * because VS Code loads it again whenever it comes back into view.
 */
export function loadPage<ToPage, FromPage>(
  holder: WebviewHolder,
  extensionUri: vscode.Uri,
  name: string,
  extraStyles: string[] = [],
): WebviewPage<ToPage, FromPage> {
  const { webview } = holder;
  const local = (path: string): vscode.Uri => vscode.Uri.joinPath(extensionUri, path);
  const url = (path: string): string => webview.asWebviewUri(local(path)).toString();
  const nonce = randomBytes(16).toString('base64');
  const source = webview.cspSource;
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}' 'wasm-unsafe-eval'`,
    'worker-src blob:',
    `connect-src ${source}`,
    `style-src ${source}`,
    `img-src ${source} blob: data:`,
    `font-src ${source} data:`,
  ].join('; ');
  const styles = [
    'dist/codicons/codicon.css',
    ...extraStyles,
    'media/styles/base.css',
    `media/styles/${name}.css`,
  ];

  webview.options = { enableScripts: true, localResourceRoots: [local('dist'), local('media')] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Clauselight</title>
    ${styles.map((path) => `<link rel="stylesheet" href="${url(path)}">`).join('\n    ')}
  </head>
  <body data-page="${name}" data-dist="${url('dist')}">
    <script type="module" nonce="${nonce}" src="${url(`dist/webview/${name}.js`)}"></script>
  </body>
</html>`;
  noteLoad(name, holder);

  return {
    post: (message) => void webview.postMessage(message).then(undefined, () => undefined),
    onMessage: webview.onDidReceiveMessage as vscode.Event<FromPage>,
  };
}
