import * as vscode from 'vscode';
import { count } from '../../runtime/wording';
import type { Comparison } from '../../service/compare';
import { showError } from '../command';
import { fileNameOf, isSameFile } from '../locations';
import { loadPickedPack } from '../panel/pick-pack';
import { Tree } from '../tree';
import type { Viewer, Workbench } from '../workbench';
import { rowsOf, type DifferenceRow } from './rows';

const VIEW = 'clauselight.differences';
const LAYER = 'differences';

export interface ComparedDrafts {
  old: vscode.Uri;
  next: vscode.Uri;
  /** The pack whose verdicts are compared too. */
  pack?: string;
}

/** The differences between two drafts, which stand side by side with their changed words lit. */
export class DifferencesView implements vscode.Disposable {
  drafts: ComparedDrafts | undefined;
  private rows: DifferenceRow[] = [];
  private lit: Viewer[] = [];
  private readonly tree = new Tree<DifferenceRow>(VIEW, {
    getChildren: (row) => row?.children ?? this.rows,
    getTreeItem: (row) => row,
    open: (row) => this.light(row),
  });
  private readonly listener: vscode.Disposable;

  constructor(private readonly workbench: Workbench) {
    this.listener = workbench.documents.onDidChange((uri) => {
      const { drafts } = this;
      if (drafts && [drafts.old, drafts.next].some((draft) => isSameFile(uri, draft))) {
        this.update({ ...drafts }).catch(showError);
      }
    });
  }

  /** The list shows its progress, and has the keyboard again once the drafts have opened. */
  async show(drafts: ComparedDrafts): Promise<void> {
    await Promise.all([this.update(drafts), this.tree.focus()]);
    if (this.drafts === drafts) await this.tree.focus();
  }

  private async update(drafts: ComparedDrafts): Promise<void> {
    this.reset(drafts);
    this.tree.view.description = `${fileNameOf(drafts.old)} → ${fileNameOf(drafts.next)}`;
    try {
      const comparison = await vscode.window.withProgress({ location: { viewId: VIEW } }, () =>
        this.compare(drafts),
      );
      if (this.drafts !== drafts) return;
      this.rows = rowsOf(comparison);
      this.tree.view.message = summaryOf(comparison, drafts);
      this.tree.refresh();
    } catch (error) {
      if (this.drafts === drafts) this.reset(undefined);
      throw error;
    }
    await this.light(this.rows[0]?.children[0]);
  }

  /** Clears the list and the pages, ready for other drafts or for none. */
  reset(drafts: ComparedDrafts | undefined): void {
    for (const viewer of this.lit) viewer.setMarks(LAYER, []);
    [this.drafts, this.rows, this.lit] = [drafts, [], []];
    this.tree.view.message = 'Comparing…';
    this.tree.refresh();
    void vscode.commands.executeCommand('setContext', 'clauselight.comparing', !!drafts);
  }

  dispose(): void {
    for (const each of [this.listener, this.tree]) each.dispose();
  }

  private async compare({ old, next, pack }: ComparedDrafts): Promise<Comparison> {
    const { documents, service } = this.workbench;
    const [first, second] = [await documents.familyOf(old), await documents.familyOf(next)];
    const rules = pack === undefined ? [] : (await loadPickedPack(service, pack)).rules;
    return service.compare({
      old: first.files[0],
      next: second.files[0],
      rules,
      vocabulary: first.vocabulary,
    });
  }

  private async light(chosen: DifferenceRow | undefined): Promise<void> {
    const { drafts } = this;
    if (!drafts) return;
    const { One, Two } = vscode.ViewColumn;
    const options = { preserveFocus: true, preview: false };
    const viewers = [
      await this.workbench.viewers.show(drafts.old, { ...options, viewColumn: One, notIn: Two }),
      await this.workbench.viewers.show(drafts.next, { ...options, viewColumn: Two, notIn: One }),
    ];
    if (this.drafts !== drafts) return;
    this.lit = viewers;
    const shown = this.rows
      .flatMap(({ children }) => children)
      .filter((row) => row.isAlwaysLit || row === chosen);
    viewers.forEach((viewer, side) => {
      viewer.setMarks(
        LAYER,
        shown.flatMap(({ marks }) => marks[side] ?? []),
      );
      const first = chosen?.marks[side]?.[0];
      if (first) viewer.reveal(LAYER, first.id);
    });
  }
}

function summaryOf({ files, differences, verdicts }: Comparison, { pack }: ComparedDrafts): string {
  return [
    differences.length === 0
      ? 'No word differs in what was read.'
      : `${count(differences.length, 'difference')}.`,
    pack !== undefined && verdicts.length === 0 && 'No verdict changed.',
    ...files.map(
      ({ name, reading, unread }) =>
        unread.length > 0 && `${name} was not compared in full. ${reading}`,
    ),
  ]
    .filter(Boolean)
    .join(' ');
}
