const PURE_CODE = ['^src/engine/', '^src/games/[^/]+/rules/', '^src/games/rules-registry\\.ts$'];
const GAME_FOLDER = '^src/games/[^/]+/';
const HANDLERS = '\\.(resolver|controller)\\.ts$';
const TEST_CODE = ['^test/', '\\.(spec|fixture)\\.ts$'];
const packages = (...names) => `(^|/)node_modules/(${names.join('|')})/`;

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid(
      'no-cycles',
      'Imports run one way. Only types, which vanish in the build, may refer back.',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid(
      'no-unresolved',
      'An import that leads nowhere escapes every other rule.',
      {},
      { couldNotResolve: true },
    ),
    forbid(
      'pure-stays-pure',
      'The engine and the rules also run in threads and browsers: no Nest, TypeORM or Node.',
      { path: PURE_CODE },
      { pathNot: [...PURE_CODE, packages('@noble/hashes', 'zod')] },
    ),
    forbid(
      'engine-knows-no-game',
      'Games build on the engine.',
      { path: '^src/engine/' },
      { path: '^src/games/' },
    ),
    forbid(
      'games-stand-alone',
      'No game imports another, directly or through a registry.',
      { path: '^src/games/([^/]+)/' },
      { path: [GAME_FOLDER, '^src/games/[^/]*registry\\.ts$'], pathNot: '^src/games/$1/' },
    ),
    forbid(
      'games-through-registries',
      'Only the files directly in src/games/ import the folder of a game.',
      { pathNot: '^src/games/' },
      { path: GAME_FOLDER },
    ),
    forbid(
      'platform-knows-no-feature',
      'Features and games build on the platform.',
      { path: '^src/platform/' },
      { path: '^src/[^/]+/', pathNot: '^src/(platform|engine)/' },
    ),
    forbid(
      'services-know-no-handlers',
      'Resolvers and controllers call services, and not the other way round.',
      { path: '\\.service\\.ts$' },
      { path: HANDLERS },
    ),
    forbid(
      'handlers-know-no-database',
      'Resolvers and controllers reach data through a service.',
      { path: HANDLERS },
      {
        path: [
          '\\.entit(y|ies)\\.ts$',
          '^src/platform/database/',
          packages('typeorm', '@nestjs/typeorm', 'pg', 'better-sqlite3'),
        ],
      },
    ),
    forbid(
      'client-stands-alone',
      'The client also runs in browsers, and knows the server only by its schema.',
      { path: '^src/client/' },
      { pathNot: ['^src/client/', packages('openapi-fetch', 'eventsource-parser')] },
    ),
    forbid(
      'arena-uses-the-public-api',
      'The arena can do nothing that an outside frontend could not.',
      { path: '^src/web/' },
      { path: '^src/', pathNot: ['^src/web/', '^src/client/index\\.ts$'] },
    ),
    forbid(
      'package-entries-are-for-users',
      'The service builds on the parts behind scrimmage/engine, and never on that entry.',
      { pathNot: '^src/standalone/' },
      { path: '^src/standalone/' },
    ),
    forbid(
      'checks-come-with-fields',
      'A check that is no option of a field would be missing from its outline, and so from the engine.',
      { pathNot: '^src/platform/shapes/' },
      { path: packages('class-validator') },
    ),
    forbid('no-test-code', 'Tests and fixtures are not shipped.', {}, { path: TEST_CODE }),
    forbid(
      'no-development-packages',
      "An installed service has only its dependencies. The arena's are bundled into it.",
      { pathNot: '^src/web/' },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['npm', 'type-only'] },
    ),
  ].map((rule) => ({
    ...rule,
    from: { ...rule.from, pathNot: TEST_CODE.concat(rule.from.pathNot ?? []) },
  })),
  options: {
    doNotFollow: { path: ['node_modules', '^test/'] },
    // An import of a type crosses a boundary like any other.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
