import * as vscode from 'vscode';
import * as z from 'zod';
import { showError } from '../command';
import { restorePanels } from '../restore-panel';
import type { ResultTarget, Workbench } from '../workbench';
import { PREVIEW_VIEW_TYPE } from './messages';
import { registerExampleTests } from './register-tests';
import { kindOf, onYamlSettled, parseOpenRule, YAML_FILES } from './rule-files';

const PREVIEW = 'clauselight.previewRule';

const savedPreview = z.object({ rule: z.string(), document: z.string() });

/** The rule author's features. Their code, and the schemas, load with the first rule file. */
export function register(workbench: Workbench): void {
  workbench.command('clauselight.newRule', async () => (await import('./new-rule')).newRule());
  workbench.command(PREVIEW, async (rule?: vscode.Uri) =>
    (await import('./preview')).previewRule(workbench, rule),
  );
  workbench.command('clauselight.keepExample', async (target: ResultTarget) =>
    (await import('./keep-example')).keepResult(workbench, target),
  );

  const tests = registerExampleTests(workbench);
  const diagnostics = vscode.languages.createDiagnosticCollection('clauselight.rules');
  const follow = async (file: vscode.TextDocument): Promise<void> => {
    const { version } = file;
    const kind = await kindOf(file);
    const found = kind && (await (await import('./diagnostics')).diagnose(file, kind));
    if (file.isClosed || file.version !== version) return;
    diagnostics.set(file.uri, found);
    if (kind === 'rule')
      (await import('./example-tests')).listRule(tests, file.uri, await parseOpenRule(file));
  };

  workbench.context.subscriptions.push(
    diagnostics,
    onYamlSettled((file) => void follow(file).catch(showError)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => diagnostics.delete(uri)),
    restorePanels(PREVIEW_VIEW_TYPE, savedPreview, async (panel, saved) =>
      (await import('./preview')).restorePreview(workbench, panel, saved),
    ),
    ...registerProviders(),
  );
}

function registerProviders(): vscode.Disposable[] {
  return [
    vscode.languages.registerCompletionItemProvider(YAML_FILES, {
      async provideCompletionItems(file, position) {
        const kind = await kindOf(file);
        return kind && (await import('./assistance')).complete(file, kind, position);
      },
    }),
    vscode.languages.registerHoverProvider(YAML_FILES, {
      async provideHover(file, position) {
        const kind = await kindOf(file);
        return kind && (await import('./assistance')).hover(file, kind, position);
      },
    }),
    vscode.languages.registerCodeLensProvider(YAML_FILES, {
      async provideCodeLenses(file) {
        if ((await kindOf(file)) !== 'rule') return [];
        const command = { title: 'Preview on document', command: PREVIEW, arguments: [file.uri] };
        return [new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), command)];
      },
    }),
  ];
}
