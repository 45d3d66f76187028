import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');

/** The full path of the first of `names` that is on the PATH. */
export function findProgram(...names) {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((end) => join(folder, name + end))))
    .find((path) => existsSync(path));
}

/** Runs a program in the project's root, with its output shown. Returns whether it succeeded. */
export function run(program, args, options = {}) {
  // Windows starts a .cmd file only through its shell.
  const shell = program.endsWith('.cmd');
  const quote = (word) => (shell ? `"${word}"` : word);
  const settings = { cwd: ROOT, stdio: 'inherit', shell, ...options };
  return spawnSync(quote(program), args.map(quote), settings).status === 0;
}

export const runNode = (script, args = [], options = {}) =>
  run(process.execPath, [join(ROOT, script), ...args], options);
