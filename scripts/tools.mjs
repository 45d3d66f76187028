// Finds, or else installs, the editor and the browser. Each gives `{path}` or `{missing: why}`.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram, run } from './programs.mjs';

const CODE_SERVER = 'code-server=4.114';

/** Outside the checkout, because code-server cannot run from a path with a space in it. */
export const TOOLS_FOLDER =
  process.env.CLAUSELIGHT_TOOLS ?? join(homedir(), '.cache', 'clauselight-tools');

export function ensureCodeServer() {
  const prefix = join(TOOLS_FOLDER, 'code-server');
  const installed = join(prefix, 'bin', 'code-server');
  const path = existsSync(installed) ? installed : findProgram('code-server');
  if (path) return { path };
  if (process.platform === 'win32') return { missing: 'code-server does not run on Windows' };

  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (!conda)
    return { missing: 'there is no code-server, and no micromamba or conda to install it' };
  console.error(`Installing code-server in ${prefix}…`);
  const channel = ['--override-channels', '-c', 'conda-forge'];
  return run(conda, ['create', '-y', '-q', '-p', prefix, ...channel, CODE_SERVER])
    ? { path: installed }
    : { missing: 'code-server could not be installed from conda-forge' };
}

export function ensureChromium() {
  const find = () =>
    process.env.CLAUSELIGHT_BROWSER ??
    findProgram('chromium', 'chromium-browser', 'google-chrome') ??
    ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'].find(existsSync);
  const apt = findProgram('apt-get');
  if (!find() && apt && process.getuid?.() === 0) {
    console.error('Installing Chromium…');
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run(apt, ['update', '-qq'], { env });
    run(apt, ['install', '-y', '-qq', 'chromium', 'fonts-liberation'], { env });
  }
  const path = find();
  return path
    ? { path }
    : { missing: 'there is no Chromium: install it, or set CLAUSELIGHT_BROWSER' };
}

export function hasDisplay() {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}
