import type { CellView, ColumnView, RowView } from '../../vscode/grid/messages';

const isSignedOff = ({ signOff }: CellView): boolean =>
  signOff !== undefined && signOff.state !== 'stale';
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

export function filterRows(rows: RowView[], columns: ColumnView[], filter: Filter): RowView[] {
  const words = filter.text.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0 && filter.kind === 'all') return rows;
  const only = columns.findIndex(({ id }) => id === filter.columnId);
  const matches = (name: string, cell: CellView | undefined): boolean => {
    const isOfKind = cell ? KINDS[filter.kind].test(cell) : filter.kind === 'all';
    const text = [name, cell?.headline, cell?.support].join(' ').toLowerCase();
    return isOfKind && words.every((word) => text.includes(word));
  };
  return rows.filter(({ name, cells }) =>
    (only < 0 ? [undefined, ...cells] : [cells[only]]).some((cell) => matches(name, cell)),
  );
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
