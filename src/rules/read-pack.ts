import { basename, dirname, relative } from 'node:path';
import { isFolder, listFiles, readText } from '../input/files';
import { LIMITS } from '../input/limits';
import type { Parsed, Problem } from '../input/problem';
import { parseYaml } from '../input/yaml';
import { fileError } from '../runtime/errors';
import { findPackFile, isPackFile, YAML_FILE } from './files';
import { parseRule, type Rule } from './rule';
import { packSchema, type PackScope } from './schema';
import { describeScope, withReach } from './scope';

export interface Pack {
  /** Its folder's name. */
  name: string;
  title: string;
  description: string;
  /** The party whose playbook this is. Empty where it does not say. */
  actsFor: string;
  folder: string;
  /** Where it applies, in one line to show with its verdicts. Empty where it does not say. */
  scope: string;
  appliesTo: PackScope;
  rules: Rule[];
  /** Broken files. Their neighbours are in `rules` all the same. */
  problems: (Problem & { file: string })[];
}

/** The rules below a folder, or one rule file with the description of the pack that it is in. */
export async function readPack(path: string): Promise<Pack> {
  const isWhole = isPackFile(path) || (await isFolder(path));
  const folder = (await isFolder(path)) ? path : dirname(path);
  const problems: Pack['problems'] = [];
  const packFile = await findPackFile(folder);
  const about = packFile
    ? (await parseFile(packFile, (text) => parseYaml(text, packSchema), problems))?.value
    : undefined;
  const files = isWhole ? await listFiles(folder, YAML_FILE) : [path];

  const rules = new Map<string, Rule>();
  for (const file of files.filter((name) => !isPackFile(name))) {
    const parsed = await parseFile(file, (text) => parseRule(file, text), problems);
    if (!parsed?.value) continue;
    const twin = rules.get(parsed.value.id);
    if (twin) {
      const message = `The id "${twin.id}" is already used by ${relative(folder, twin.file)}.`;
      problems.push({ file, ...parsed.placeOf(['id']), message });
    } else {
      rules.set(parsed.value.id, parsed.value);
    }
  }
  const appliesTo = about?.applies_to ?? {};
  return {
    name: basename(folder),
    title: about?.title ?? basename(folder),
    description: about?.description ?? '',
    actsFor: about?.acts_for ?? '',
    folder,
    scope: describeScope(appliesTo),
    appliesTo,
    rules: [...rules.values()].map((rule) =>
      withReach(rule, about?.does_not_govern ?? [], appliesTo),
    ),
    problems,
  };
}

/** Adds what is wrong with the file to `problems`. */
async function parseFile<T>(
  file: string,
  parse: (text: string) => Parsed<T>,
  problems: Pack['problems'],
): Promise<Parsed<T> | undefined> {
  try {
    const parsed = parse(await readText(file, LIMITS.yamlBytes));
    problems.push(...parsed.problems.map((problem) => ({ ...problem, file })));
    return parsed;
  } catch (error) {
    const message = `This file cannot be read: ${fileError(file, error).problem}`;
    problems.push({ file, line: 1, column: 1, length: 1, message });
    return undefined;
  }
}
