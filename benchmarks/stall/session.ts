import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';

const TICK_MILLISECONDS = 2;
/** Lets the panel and the viewer finish what a step set off. */
const SETTLE_MILLISECONDS = 2000;
const QUESTIONS = ['How much is the security deposit?', 'When does the term end?', 'Can I sublet?'];

/** The longest gap between ticks, and the most CPU time in one, which other programs cannot inflate. */
async function measure(step) {
  const now = () => {
    const { user, system } = process.threadCpuUsage();
    return { wall: performance.now(), cpu: (user + system) / 1000 };
  };
  const longest = { wall: 0, cpu: 0 };
  let last = now();
  const timer = setInterval(() => {
    const next = now();
    for (const key in longest) longest[key] = Math.max(longest[key], next[key] - last[key]);
    last = next;
  }, TICK_MILLISECONDS);
  await step();
  await setTimeout(SETTLE_MILLISECONDS);
  clearInterval(timer);
  return { 'stall, ms': Math.round(longest.wall), 'its CPU time, ms': Math.round(longest.cpu) };
}

export async function run() {
  const { executeCommand } = vscode.commands;
  const folder = vscode.workspace.workspaceFolders[0].uri;
  const lease = vscode.Uri.joinPath(folder, 'lease.pdf');
  const { viewers, documents } = await vscode.extensions
    .getExtension('clauselight.clauselight')
    .activate();
  const open = async () => {
    await viewers.show(lease);
    await executeCommand('clauselight.ask');
    await documents.open(lease);
  };
  const steps = {
    'Nothing, to compare with': () => undefined,
    'Open and read': open,
    'Three answers': async () => {
      for (const question of QUESTIONS) await executeCommand('clauselight.ask', question);
    },
    'Six verdicts': () => executeCommand('clauselight.checkDocument', lease, 'us-residential'),
    'Show the clauses': () => executeCommand('clauselight.outline.focus'),
    'Close, and open with its history': async () => {
      await executeCommand('workbench.action.closeAllEditors');
      await open();
    },
  };
  await setTimeout(SETTLE_MILLISECONDS);
  const stalls = {};
  for (const [name, step] of Object.entries(steps)) stalls[name] = await measure(step);
  writeFileSync(join(folder.fsPath, 'stalls.json'), JSON.stringify(stalls));
}
