import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import { relative, resolve, sep } from 'node:path';
import ts from 'typescript-eslint';

/** Each source folder, and the others that it may import. */
const LAYERS = {
  schema: [],
  engine: ['schema'],
  drawing: ['schema', 'engine'],
  renderer: ['schema', 'engine', 'drawing'],
  electron: ['schema'],
  cli: ['schema', 'engine', 'drawing'],
};
const FOLDERS = [...Object.keys(LAYERS), 'build', 'tests'];
const RUNS_IN_NODE = ['electron', 'cli'];
const SOURCE = [...Object.keys(LAYERS), 'build'].map((folder) => `${folder}/**/*.ts`);

/** Refuses a relative import that lands in a top-level folder outside the allowed ones. */
const layers = {
  meta: { schema: [{ type: 'array' }] },
  create(context) {
    const [allowed] = context.options;
    const check = ({ source }) => {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const target = relative(import.meta.dirname, resolve(context.filename, '..', source.value));
      const [folder] = target.split(sep);
      if (FOLDERS.includes(folder) && !allowed.includes(folder)) {
        context.report({ node: source, message: `${allowed[0]}/ may not import ${folder}/.` });
      }
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

function layerConfig([folder, imports]) {
  const config = {
    files: [`${folder}/**`],
    plugins: { hexwright },
    rules: { 'hexwright/layers': ['error', [folder, ...imports]] },
  };
  if (!RUNS_IN_NODE.includes(folder)) {
    const message = `${folder}/ also runs where there is no Node or Electron.`;
    config.rules['no-restricted-imports'] = [
      'error',
      {
        paths: [...builtinModules, 'electron'].map((name) => ({ name, message })),
        patterns: [{ group: ['node:*'], message }],
      },
    ];
  }
  return config;
}

const hexwright = { rules: { layers } };

const impureGlobals = Object.keys({ ...globals.browser, ...globals.node, Date: true }).filter(
  (name) => name !== 'structuredClone',
);

export default defineConfig(
  globalIgnores(['dist', 'release', 'test-results', '.cache']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: SOURCE,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    // svelte-check holds components to their types.
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      'no-undef': 'off',
      // Most of our maps and sets are look-up tables that are built once and never watched.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  { files: ['**/*.js', '**/*.cjs'], languageOptions: { globals: globals.node } },
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-eval': 'error',
      'no-new-func': 'error',
      'no-script-url': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['tests/**'],
    rules: { 'no-script-url': 'off', '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: [...SOURCE, 'renderer/**/*.svelte'],
    rules: {
      'max-lines': ['error', 400],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  Object.entries(LAYERS).map(layerConfig),
  // What the desktop app and the command line share, and no window imports.
  { files: ['schema/disk/**'], rules: { 'no-restricted-imports': 'off' } },
  {
    files: ['engine/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...impureGlobals.map((name) => ({
          name,
          message: 'The engine is pure: it has no DOM, Node or clock.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from a seeded stream.' },
      ],
    },
  },
);
