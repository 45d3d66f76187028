import { describeProblem } from '../input/problem';
import { ignoringScope, loadPack, type Pack } from '../rules/pack';
import type { Rule } from '../rules/rule';
import { InputError } from '../runtime/errors';
import { loadQuestionSet } from './question-set';
import type { Plan } from './review';
import { questionTopic, ruleTopic, type ResultTopic } from './topic';

/** The pack or the set of questions that a column comes from. */
export interface ColumnSource {
  /** As the plan has it. */
  reference: string;
  title: string;
  /** Where a pack applies. Empty for a set. */
  scope: string;
  /** The pack's folder, or the set's file. */
  path: string;
}

/** A rule or a question, across the top of the grid. Plain data. */
export interface Column {
  title: string;
  topic: ResultTopic;
  rule?: Rule;
  /** Missing for a question that was typed in. */
  source?: ColumnSource;
}

export interface Columns {
  columns: Column[];
  /** The packs of the rules, which warn of a document outside their scope. */
  packs: Pack[];
  /** Each means that a column which the plan asks for is missing. */
  problems: string[];
}

/** A broken rule, pack or set is a problem, and its neighbours load all the same. */
export async function loadColumns(plan: Plan, workspace: string): Promise<Columns> {
  const loading = [
    ...plan.rules.map((reference) => packColumns(reference, workspace, plan)),
    ...plan.questionSets.map((reference) => setColumns(reference, workspace)),
  ];
  const groups = await Promise.all(loading.map((group) => group.catch(asProblem)));
  const typed = plan.questions.map(({ id, question }) => {
    const topic = questionTopic(question, id);
    return { title: topic.text, topic };
  });
  const problems = groups.flatMap((group) => group.problems);
  const columns = new Map<string, Column>();
  for (const column of [...groups.flatMap((group) => group.columns), ...typed]) {
    const { id, hash } = column.topic;
    const earlier = columns.get(id);
    if (earlier && earlier.topic.hash !== hash) {
      problems.push(`Two different columns are called ${id}. Rename one pack or set.`);
    }
    if (!earlier && !plan.removed.includes(id)) columns.set(id, column);
  }
  return {
    columns: withDistinctTitles([...columns.values()]),
    packs: groups.flatMap(({ packs }) => packs),
    problems,
  };
}

/** Two packs may each have a "Deposit". A title then names its pack, or failing that its id. */
function withDistinctTitles(columns: Column[]): Column[] {
  const qualify = (all: Column[], qualifier: (column: Column) => string | undefined): Column[] => {
    const byTitle = Map.groupBy(all, ({ title }) => title.toLowerCase());
    return all.map((column) => {
      const namesakes = byTitle.get(column.title.toLowerCase()) ?? [];
      const words = new Set(namesakes.map(qualifier)).size > 1 && qualifier(column);
      return words ? { ...column, title: `${column.title} (${words})` } : column;
    });
  };
  return qualify(
    qualify(columns, ({ source }) => source?.title),
    ({ topic }) => topic.id,
  );
}

function asProblem(error: unknown): Columns {
  if (error instanceof InputError) return { columns: [], packs: [], problems: [error.message] };
  throw error;
}

async function packColumns(reference: string, workspace: string, plan: Plan): Promise<Columns> {
  const pack = await loadPack(reference, workspace);
  const { title, scope, folder, problems } = pack;
  const rules = plan.ignoreScope ? pack.rules.map(ignoringScope) : pack.rules;
  const source = { reference, title, scope, path: folder };
  return {
    columns: rules.map((rule) => ({ title: rule.title, topic: ruleTopic(rule), rule, source })),
    packs: [pack],
    problems: problems.map((problem) => describeProblem(problem.file, problem)),
  };
}

async function setColumns(reference: string, workspace: string): Promise<Columns> {
  const set = await loadQuestionSet(reference, workspace);
  const source = { reference, title: set.title, scope: '', path: set.file };
  const columns = set.questions.map(({ id, title, question }) => ({
    title: title ?? question,
    topic: questionTopic(question, `${set.name}/${id}`),
    source,
  }));
  return { columns, packs: [], problems: [] };
}

/** Each pack's title and where it applies, once. */
export function scopesOf(columns: Column[]): string[] {
  const lines = columns.flatMap(({ source }) =>
    source?.scope ? `${source.title}: ${source.scope}` : [],
  );
  return [...new Set(lines)];
}
