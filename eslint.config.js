import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import { shownText } from './e2e/messages/shown-text-rule.js';

const TESTS = ['**/*.test.ts', '**/*.fixture.ts', 'e2e/**', '*.config.*'];

/** Forbids the source of `folder` to import from other top-level folders, or the given packages. */
function layer(folder, forbiddenFolders, forbiddenPackages) {
  const message = 'This crosses a layer: see docs/architecture.md.';
  const patterns = [
    { regex: `^(\\.\\./)+(${[...forbiddenFolders, 'e2e'].join('|')})/`, message },
    ...forbiddenPackages.map((regex) => ({ regex, message })),
  ];
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['.build', '.packages', '.results'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-undef': 'off', // The type checker knows each runtime's globals.
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['**/*.js'], rules: { '@typescript-eslint/explicit-function-return-type': 'off' } },
  { files: TESTS, extends: [typescript.configs.recommended] },
  {
    // Inner loops over typed arrays index within bounds by construction.
    files: [
      'native-io/audio/**',
      'main/sound/**',
      'assets/song-generator/**',
      'app/rules/parsing/timeline/sort-by-time.ts',
    ],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['{app,main,native-io,renderer}/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { vblank: { rules: { 'shown-text': shownText } } },
    rules: { 'vblank/shown-text': 'error' },
  },
  layer('app', ['native-io', 'main', 'renderer'], ['^(?!\\.|zod(/|$)|@noble/)']),
  layer('native-io', ['main', 'renderer'], ['^electron$']),
  layer('main', ['renderer'], []),
  layer('renderer', ['native-io', 'main'], ['^node:', '^electron$']),
  {
    files: ['app/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Take time as an argument.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a seed.' },
      ],
    },
  },
);
