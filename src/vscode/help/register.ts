import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as vscode from 'vscode';
import { installedPath } from '../../runtime/installation';
import { sampleWorkspace } from '../documents/sample';
import { pickOne } from '../prompts';
import type { Workbench } from '../workbench';

const WALKTHROUGH_SHOWN = 'walkthrough.shown';
const FIRST_PAGE = 'asking.md';

type HelpPage = vscode.QuickPickItem & { path: string };

export function register(workbench: Workbench): void {
  const { extension, globalState } = workbench.context;
  const openWalkthrough = async (): Promise<void> => {
    const { executeCommand } = vscode.commands;
    // VS Code lists extensions' walkthroughs only once it has been asked about a step, and would
    // open its own instead. It refuses this one, which does not exist.
    await executeCommand('welcome.markStepIncomplete', extension.id).then(undefined, () => false);
    // A tab that shows another walkthrough would keep that one's title.
    const { tabGroups } = vscode.window;
    await tabGroups.close(tabGroups.all.flatMap(({ tabs }) => tabs).filter(isWalkthrough));
    await executeCommand('workbench.action.openWalkthrough', `${extension.id}#start`);
  };
  const offerWalkthrough = async (): Promise<void> => {
    if (await vscode.window.showInformationMessage('New to Clauselight?', 'Take the Tour'))
      await openWalkthrough();
  };

  workbench.command('clauselight.getStarted', openWalkthrough);
  workbench.command('clauselight.help', async () => {
    const page = await pickOne(await helpPages(), {
      title: 'Clauselight Help',
      placeHolder: 'Type a topic, such as amendments or redaction',
      matchOnDescription: true,
    });
    if (!page) return;
    await vscode.commands.executeCommand('markdown.showPreview', vscode.Uri.file(page.path));
  });

  // VS Code opens a walkthrough only after an install from a running window, never from a terminal.
  const isWanted = vscode.workspace
    .getConfiguration('workbench.welcomePage.walkthroughs')
    .get<boolean>('openOnInstall', true);
  if (isWanted && !globalState.get(WALKTHROUGH_SHOWN)) {
    void globalState.update(WALKTHROUGH_SHOWN, true);
    // It must not cover a file that is open, or the sample that is about to be.
    void (isShowingFile() || sampleWorkspace() ? offerWalkthrough() : openWalkthrough());
  }
}

function isWalkthrough({ input, label }: vscode.Tab): boolean {
  return input === undefined && label.startsWith('Walkthrough: ');
}

function isShowingFile(): boolean {
  return vscode.window.tabGroups.activeTabGroup.activeTab?.input !== undefined;
}

/** The manual and the changelog ship with the extension, so help needs no address. */
async function helpPages(): Promise<HelpPage[]> {
  const pathsIn = async (folder: string, name: RegExp): Promise<string[]> =>
    (await readdir(folder)).filter((each) => name.test(each)).map((each) => join(folder, each));
  const manual = await Promise.all((await pathsIn(installedPath('docs'), /\.md$/)).map(helpPage));
  // Packaging puts the changelog's name in lower case.
  const changelog = await pathsIn(installedPath(), /^changelog\.md$/i);
  const rank = ({ path }: HelpPage): number => (basename(path) === FIRST_PAGE ? 0 : 1);
  return [
    ...manual.sort((a, b) => rank(a) - rank(b) || a.label.localeCompare(b.label)),
    ...changelog.map((path) => ({ label: 'What is new', path })),
  ];
}

/** Its sections' headings are listed too, so that typing a topic finds the page. */
async function helpPage(path: string): Promise<HelpPage> {
  const text = await readFile(path, 'utf8');
  const sections = Array.from(text.matchAll(/^## (.+)/gm), ([, heading]) => heading);
  return { label: /^# (.+)/.exec(text)?.[1] ?? path, description: sections.join(' · '), path };
}
