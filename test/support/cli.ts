import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT, scratchFolder } from './files';

/** Starts the built command line. `finished` gives its exit status and output. */
export function startCli(args, { env = {}, cwd = scratchFolder() } = {}) {
  const child = spawn(process.execPath, [join(ROOT, 'dist/cli.js'), ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (chunk) => (output.stdout += chunk));
  child.stderr.setEncoding('utf8').on('data', (chunk) => (output.stderr += chunk));
  const finished = once(child, 'close').then(([status]) => ({ status, ...output }));
  return { child, output, finished };
}

export const runCli = (args, options) => startCli(args, options).finished;

export async function runCliJson(args, options) {
  const result = await runCli([...args, '--json'], options);
  return { ...result, json: result.stdout.trim() ? JSON.parse(result.stdout) : undefined };
}
