import { execFileSync, spawn } from 'node:child_process';
import { join } from 'node:path';

/** With no gallery it makes no requests of its own. The other two would hand over to an open window. */
const environment = (extra) => ({
  ...process.env,
  EXTENSIONS_GALLERY: '{}',
  VSCODE_IPC_HOOK_CLI: undefined,
  CODE_SERVER_PARENT_PID: undefined,
  ...extra,
});

const folderFlags = ({ profile, extensions }) => [
  ...['--config', join(profile, 'config.yaml')],
  ...['--user-data-dir', profile],
  ...['--extensions-dir', extensions],
];

export function installExtension(codeServer, folders, vsix) {
  const args = [...folderFlags(folders), '--install-extension', vsix, '--force'];
  execFileSync(codeServer, args, { env: environment(), stdio: 'pipe' });
}

/** Serves VS Code on loopback, and gives its address and a function that ends it. */
export function serve(codeServer, folders, { flags = [], env = {} } = {}) {
  const args = [
    ...folderFlags(folders),
    ...['--bind-addr', '127.0.0.1:0'],
    '--disable-telemetry',
    '--disable-update-check',
    '--disable-getting-started-override',
    '--disable-proxy',
    '--ignore-last-opened',
    ...flags,
  ];
  const server = spawn(codeServer, args, {
    env: environment(env),
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const stop = () => {
    process.off('exit', stop);
    try {
      process.kill(-server.pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  };
  process.on('exit', stop);

  return new Promise((resolve, reject) => {
    let log = '';
    const read = (chunk) => {
      log += chunk;
      const url = /HTTP server listening on (http:\/\/[\d.:]+)\//.exec(log)?.[1];
      if (url) resolve({ url, stop });
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('error', reject);
    server.on('exit', () => reject(new Error(`code-server did not start:\n${log}`)));
  });
}
