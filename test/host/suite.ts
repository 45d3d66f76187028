import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';

const { executeCommand } = vscode.commands;
const extension = vscode.extensions.getExtension('clauselight.clauselight');
const inWorkspace = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
const WRITES = ['createDirectory', 'writeFile', 'delete', 'rename'];
const lease = inWorkspace('flat-tenancy.pdf');

async function until(isTrue) {
  const deadline = Date.now() + 60_000;
  while (!isTrue()) {
    assert.ok(Date.now() < deadline, `Timed out waiting for ${isTrue}`);
    await setTimeout(50);
  }
}

/** A read-only file system that is no disk, as in a virtual workspace. */
function serveFromMemory(scheme, readFile, changes = new vscode.EventEmitter()) {
  const provider = {
    onDidChangeFile: changes.event,
    watch: () => new vscode.Disposable(() => undefined),
    stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: 1 }),
    readFile,
    readDirectory: () => [],
    ...Object.fromEntries(WRITES.map((name) => [name, () => assert.fail(`${name} was called`)])),
  };
  return vscode.workspace.registerFileSystemProvider(scheme, provider, { isReadonly: true });
}

const CASES = {
  async 'every command in the manifest is registered'() {
    const registered = new Set(await vscode.commands.getCommands());
    const { commands, keybindings } = extension.packageJSON.contributes;
    const missing = [...commands, ...keybindings].filter(({ command }) => !registered.has(command));
    assert.deepEqual(missing, []);
  },

  async 'the engine is offline until the user picks a model'({ engines }) {
    assert.deepEqual(await engines.choose(), { model: 'offline' });
  },

  async 'a workspace cannot set the model or its address'() {
    const settings = vscode.workspace.getConfiguration('clauselight');
    for (const name of ['model', 'baseUrl', 'servers', 'prices']) {
      await assert.rejects(
        async () => settings.update(name, 'x', vscode.ConfigurationTarget.Workspace),
        /User settings/,
      );
    }
  },

  async 'a PDF opens in our editor'({ viewers }) {
    await executeCommand('vscode.open', lease);
    await until(() => viewers.active?.uri.path === lease.path);
    assert.equal(
      vscode.window.tabGroups.activeTabGroup.activeTab.input.viewType,
      'clauselight.pdf',
    );
    assert.equal(await viewers.show(lease), viewers.active);
  },

  async 'callers share one reading'({ documents }) {
    const [first, second] = await Promise.all([documents.open(lease), documents.open(lease)]);
    assert.equal(first, second);
    assert.equal(first.document.pages.length, 12);
  },

  async "an answer quotes the document's own text"({ documents }) {
    const { status, answer, evidence } = await executeCommand(
      'clauselight.ask',
      'How much is the deposit?',
    );
    const { document } = await documents.open(lease);
    assert.equal(status, 'supported');
    assert.match(answer, /£2,250/);
    assert.equal(evidence[0].text, document.text.slice(evidence[0].start, evidence[0].end));
  },

  async 'closing the tab lets go of the document'({ documents, viewers }) {
    const before = await documents.open(lease);
    await executeCommand('workbench.action.closeAllEditors');
    await until(() => viewers.active === undefined);
    assert.notEqual(await documents.open(lease), before);
  },

  async 'a reading can be cancelled, and begun again'({ documents }) {
    const copy = inWorkspace('copy.pdf');
    await vscode.workspace.fs.copy(lease, copy);
    const reading = documents.open(copy);
    documents.cancel(copy);
    await assert.rejects(reading, { name: 'AbortError' });
    assert.equal((await documents.open(copy)).document.pages.length, 12);
  },

  async 'a file that is no PDF is named'({ documents }) {
    const letter = inWorkspace('lettre à Zoë.pdf');
    await vscode.workspace.fs.writeFile(letter, new TextEncoder().encode('Dear Zoë,'));
    await assert.rejects(documents.open(letter), /lettre à Zoë\.pdf: .*PDF/);
  },

  async 'a caller whose file changes while it is read gets the new version'({ documents }) {
    const [uri, changes] = [vscode.Uri.parse('slow:/lease.pdf'), new vscode.EventEmitter()];
    const changed = new Promise((resolve) => documents.onDidChange(resolve));
    const readFile = async () => {
      changes.fire([{ type: vscode.FileChangeType.Changed, uri }]);
      changes.dispose();
      await changed;
      return vscode.workspace.fs.readFile(lease);
    };
    const fileSystem = serveFromMemory('slow', readFile, changes);
    assert.equal((await documents.open(uri)).document.pages.length, 12);
    fileSystem.dispose();
  },

  async 'a document need not be on disk'({ viewers }) {
    const fileSystem = serveFromMemory('memory', () => vscode.workspace.fs.readFile(lease));
    await viewers.show(vscode.Uri.parse('memory:/lease.pdf'));
    const { answer } = await executeCommand('clauselight.ask', 'How much is the deposit?');
    assert.match(answer, /£2,250/);
    fileSystem.dispose();
  },
};

export async function run() {
  const workbench = await extension.activate();
  const failures = [];
  for (const [name, check] of Object.entries(CASES)) {
    await check(workbench).catch((error) => failures.push(`${name}: ${error.stack}`));
  }
  assert.equal(failures.length, 0, failures.join('\n\n'));
}
