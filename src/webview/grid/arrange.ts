import type { CellView, ColumnView, RowView } from '../../vscode/grid/messages';

const isSignedOff = ({ signOff }: CellView): boolean =>
  signOff?.state === 'confirmed' || signOff?.state === 'overridden';
const isUnfinished = ({ outcome }: CellView): boolean =>
  outcome === 'not-run' || outcome === 'error';

export const KINDS = {
  all: { label: 'All results', test: () => true },
  fail: { label: 'Fail', test: ({ outcome }) => outcome === 'fail' },
  unclear: { label: 'Unclear', test: ({ outcome }) => outcome === 'unclear' },
  pass: { label: 'Pass', test: ({ outcome }) => outcome === 'pass' },
  unanswered: {
    label: 'No answer',
    test: ({ outcome }) => ['passages', 'absent', 'unverified'].includes(outcome),
  },
  unsigned: { label: 'To sign off', test: (cell) => !isSignedOff(cell) && !isUnfinished(cell) },
  signed: { label: 'Signed off', test: isSignedOff },
  stale: { label: 'Stale sign-off', test: ({ signOff }) => signOff?.state === 'stale' },
  commented: { label: 'With a comment', test: ({ hasComments = false }) => hasComments },
  unfinished: { label: 'Error or not run', test: isUnfinished },
} satisfies Record<string, { label: string; test: (cell: CellView) => boolean }>;

export interface Filter {
  text: string;
  kind: keyof typeof KINDS;
  /** The one column that the filter looks at. Empty for all. */
  columnId: string;
}

export const NO_FILTER: Filter = { text: '', kind: 'all', columnId: '' };

export interface Sort {
  /** Without one, rows go by the document's name. */
  columnId: string | undefined;
  descending: boolean;
}

export const BY_NAME: Sort = { columnId: undefined, descending: false };

const WAITING: CellView = {
  outcome: 'not-run',
  headline: 'Waiting…',
  support: '',
  hasWarnings: false,
  quotes: [],
};

/** While results are on their way, a cell without one is not "not run", nor its sign-off stale. */
export function markWaiting(rows: RowView[]): RowView[] {
  const isWaiting = ({ outcome }: CellView): boolean => outcome === 'not-run';
  return rows.map((row) =>
    row.cells.some(isWaiting)
      ? { ...row, cells: row.cells.map((cell) => (isWaiting(cell) ? WAITING : cell)) }
      : row,
  );
}

export function filterRows(rows: RowView[], columns: ColumnView[], filter: Filter): RowView[] {
  const words = filter.text.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0 && filter.kind === 'all') return rows;
  const only = columns.findIndex(({ id }) => id === filter.columnId);
  const { test } = KINDS[filter.kind];
  return rows.filter(({ files, cells }) => {
    const names = files.map(({ name }) => name.toLowerCase()).join(' ');
    const unmet = words.filter((word) => !names.includes(word));
    const matches = (cell: CellView): boolean =>
      test(cell) && unmet.every((word) => searchText(cell).includes(word));
    return (only < 0 ? cells : cells.slice(only, only + 1)).some(matches);
  });
}

/** Kept, as every key that is typed into the filter goes through every cell. */
const searchTexts = new WeakMap<CellView, string>();

function searchText(cell: CellView): string {
  let text = searchTexts.get(cell);
  if (text === undefined) {
    text = `${cell.headline} ${cell.support} ${cell.notes ?? ''}`.toLowerCase();
    searchTexts.set(cell, text);
  }
  return text;
}

/** What needs a reader's eye comes first. */
const OUTCOME_ORDER: CellView['outcome'][] = [
  'fail',
  'unclear',
  'pass',
  'supported',
  'passages',
  'unverified',
  'absent',
  'error',
  'not-run',
];

const collator = new Intl.Collator('en', { numeric: true });

/** The host gives rows in order of name, and rows that tie stay so. */
export function sortRows(rows: RowView[], columns: ColumnView[], sort: Sort): RowView[] {
  const at = columns.findIndex(({ id }) => id === sort.columnId);
  if (at < 0) return sort.descending ? rows.toReversed() : rows;
  const direction = sort.descending ? -1 : 1;
  const isQuestion = columns[at]?.kind === 'question';
  return rows.toSorted(({ cells: first }, { cells: second }) => {
    const [a, b] = [first[at], second[at]];
    if (!a || !b) return 0;
    // Cells with nothing to compare stay at the bottom, whichever the direction.
    const byOutcome = OUTCOME_ORDER.indexOf(a.outcome) - OUTCOME_ORDER.indexOf(b.outcome);
    const isFixed = isQuestion || isUnfinished(a) || isUnfinished(b);
    return (isFixed ? byOutcome : direction * byOutcome) || compareValues(a, b, direction);
  });
}

function compareValues(a: CellView, b: CellView, direction: number): number {
  if (a.sortValue !== undefined && b.sortValue !== undefined) {
    return direction * (a.sortValue - b.sortValue);
  }
  const figuresFirst = Number(a.sortValue === undefined) - Number(b.sortValue === undefined);
  return figuresFirst || direction * collator.compare(a.headline, b.headline);
}
