import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const PACKAGE_FOLDER = /node_modules\/((?:@[^/]+\/)?[^/]+)(?!.*node_modules)/;

/** The licence of every package that the bundles hold or that assets were copied from. */
export async function renderNotices(bundles, copiedPackages) {
  const bundledFolders = bundles
    .flatMap(({ metafile }) => Object.keys(metafile.inputs))
    .map((file) => PACKAGE_FOLDER.exec(file))
    .filter(Boolean)
    .map((match) =>
      match.input.slice(0, match.index + match[0].length).replace(/^\(disabled\):/, ''),
    );
  const folders = [...bundledFolders, ...copiedPackages.map((name) => join('node_modules', name))];
  const notices = new Set(await Promise.all([...new Set(folders)].map(renderNotice)));
  return ['Clauselight includes the following software.', ...[...notices].sort()].join(
    `\n\n${'='.repeat(80)}\n\n`,
  );
}

async function renderNotice(folder) {
  const { name, version, license } = JSON.parse(
    await readFile(join(folder, 'package.json'), 'utf8'),
  );
  const files = (await readdir(folder)).filter((file) =>
    /^(licen[sc]e|notice|copying|copyright)/i.test(file),
  );
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  return [`${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n').trim();
}
