import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noLiteralText } from './tools/eslint/no-literal-text.mjs';
import { depConstraints } from './tools/eslint/project-boundaries.mjs';
import { serverBoundaries } from './tools/eslint/server-boundaries.mjs';

const TESTS = ['**/*.test.{ts,tsx}', '**/test/**', 'apps/e2e/**', '**/*.config.ts'];

// The rules that need type information are in .oxlintrc.json: ESLint takes minutes over them.
export default defineConfig(
  globalIgnores(['dist', '.nx', '.data', '**/test-results', '**/playwright-report']),
  js.configs.recommended,
  ts.configs.strict,
  {
    plugins: {
      '@nx': nx,
      tajir: { rules: { 'no-literal-text': noLiteralText, 'server-boundaries': serverBoundaries } },
    },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints,
          // Build configuration is shared by path; it is no library.
          allow: ['^(\\.\\./)+tools/'],
          // Routes import a feature lazily, and its paths and guards directly.
          checkDynamicDependenciesExceptions: ['@tajir/.*'],
        },
      ],
      'tajir/server-boundaries': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      eqeqeq: 'error',
      'no-restricted-globals': [
        'error',
        { name: 'parseFloat', message: 'Money is never a float: use parseAmount.' },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      'no-console': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: '[name=/^(dangerouslySetInnerHTML|innerHTML|outerHTML|insertAdjacentHTML)$/]',
          message: "Users' text stays text: render it through React.",
        },
      ],
    },
  },
  {
    files: ['**/*.tsx', '**/use-*.ts'],
    ignores: TESTS,
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['**/*.tsx'],
    ignores: [...TESTS, '**/*.stories.tsx'],
    rules: { 'tajir/no-literal-text': 'error' },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
);
