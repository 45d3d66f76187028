import * as vscode from 'vscode';
import type { EngineChoice } from '../../review/engine';
import type { ExampleResult } from '../../review/examples';
import { isCancellation } from '../../runtime/errors';
import { citation } from '../../runtime/wording';
import type { Service } from '../../service/service';
import { examples } from './example-tests';

interface RunSettings {
  service: Service;
  engine: EngineChoice;
  vocabulary: string[];
  signal: AbortSignal;
}

export async function runExamples(
  controller: vscode.TestController,
  request: vscode.TestRunRequest,
  { service, signal, ...settings }: RunSettings,
): Promise<void> {
  const roots = request.include ?? [...controller.items].map(([, item]) => item);
  const items = roots.flatMap((root) => leavesOf(root, request.exclude ?? []));
  const run = controller.createTestRun(request);
  const waiting = new Set(items.filter((item) => examples.has(item)));
  try {
    for (const item of items) {
      if (signal.aborted) break;
      if (item.error) run.errored(item, new vscode.TestMessage(item.error));
      const { rule, index = 0 } = examples.get(item) ?? {};
      const example = rule?.examples[index];
      if (!rule || !example) continue;
      run.started(item);
      const result = await service.example({ ...settings, rule, example }, { signal });
      report(run, item, example.verdict, result);
      waiting.delete(item);
    }
  } catch (error) {
    if (!isCancellation(error)) throw error;
  } finally {
    // Left alone, these would not be counted, and a stopped run would show as all passed.
    for (const item of waiting)
      run.errored(item, new vscode.TestMessage('The run ended before this example.'));
    run.end();
  }
}

function leavesOf(item: vscode.TestItem, excluded: readonly vscode.TestItem[]): vscode.TestItem[] {
  if (excluded.includes(item)) return [];
  if (item.children.size === 0) return [item];
  return [...item.children].flatMap(([, child]) => leavesOf(child, excluded));
}

function report(
  run: vscode.TestRun,
  item: vscode.TestItem,
  expected: string,
  result: ExampleResult,
): void {
  const { verdict, outcome } = result;
  run.appendOutput(
    `${verdict.rule}, ${item.label}: ${verdict.verdict}. ${verdict.reason}`.replace(
      /\p{Cc}/gu,
      ' ',
    ) + '\r\n',
  );
  if (outcome === 'passed') {
    run.passed(item);
    return;
  }
  if (outcome === 'skipped') {
    run.skipped(item);
    return;
  }
  const lines = [
    `Expected ${expected}, and got ${verdict.verdict}. ${verdict.reason}`,
    ...verdict.evidence.map((quote) => `“${quote.text}” (${citation(quote)})`),
    ...verdict.calculations,
  ];
  const message = new vscode.TestMessage(lines.join('\n'));
  if (item.uri && item.range) message.location = new vscode.Location(item.uri, item.range);
  if (outcome === 'failed') run.failed(item, message);
  else run.errored(item, message);
}
