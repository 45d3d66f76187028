import { isAbsolute, relative, resolve, sep } from 'node:path';

/** `path` from `folder`, with forward slashes, so that a stored path holds on any system. */
export function portablePath(folder: string, path: string): string {
  return relative(resolve(folder), resolve(path)).split(sep).join('/');
}

export function isInside(folder: string, path: string): boolean {
  const way = portablePath(folder, path);
  return way.split('/')[0] !== '..' && !isAbsolute(way);
}

const SLUG_LENGTH = 40;

/** A hint of `text` for a file's name, safe on every system. It is not unique. */
export function slug(text: string): string {
  const words = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (words.match(/[a-z0-9]+/g) ?? ['untitled']).join('-').slice(0, SLUG_LENGTH);
}
