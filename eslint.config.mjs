import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import publicOnlyRule from './scripts/eslint-public-only.mjs';

/** Each folder of src imports only those before it. */
const LAYERS = [
  'core',
  'i18n',
  'nodes',
  'data',
  'input',
  'behaviors',
  'render',
  'markup',
  'kit',
  'components',
  'physics',
  'tools',
  'entries',
];

/** The layers up to this one run with no DOM. */
const HEADLESS = LAYERS.slice(0, LAYERS.indexOf('behaviors') + 1);
const UNIVERSAL_GLOBALS = { ...globals.builtin, ...globals['shared-node-browser'] };
const DOM_GLOBALS = Object.keys(globals.browser).filter((name) => !(name in UNIVERSAL_GLOBALS));

const layerRules = LAYERS.slice(0, -1).map((layer, index) => {
  const headless = HEADLESS.includes(layer);
  const later = {
    regex: `^(\\.\\./)+(${LAYERS.slice(index + 1).join('|')})/`,
    message: `src/${layer} may import only the layers before it. See docs/architecture.md.`,
  };
  const browserLibraries = { regex: '^(lit|@lit|three)(/|$)', message: 'This layer has no DOM.' };
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: headless ? [later, browserLibraries] : [later] },
      ],
      'no-restricted-globals': ['error', ...(headless ? DOM_GLOBALS : [])],
    },
  };
});

const componentsUsePublicExports = {
  files: ['src/components/**'],
  plugins: { local: { rules: { 'public-only': publicOnlyRule } } },
  rules: { 'local/public-only': 'error' },
};

/** Physics is written as a user could have written it. */
const publicOnly = {
  files: ['src/physics/**'],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: '^\\.\\./(?!entries/(core|three))', message: 'Use the public exports only.' },
        ],
      },
    ],
  },
};

/** Hands ESLint the script of a Vue or Svelte file, on the lines where it stands. */
const scriptBlock = {
  preprocess(text) {
    const [, before, script] = /^(.*?<script[^>]*>)(.*?)<\/script>/s.exec(text);
    return [{ filename: 'script.ts', text: before.replace(/.+/g, '') + script }];
  },
  postprocess: (messages) => messages.flat(),
};

export default defineConfig(
  { ignores: ['**/dist', '**/.angular', 'storybook-static', '.scratch'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/**/*.ts'],
    extends: [
      typescript.configs.recommendedTypeChecked,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
    ],
    languageOptions: { parserOptions: { projectService: true } },
  },
  // Their own checkers know the types, which are not in the main install.
  { files: ['examples/**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  { files: ['examples/**/*.{vue,svelte}'], processor: scriptBlock },
  // Only their templates use what such a script declares.
  {
    files: ['examples/**/*.{vue,svelte}/*.ts'],
    rules: { '@typescript-eslint/no-unused-vars': 'off', 'prefer-const': 'off' },
  },
  layerRules,
  componentsUsePublicExports,
  publicOnly,
);
