import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const extensions = process.env.CLAUSELIGHT_TEST_EXTENSIONS;
const root = join(
  extensions,
  readdirSync(extensions).find((name) => name.startsWith('clauselight.')),
);
const read = (path) => readFileSync(join(root, path), 'utf8');
const { version, contributes } = JSON.parse(read('package.json'));
const manual = readdirSync(join(root, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const steps = contributes.walkthroughs.flatMap((walkthrough) => walkthrough.steps);

const prose = (path) => read(path).replace(/```[^]*?```|`[^`\n]*`/g, '');
const linksIn = (path) =>
  Array.from(prose(path).matchAll(/\]\((?!https?:)([^)\s]+)\)/g), ([, target]) => target);
const anchorsIn = (path) =>
  Array.from(read(path).matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}\s_-]/gu, '')
      .replace(/\s/g, '-'),
  );

test('every link and picture in the installed manual leads somewhere', () => {
  const links = manual.flatMap((page) => linksIn(page).map((link) => ({ page, link })));
  const dead = links.filter(({ page, link }) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(root, target)) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(20);
  expect(dead).toEqual([]);
});

test.each(['readme.md', 'changelog.md'])("the extension's page has no dead link in %s", (page) => {
  expect(linksIn(page)).toEqual([]);
});

test('the changelog and the install command name this version', () => {
  expect(/^## (\S+)/m.exec(read('changelog.md'))[1]).toBe(version);
  expect(read('docs/command-line.md')).toContain(`clauselight-${version}.tgz`);
});

test('the help names only commands that exist', () => {
  const pages = ['readme.md', ...manual, ...steps.map(({ media }) => media.markdown)];
  const plain = (title) => title.replace(/\s+/g, ' ').replace('’', "'").replace(/…$/, '');
  const named = pages.flatMap((page) =>
    Array.from(read(page).matchAll(/\*\*Clauselight:\s([^*]+)\*\*/g), ([, title]) => plain(title)),
  );
  const linked = steps.flatMap(({ description }) => description.match(/clauselight\.\w+/g));
  const known = contributes.commands.flatMap(({ command, title }) => [command, plain(title)]);
  expect([...named, ...linked].filter((name) => !known.includes(name))).toEqual([]);
});
