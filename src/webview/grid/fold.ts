import type { CellPlace, CellView, RowView } from '../../vscode/grid/messages';

/** Parts a lease's name from that of a file under it. No file's name has it. */
const UNDER = '\0';

/** A row, or a line under an unfolded row for one of its later files. */
export interface GridLine extends RowView {
  file?: { name: string; title: string };
}

const BLANK: CellView = {
  outcome: 'supported',
  headline: '',
  support: '',
  hasWarnings: false,
  quotes: [],
};

/** A later file's line shows which results are quoted from it. */
export function withUnfolded(rows: RowView[], unfolded: string[]): GridLine[] {
  return rows.flatMap((row): GridLine[] => {
    if (!unfolded.includes(row.name)) return [row];
    const lines = row.files.slice(1).map((file) => ({
      ...row,
      name: row.name + UNDER + file.name,
      file,
      cells: row.cells.map(({ quotes }) => ({
        ...BLANK,
        support: quotes.find((quote) => quote.file === file.name)?.place ?? '',
      })),
    }));
    return [row, ...lines];
  });
}

/** The cell that a line's cell stands for, and the line's own file. */
export function placeOf(line: string, columnId: string | undefined): CellPlace & { file?: string } {
  const [name = '', file] = line.split(UNDER);
  return { name, columnId, file };
}

export function toggled(unfolded: string[], name: string): string[] {
  return unfolded.includes(name) ? unfolded.filter((each) => each !== name) : [...unfolded, name];
}
