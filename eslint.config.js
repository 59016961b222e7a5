import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import { relative, resolve, sep } from 'node:path';
import ts from 'typescript-eslint';

const BELOW_PROSE = ['common', 'schema', 'engine'];

/** Each library, and the others that it may import. Its top-level files are its entry files. */
const LIBRARIES = {
  common: [],
  schema: ['common'],
  engine: ['common', 'schema'],
  analysis: BELOW_PROSE,
  prose: BELOW_PROSE,
  drawing: [...BELOW_PROSE, 'analysis', 'prose'],
  platform: ['common', 'schema'],
};
const LAYERS = {
  ...LIBRARIES,
  renderer: Object.keys(LIBRARIES),
  electron: ['common', 'schema', 'platform'],
  cli: Object.keys(LIBRARIES),
  build: [...Object.keys(LIBRARIES), 'cli'],
};
const FOLDERS = [...Object.keys(LAYERS), 'tests'];
const RUNS_IN_NODE = ['electron', 'cli', 'build'];
const PURE = ['engine', 'analysis', 'prose'];
const SOURCE = Object.keys(LAYERS).map((folder) => `${folder}/**/*.ts`);

/** Refuses an import of a folder that is not allowed, or of a library past its entry files. */
const layers = {
  meta: { schema: [{ type: 'string' }] },
  create(context) {
    const [own] = context.options;
    const faultOf = ([folder, ...rest]) => {
      if (folder === own || !FOLDERS.includes(folder)) return undefined;
      if (!LAYERS[own].includes(folder)) return `${own}/ may not import ${folder}/.`;
      if (folder in LIBRARIES && rest.length > 1)
        return `Enter ${folder}/ through one of its top-level files.`;
      return own === 'renderer' && [folder, ...rest].join('/') === 'platform/disk.ts'
        ? 'A window reaches files through its host.'
        : undefined;
    };
    const check = ({ source }) => {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const target = relative(import.meta.dirname, resolve(context.filename, '..', source.value));
      const message = faultOf(target.split(sep));
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

function layerConfig(folder) {
  const config = {
    files: [`${folder}/**`],
    plugins: { hexwright },
    rules: { 'hexwright/layers': ['error', folder] },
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

/** Each of the engine's folders may use only those before it. */
const ENGINE = ['hex', 'rules', 'deal', 'runtime', 'compile', 'game', 'bots'];

const BEHIND_THE_TRIAL = {
  regex: '/(game|runtime)/',
  importNamePattern: '^(Machine|machineOf|programBehind)$',
  message: 'A bot reads a GameState and changes only a Trial.',
};

function engineConfig(folder, index) {
  const later = ENGINE.slice(index + 1).join('|');
  const pattern = later
    ? {
        regex: `\\.\\./(${later})(/|\\.ts$)`,
        message: `engine/${folder}/ comes before that folder.`,
      }
    : BEHIND_THE_TRIAL;
  return {
    files: [`engine/${folder}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [pattern] }] },
  };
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
    languageOptions: {
      parserOptions: { project: 'tsconfig.eslint.json', tsconfigRootDir: import.meta.dirname },
    },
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
  {
    // Svelte's parser rewrites each of these, and the types of the whole program would start afresh.
    files: ['**/*.svelte.ts'],
    languageOptions: { parser: ts.parser },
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
  Object.keys(LAYERS).map(layerConfig),
  ENGINE.map(engineConfig),
  // What the desktop app and the command line share, and no window imports.
  { files: ['platform/disk/**'], rules: { 'no-restricted-imports': 'off' } },
  {
    files: PURE.map((folder) => `${folder}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        ...impureGlobals.map((name) => ({
          name,
          message: 'This library is pure: it has no DOM, Node or clock.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from a seeded stream.' },
      ],
    },
  },
);
