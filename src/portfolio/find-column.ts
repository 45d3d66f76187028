import { basename } from 'node:path';
import { suggest } from '../input/schema-problems';
import { InputError } from '../runtime/errors';
import { loadColumns, type Column } from './columns';
import { readPlan, reviewsHolding, type Plan, type Review } from './review';

/** The column that `name` means, in the nearest review that holds `path` and has one. */
export async function findColumn(
  workspace: string,
  path: string,
  name: string,
): Promise<{ column: Column; plan: Plan; review: Review }> {
  const known: string[] = [];
  for (const review of await reviewsHolding(workspace, path)) {
    const plan = await readPlan(review);
    const { columns } = await loadColumns(plan, workspace);
    const [column, ...others] = columns.filter((each) =>
      namesOf(each).includes(name.toLowerCase()),
    );
    if (column && others.length === 0) return { column, plan, review };
    if (column) {
      const ids = [column, ...others].map(({ topic }) => topic.id);
      throw new InputError(name, `that could be ${ids.join(' or ')}. Give one in full.`);
    }
    known.push(...columns.map(({ topic }) => basename(topic.id)));
  }
  if (known.length === 0)
    throw new InputError(path, 'it is in no review. Review its folder first.');
  const hint = suggest(name, known) || ` The columns are: ${known.join(', ')}.`;
  throw new InputError(name, `the review has no such column.${hint}`);
}

function namesOf({ topic, title }: Column): string[] {
  return [topic.id, basename(topic.id), title, topic.text].map((name) => name.toLowerCase());
}
