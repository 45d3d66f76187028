import * as vscode from 'vscode';
import { KIND_LABELS } from '../../privacy/labels';
import { count, listPages, shorten } from '../../runtime/wording';
import { fileNameOf } from '../locations';
import { Tree } from '../tree';
import { LAYER, marksOf, tick, type ChecklistEntry, type Session } from './session';

interface Group {
  kind: ChecklistEntry['item']['kind'];
}
/** A view's own buttons show only on hover, which is too shy for the last step. */
const SAVE_ROW = { action: 'save' } as const;

type Row = Group | ChecklistEntry | typeof SAVE_ROW;

const LABEL_LENGTH = 80;

const ICONS: Record<Group['kind'], string> = {
  'unread-page': 'warning',
  'hidden-text': 'eye-closed',
  'covered-text': 'primitive-square',
  'struck-text': 'remove',
  'tracked-insertion': 'diff-added',
  'tracked-deletion': 'diff-removed',
  comment: 'comment',
  attachment: 'file',
  'pending-redaction': 'primitive-square',
  metadata: 'info',
  'personal-data': 'person',
  'black-box': 'primitive-square',
  chosen: 'edit',
};

/** The list beside the page: findings, or the regions to redact with a tick box each. */
export class PrivacyView implements vscode.Disposable {
  session: Session | undefined;
  private readonly ticked = new vscode.EventEmitter<void>();
  readonly onDidTick = this.ticked.event;
  private readonly tree = new Tree<Row>('clauselight.privacy', {
    getChildren: (row) => this.rowsUnder(row),
    getParent: (row) => ('id' in row ? { kind: row.item.kind } : undefined),
    getTreeItem: (row) => this.itemOf(row),
    open: (row) =>
      'id' in row
        ? this.light(row)
        : vscode.commands.executeCommand('clauselight.saveRedactedCopy'),
  });
  private listeners: vscode.Disposable[] = [];

  constructor() {
    this.tree.view.onDidChangeCheckboxState(({ items }) => {
      for (const [row, state] of items) {
        if ('id' in row && this.session)
          tick(this.session, row, state === vscode.TreeItemCheckboxState.Checked);
      }
      this.ticked.fire();
    });
  }

  async show(session: Session): Promise<void> {
    await this.close();
    this.session = session;
    this.listeners = [
      session.viewer.onDidDispose(() => void this.close()),
      session.viewer.onDidClickMark(({ layer, id }) => {
        const entry = layer === LAYER && session.entries.find((each) => each.id === id);
        if (entry) this.select(entry);
      }),
    ];
    this.refresh();
    await setMode(session.mode);
    await this.tree.focus();
  }

  async close(): Promise<void> {
    this.session?.viewer.setMarks(LAYER, []);
    this.session = undefined;
    for (const listener of this.listeners.splice(0)) listener.dispose();
    await setMode(undefined);
  }

  refresh(): void {
    const { session } = this;
    if (!session) return;
    session.viewer.setMarks(LAYER, marksOf(session));
    this.tree.view.title = session.mode === 'audit' ? 'Audit' : 'Redaction';
    this.tree.view.description = fileNameOf(session.viewer.uri);
    this.tree.view.message = summarise(session);
    this.tree.refresh();
  }

  select(entry: ChecklistEntry): void {
    void this.tree.view.reveal(entry);
    this.light(entry);
  }

  private light({ id }: ChecklistEntry): void {
    this.session?.viewer.bringForward();
    this.session?.viewer.reveal(LAYER, id);
  }

  private rowsUnder(row?: Row): Row[] {
    const entries: ChecklistEntry[] = this.session?.entries ?? [];
    if (row) return 'kind' in row ? entries.filter(({ item }) => item.kind === row.kind) : [];
    const groups = [...new Set(entries.map(({ item }) => item.kind))].map((kind) => ({ kind }));
    return this.session?.mode === 'redaction' ? [SAVE_ROW, ...groups] : groups;
  }

  private itemOf(row: Row): vscode.TreeItem {
    if ('id' in row) return entryItem(row);
    if ('action' in row) return saveItem();
    const group = new vscode.TreeItem(
      KIND_LABELS[row.kind],
      vscode.TreeItemCollapsibleState.Expanded,
    );
    group.id = row.kind;
    group.description = String(this.rowsUnder(row).length);
    group.iconPath = new vscode.ThemeIcon(ICONS[row.kind]);
    return group;
  }

  dispose(): void {
    vscode.Disposable.from(this.tree, this.ticked, ...this.listeners).dispose();
  }
}

function setMode(mode: Session['mode'] | undefined): Thenable<unknown> {
  return vscode.commands.executeCommand('setContext', 'clauselight.privacyMode', mode);
}

function saveItem(): vscode.TreeItem {
  const row = new vscode.TreeItem('Save the redacted copy…');
  row.iconPath = new vscode.ThemeIcon('save-as', new vscode.ThemeColor('textLink.foreground'));
  return row;
}

function entryItem({ id, item, ticked }: ChecklistEntry): vscode.TreeItem {
  const { Checked, Unchecked } = vscode.TreeItemCheckboxState;
  const place = listPages(new Set([item.page, ...item.rects.map(({ page }) => page)]));
  const row = new vscode.TreeItem(shorten(item.text || item.detail, LABEL_LENGTH));
  row.id = id;
  row.description = item.text ? `${item.detail}, ${place}` : place;
  row.tooltip = `${item.text}\n${item.detail}, ${place}`.trim();
  if (item.kind === 'personal-data' && item.text) row.contextValue = 'contact';
  if (ticked !== undefined) row.checkboxState = ticked ? Checked : Unchecked;
  return row;
}

function summarise(session: Session): string {
  const { entries, document } = session;
  if (session.mode === 'audit') {
    return entries.length > 0
      ? `${count(entries.length, 'finding')}. Select one to see it on the page.`
      : `No hidden, covered or struck text, no comments and no personal data was found on ${count(document.pages.length, 'page')}.`;
  }
  const { quotes } = session;
  const ticked = entries.filter((entry) => entry.ticked).length;
  const kept = quotes.length > 0 ? `, and ${count(quotes.length, 'quote')} checked afterwards` : '';
  return `${count(ticked, 'region')} will be removed${kept}. Untick what should stay, add what was missed, then save the copy.`;
}
