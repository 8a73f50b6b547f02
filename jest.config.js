import { availableParallelism } from 'node:os';

const shared = {
  testEnvironment: '<rootDir>/test/support/environment.js',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: {
            legacyDecorator: true,
            decoratorMetadata: true,
            useDefineForClassFields: false,
          },
        },
      },
    ],
  },
};

/** These need more than Node: Redis and PostgreSQL, Chromium, or the npm registry. */
const ON_REQUEST = ['faults', 'browser', 'install'];

const suite = (name) => ({
  ...shared,
  displayName: name,
  testMatch: [`<rootDir>/test/${name}/**/*.spec.ts`],
});

export default {
  testTimeout: 120_000,
  // Jest would leave one core idle, which on a small machine is half of them.
  maxWorkers: Math.min(availableParallelism(), 8),
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/{src,test}/**/*.spec.ts'],
      testPathIgnorePatterns: ['e2e', ...ON_REQUEST].map((name) => `<rootDir>/test/${name}/`),
    },
    suite('e2e'),
    ...ON_REQUEST.filter((name) => process.argv.includes(`--selectProjects=${name}`)).map(suite),
  ],
};
