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

/** Folders of test/ that `npm test` leaves out: they are slow, or need more than Node. */
const ON_REQUEST = [
  'balance',
  'statistics',
  'fuzz',
  'walks',
  'restarts',
  'limits',
  'faults',
  'browser',
  'install',
];

const suite = (name) => ({
  ...shared,
  displayName: name,
  testMatch: [`<rootDir>/test/${name}/**/*.spec.ts`],
});

/** By `--selectProjects=NAME`, or by a path in its folder. */
const isRequested = (name) =>
  process.argv.some((word) => word === `--selectProjects=${name}` || word.includes(`test/${name}`));

export default {
  testTimeout: 120_000,
  // Jest would leave one core idle, which on a small machine is half of them.
  maxWorkers: Math.min(availableParallelism(), 8),
  // A worker that is killed for ending too slowly would leave its shared servers running.
  workerGracefulExitTimeout: 30_000,
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/{src,test}/**/*.spec.ts'],
      testPathIgnorePatterns: ['e2e', ...ON_REQUEST].map((name) => `<rootDir>/test/${name}/`),
    },
    suite('e2e'),
    ...ON_REQUEST.filter(isRequested).map(suite),
  ],
};
