import { parse, resolve } from 'node:path';
import * as z from 'zod';
import { listFiles } from '../input/files';
import { LIMITS } from '../input/limits';
import { suggest } from '../input/schema-problems';
import { readYaml } from '../input/yaml';
import { codeOf, InputError } from '../runtime/errors';
import { installedPath } from '../runtime/installation';

/** YAML reads a bare `id: 1` or `title: 2024` as a number. */
const words = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1),
);

const questionSchema = z.strictObject({
  id: words,
  title: words.optional(),
  question: words.refine(
    (question) => question.length <= LIMITS.questionCharacters,
    `is longer than ${LIMITS.questionCharacters} characters.`,
  ),
});

const setSchema = z.strictObject({
  title: words,
  questions: z
    .array(questionSchema)
    .min(1)
    .superRefine((questions, context) => {
      const seen = new Set<string>();
      for (const [at, { id }] of questions.entries()) {
        if (seen.has(id)) context.addIssue({ code: 'custom', path: [at, 'id'], message: REPEATED });
        seen.add(id);
      }
    }),
});

const REPEATED = 'is the same as that of an earlier question.';

export type QuestionSet = z.infer<typeof setSchema> & { name: string; file: string };

function bundledFiles(): Promise<string[]> {
  return listFiles(installedPath('media', 'questions'), /\.yaml$/);
}

async function readSet(file: string): Promise<QuestionSet> {
  return { ...(await readYaml(file, setSchema)), name: parse(file).name, file };
}

export async function bundledQuestionSets(): Promise<QuestionSet[]> {
  return Promise.all((await bundledFiles()).map(readSet));
}

/** `reference` is the name of a bundled set, or the path of a file from `workspace`. */
export async function loadQuestionSet(reference: string, workspace: string): Promise<QuestionSet> {
  const bundled = await bundledFiles();
  const file = bundled.find((path) => parse(path).name === reference.toLowerCase());
  try {
    return await readSet(file ?? resolve(workspace, reference));
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    const names = bundled.map((path) => parse(path).name);
    const hint = suggest(reference, names) || ` The bundled sets are: ${names.join(', ')}.`;
    throw new InputError(reference, `there is no such set of questions.${hint}`, 'ENOENT');
  }
}
