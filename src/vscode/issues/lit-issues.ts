import * as vscode from 'vscode';
import { rectsOf } from '../../document/places';
import { ISSUE_KINDS } from '../../drafting/redline/describe';
import type { Issue } from '../../drafting/redline/issue';
import { placeOfQuote, type Mark } from '../marks';
import type { Viewer, Workbench } from '../workbench';

const LAYER = 'issues';

/** The issues on the draft's page: each quote, and the line after which a missing clause would go. */
export class LitIssues implements vscode.Disposable {
  private viewer: Viewer | undefined;
  private listener: vscode.Disposable | undefined;
  private issues: Issue[] = [];

  constructor(
    private readonly workbench: Workbench,
    private readonly uri: vscode.Uri,
    private readonly panel: vscode.WebviewPanel,
    private readonly onClick: (rule: string) => void,
  ) {}

  set(issues: Issue[]): void {
    this.issues = issues;
    this.viewer?.setMarks(LAYER, []);
  }

  /** Opens the draft beside the list if need be, and goes to one quote of an issue. */
  async show(rule?: string, quote = 0): Promise<void> {
    const viewer = await this.showBeside(this.uri);
    if (viewer !== this.viewer) {
      this.listener?.dispose();
      this.viewer = viewer;
      this.listener = viewer.onDidClickMark(({ layer, id }) => {
        if (layer !== LAYER) return;
        viewer.reveal(LAYER, id);
        this.onClick(id.replace(/^\d+ /, ''));
      });
    }
    const { document } = await this.workbench.documents.open(this.uri);
    // Where two overlap, the worse is drawn last.
    const marks = this.issues
      .toReversed()
      .flatMap(({ rule: id, kind, title, evidence, target }): Mark[] => {
        const label = `${ISSUE_KINDS[kind]}: ${title}`;
        const tone = kind === 'fail' ? 'fail' : 'unclear';
        if (kind !== 'missing' || target?.action !== 'insert') {
          return evidence.map((each, at) => ({
            id: `${at} ${id}`,
            tone,
            label,
            ...placeOfQuote(each),
          }));
        }
        const span = {
          start: document.text.lastIndexOf('\n', target.after - 1) + 1,
          end: target.after,
        };
        return [
          {
            id: `0 ${id}`,
            tone: 'expected',
            label: `${label}. It would go after this.`,
            span,
            rects: rectsOf(document, span),
          },
        ];
      });
    viewer.setMarks(LAYER, marks);
    if (rule !== undefined) viewer.reveal(LAYER, `${quote} ${rule}`);
  }

  showBeside(uri: vscode.Uri): Promise<Viewer> {
    const notIn = this.panel.viewColumn;
    const viewColumn =
      notIn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
    return this.workbench.viewers.show(uri, {
      viewColumn,
      notIn,
      preserveFocus: true,
      preview: false,
    });
  }

  dispose(): void {
    this.listener?.dispose();
    this.set([]);
  }
}
