import { join, sep } from 'node:path';
import * as vscode from 'vscode';
import { ownRuleFiles } from '../../eval/bench/benchmark';
import { LABELS_FILE } from '../../eval/bench/labels';
import type { Grade } from '../../eval/grade';
import { CASES_FILE } from '../../eval/task/cases-file';
import { YAML_FILE } from '../../rules/files';
import { messageOf } from '../../runtime/errors';
import { isInside } from '../../runtime/paths';
import type { Lock } from '../../store/lock';
import { rangeOf } from '../problems';
import {
  describeSuite,
  openSuite,
  type CaseState,
  type OpenSuite,
  type SuiteSource,
} from './open-suite';
import { nameOf } from './sources';

/** The manifest's menus tell a case's row from the others by this start of its id. */
const CASE_PREFIX = 'case:';

/** One task or benchmark in the Testing view. */
export class SuiteItem {
  readonly root: vscode.TestItem;
  /** As it was last loaded. Missing before that, and while its file has a fault. */
  open: OpenSuite | undefined;
  /** Opens the runs on locked documents. Known once it has been run with their password. */
  lock: Lock | undefined;
  private readonly rows = new Map<string, vscode.TestItem>();
  private loading: Promise<unknown> = Promise.resolve();

  constructor(
    readonly source: SuiteSource,
    private readonly controller: vscode.TestController,
    private readonly onLoad: (item: SuiteItem) => void,
  ) {
    const { kind, folder } = source;
    const file = vscode.Uri.file(join(folder, kind === 'task' ? CASES_FILE : LABELS_FILE));
    const uri = kind === 'generated' ? undefined : file;
    this.root = controller.createTestItem(idOf(source), nameOf(source), uri);
    this.root.canResolveChildren = true;
  }

  /** Reads it from disk, and judges its stored answers. Loads take turns, so the last one stands. */
  load(): Promise<OpenSuite> {
    const loaded = this.loading.then(() => this.read());
    this.loading = loaded.catch(() => undefined);
    return loaded;
  }

  /** Loads it, and shows the results that are stored. A fault shows in its row. */
  async refresh(): Promise<void> {
    const open = await this.load().catch(() => undefined);
    const judged = open?.cases.filter(({ latest }) => latest) ?? [];
    if (judged.length === 0) return;
    const request = new vscode.TestRunRequest([this.root], [], undefined, false, true);
    const run = this.controller.createTestRun(request, 'Stored answers, judged again', false);
    for (const { latest } of judged) {
      if (latest) this.report(run, latest.grade, latest.attempt?.seconds ?? 0);
    }
    run.appendOutput(
      'The stored answers were judged by the cases as they now stand, at no cost.\r\n',
    );
    run.end();
  }

  /** Whether its results may rest on this rule or document. */
  restsOn({ fsPath }: vscode.Uri): boolean {
    const { kind, folder } = this.source;
    const isRule = kind === 'labelled' && YAML_FILE.test(fsPath);
    if (this.open) return isRule || this.open.suite.cases.some(({ path }) => path === fsPath);
    return this.root.error !== undefined && (isRule || isInside(folder, fsPath));
  }

  rowOf(id: string): vscode.TestItem | undefined {
    return this.rows.get(id);
  }

  /** The ids of the cases at or below a row. */
  casesUnder(item: vscode.TestItem): string[] {
    const isUnder = (row: vscode.TestItem | undefined): boolean =>
      row !== undefined && (row === item || isUnder(row.parent));
    return [...this.rows].filter(([, row]) => isUnder(row)).map(([id]) => id);
  }

  report(run: vscode.TestRun, grade: Grade, seconds: number): void {
    const row = this.rows.get(grade.id);
    if (!row) return;
    const message = new vscode.TestMessage(grade.reason);
    if (row.uri && row.range) message.location = new vscode.Location(row.uri, row.range);
    if (grade.actual)
      [message.expectedOutput, message.actualOutput] = [grade.expected, grade.actual];
    if (grade.score === 1) run.passed(row, seconds * 1000);
    else if (grade.score === 0) run.failed(row, message, seconds * 1000);
    else run.errored(row, message);
  }

  private async read(): Promise<OpenSuite> {
    try {
      this.open = await openSuite(this.source, this.lock);
    } catch (error) {
      this.open = undefined;
      // A full path would push the cause out of the row.
      this.root.error = messageOf(error).replaceAll(this.source.folder + sep, '');
      // VS Code keeps the last description where it is given `undefined`.
      this.root.description = '';
      this.showRows([]);
      throw error;
    }
    this.root.error = undefined;
    this.root.description = await describeSuite(this.open);
    this.showRows(this.open.cases);
    this.onLoad(this);
    return this.open;
  }

  /** Rows are kept where they can be, because a run in progress refers to them. */
  private showRows(cases: CaseState[]): void {
    const earlier = new Map([...this.rows.values()].map((row) => [row.id, row]));
    this.rows.clear();
    const toRow = ({ current, place }: CaseState, at: number): vscode.TestItem => {
      const uri = place && this.root.uri;
      // The editor keeps a result by its row's id, so a changed question or rule needs another.
      const id = `${CASE_PREFIX}${current.id} ${current.input}`;
      const row = earlier.get(id) ?? this.controller.createTestItem(id, '', uri);
      row.label = 'rule' in current ? current.document : current.label;
      row.description = 'rule' in current ? `should be ${current.expected}` : current.id;
      row.range = place && rangeOf(place);
      row.sortText = String(at).padStart(6, '0');
      this.rows.set(current.id, row);
      return row;
    };
    if (this.source.kind === 'task') {
      this.root.children.replace(cases.map(toRow));
      return;
    }
    const groups = [...Map.groupBy(cases, ({ current }) => current.category)].map(
      ([rule, ofRule]) => {
        const group = this.root.children.get(rule) ?? this.controller.createTestItem(rule, rule);
        const [file] = ownRuleFiles({ cases: ofRule.map(({ current }) => current) });
        group.description = file ? vscode.workspace.asRelativePath(file) : 'bundled rule';
        group.children.replace(ofRule.map(toRow));
        return group;
      },
    );
    this.root.children.replace(groups);
  }
}

export function idOf({ kind, folder }: SuiteSource): string {
  return `${kind} ${folder}`;
}
