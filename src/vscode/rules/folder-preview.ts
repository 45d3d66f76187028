import { basename } from 'node:path';
import * as vscode from 'vscode';
import { DOCUMENT_NAME } from '../../document/formats';
import { listFiles } from '../../input/files';
import { OFFLINE } from '../../review/engine';
import type { Rule } from '../../rules/rule';
import { messageOf } from '../../runtime/errors';
import { portablePath } from '../../runtime/paths';
import type { Workbench } from '../workbench';
import type { FolderRow, FolderView } from './messages';

type Judged = NonNullable<FolderRow['now']>;

/** One rule tried offline on each document of a folder, beside the rule as it stood before. */
export class FolderPreview {
  private paths: string[] = [];
  private rules: { current: Rule; baseline: Rule } | undefined;
  /** By a rule's hash, then by path. A row shows only what the rule as it now stands was given. */
  private readonly judged = new Map<string, Map<string, Judged>>();
  private running: AbortController | undefined;
  private readonly watcher: vscode.FileSystemWatcher;

  constructor(
    private readonly folder: string,
    private readonly workbench: Workbench,
    private readonly onChange: () => void,
  ) {
    this.watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(folder, '**'),
    );
    for (const event of ['onDidCreate', 'onDidChange', 'onDidDelete'] as const) {
      this.watcher[event](({ fsPath }) => {
        if (!DOCUMENT_NAME.test(fsPath) || !this.rules) return;
        for (const verdicts of this.judged.values()) verdicts.delete(fsPath);
        void this.judge(this.rules.current, this.rules.baseline);
      });
    }
  }

  get view(): FolderView {
    const [now, before] = [this.rules?.current, this.rules?.baseline].map(
      (rule) => rule && this.judged.get(rule.hash),
    );
    return {
      name: basename(this.folder),
      isRunning: this.running !== undefined,
      rows: this.paths.map((path) => ({
        name: portablePath(this.folder, path),
        now: now?.get(path),
        before: before?.get(path)?.verdict,
      })),
    };
  }

  uriOf(name: string): vscode.Uri | undefined {
    const path = this.paths.find((each) => portablePath(this.folder, each) === name);
    return path === undefined ? undefined : vscode.Uri.file(path);
  }

  async judge(current: Rule, baseline: Rule): Promise<void> {
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    this.rules = { current, baseline };
    for (const hash of this.judged.keys()) {
      if (hash !== current.hash && hash !== baseline.hash) this.judged.delete(hash);
    }
    this.onChange();
    this.paths = await listFiles(this.folder, DOCUMENT_NAME).catch(() => [this.folder]);
    for (const path of this.paths) {
      for (const rule of [baseline, current]) {
        const verdicts = this.judged.get(rule.hash) ?? new Map<string, Judged>();
        if (verdicts.has(path)) continue;
        const judged = await this.check(path, rule, signal);
        if (signal.aborted) return;
        this.judged.set(rule.hash, verdicts.set(path, judged));
        this.onChange();
      }
    }
    if (signal.aborted) return;
    this.running = undefined;
    this.onChange();
  }

  dispose(): void {
    this.running?.abort();
    this.watcher.dispose();
  }

  private async check(path: string, rule: Rule, signal: AbortSignal): Promise<Judged> {
    const { service, documents } = this.workbench;
    const file = { name: path, password: documents.passwordOf(vscode.Uri.file(path)) };
    try {
      const { verdict, reason } = await service.check(
        {
          family: { files: [file], vocabulary: documents.vocabulary() },
          engine: { model: OFFLINE },
          rule,
        },
        { signal },
      );
      return { verdict, reason };
    } catch (error) {
      return { verdict: 'error', reason: messageOf(error) };
    }
  }
}
