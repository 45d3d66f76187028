import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/files';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const pagesIn = (folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));
const PAGES = ['.', 'docs', 'media', 'media/walkthrough'].flatMap(pagesIn);
const { contributes } = JSON.parse(read('package.json'));

const found = (text, pattern) => Array.from(text.matchAll(pattern), ([, match]) => match);
const anchorsOf = (page) =>
  found(read(page), /^#+ (.+)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('%s has no dead link, and names only commands that exist', (page) => {
  const isAlive = (link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
  };
  expect(found(read(page), /\]\((?!https:)([^)]+)\)/g).filter((link) => !isAlive(link))).toEqual(
    [],
  );

  const plain = (title) => title.replace(/\s+/g, ' ').replace('’', "'").replace('…', '');
  const titles = contributes.commands.map(({ title }) => plain(title));
  const named = found(read(page), /\*\*Clauselight:\s+([^*]+)\*\*/g).map(plain);
  expect(named.filter((title) => !titles.includes(title))).toEqual([]);
});

test('the manual lists every setting', () => {
  const settings = [contributes.configuration]
    .flat()
    .flatMap((each) => Object.keys(each.properties));
  const listed = found(read('docs/command-line.md'), /^\| `(clauselight\.[\w.]+)`/gm);
  expect(listed.sort()).toEqual(settings.sort());
});
