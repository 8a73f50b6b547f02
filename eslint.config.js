import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['test/**', '**/*.spec.ts', '**/*.fixture.ts'];
const PURE_CODE = ['src/engine/**', 'src/games/**', 'src/sandbox/**/*.ts'];

/** The members of Math whose results are the same, to the last bit, in every JS engine. */
const EXACT_MATH = [
  ...[
    'abs',
    'ceil',
    'clz32',
    'floor',
    'fround',
    'imul',
    'max',
    'min',
    'round',
    'sign',
    'sqrt',
    'trunc',
  ],
  ...['E', 'LN2', 'LN10', 'LOG2E', 'LOG10E', 'PI', 'SQRT1_2', 'SQRT2'],
];
const SAME_EVERYWHERE = 'A match must play the same on every machine.';

export default defineConfig(
  globalIgnores(['dist', 'coverage', 'data', 'src/client/schema.ts']),
  js.configs.recommended,
  { languageOptions: { globals: globals.nodeBuiltin }, rules: { eqeqeq: ['error', 'smart'] } },
  { files: ['**/*.cjs'], languageOptions: { globals: globals.commonjs } },
  { files: ['examples/game-site/public/*.js'], languageOptions: { globals: globals.browser } },
  // These run inside QuickJS.
  {
    files: ['src/sandbox/*/guest/*.js'],
    languageOptions: { sourceType: 'script' },
    rules: { 'no-redeclare': ['error', { builtinGlobals: false }] },
  },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    files: ['{src,migrations}/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': [
        'error',
        { allowEmpty: true, allowWithDecorator: true },
      ],
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Shapes and entities are classes only to carry decorators. Their values are plain data.
      '@typescript-eslint/no-misused-spread': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-unnecessary-type-parameters': 'off',
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowAny: false, allowNullish: false, allowNumber: true },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['src/web/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(Identifier, JSXIdentifier)[name=/^(dangerouslySetInnerHTML|innerHTML|outerHTML|insertAdjacentHTML)$/]',
          message: "Users' text stays text.",
        },
      ],
    },
  },
  // Tests read JSON from the wire, and assert its form themselves.
  { files: TESTS, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: PURE_CODE,
    ignores: ['**/*.spec.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'Intl', 'performance', 'crypto'].map((name) => ({
          name,
          message: SAME_EVERYWHERE,
        })),
        ...['process', 'Buffer', 'globalThis', 'fetch', 'setTimeout', 'setInterval'].map(
          (name) => ({
            name,
            message: 'Pure code depends on its arguments alone, and also runs in a browser.',
          }),
        ),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', allowProperties: EXACT_MATH, message: SAME_EVERYWHERE },
        { property: 'localeCompare', message: SAME_EVERYWHERE },
        { property: 'toLocaleString', message: SAME_EVERYWHERE },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator="**"], [operator="**="]', message: `Multiply. ${SAME_EVERYWHERE}` },
      ],
    },
  },
);
