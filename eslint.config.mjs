import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** A folder imports only from the folders before it: see docs/architecture.md. */
const CORE = [
  'runtime',
  'input',
  'quantities',
  'store',
  'document',
  'search',
  'evidence',
  'facts',
  'privacy',
  'rules',
  'model',
  'review',
  'drafting',
  'service',
  'eval',
  'portfolio',
];

const forbidFolders = (folders) => ({
  regex: `^(\\.\\./)+(${folders.join('|')})/`,
  message: 'A folder imports only from the rows above it in docs/architecture.md.',
});
const forbidEditor = { regex: '^vscode$', message: 'Only src/vscode knows the editor.' };

const restrictImports = (folder, patterns) => ({
  files: [`src/${folder}/**`],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['dist', '.vscode-test', 'test-results'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['test/**'],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/evidence/verify.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'TSAsExpression TSTypeReference > Identifier[name="Evidence"]',
          message: 'Only the verifier makes Evidence.',
        },
      ],
    },
  },
  CORE.map((folder, row) =>
    restrictImports(folder, [
      forbidFolders([...CORE.slice(row + 1), 'mcp', 'cli', 'vscode', 'webview']),
      forbidEditor,
    ]),
  ),
  restrictImports('mcp', [forbidFolders(['cli', 'vscode', 'webview']), forbidEditor]),
  restrictImports('cli', [forbidFolders(['vscode', 'webview']), forbidEditor]),
  restrictImports('vscode', [forbidFolders(['cli', 'webview'])]),
  restrictImports('webview', [
    {
      regex: `^(\\.\\./)+(?!runtime/wording$)(${[...CORE, 'mcp', 'cli', 'vscode'].join('|')})/`,
      message: 'A webview imports only types and wording from the rest.',
      allowTypeImports: true,
    },
    { regex: '^node:', message: 'A webview has no Node.' },
    forbidEditor,
  ]),
);
