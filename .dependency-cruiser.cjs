const fs = require('node:fs');

/**
 * The sub-folders of each folder, from the top row down. One imports only from the rows below its
 * own, so no two can form a cycle. One that is not listed neither imports a sibling nor is imported.
 */
const ROWS = {
  src: [
    'cli standalone web',
    'app client',
    'competition analysis',
    'matches',
    'entrants runs',
    'access',
    'platform',
    'games sandbox',
    'engine',
  ],
  'src/access': ['users', 'keys', 'workspaces'],
  'src/analysis': ['mega-bot', 'experiments searches', 'studies'],
  'src/analysis/searches': ['prices', 'equilibrium'],
  'src/competition': ['class-lists', 'leagues', 'ladder tournaments', 'ratings'],
  'src/competition/leagues': ['closing entries members sharing', 'standings', 'model'],
  'src/engine': ['entry log', 'programs', 'input'],
  'src/entrants': ['abilities', 'bots characters programs teams', 'sheets', 'saved', 'records'],
  'src/games/*': ['playbooks', 'rules'],
  'src/games/rpg/rules': ['custom', 'abilities'],
  'src/matches': ['replays', 'playing', 'logs'],
  'src/platform': ['graphql http', 'errors', 'database shapes', 'config'],
  'src/runs': ['live shares webhooks', 'life-cycle', 'queue'],
  'src/runs/life-cycle': ['api worker', 'store', 'model'],
  'src/runs/webhooks': ['sending', 'entities'],
  'src/sandbox': ['javascript python', 'core'],
  'src/web': [
    'shell',
    'leagues',
    'admin explore programs',
    'build studies watch',
    'charts workshop',
    'games',
    'editor stage',
    'components',
    'api',
  ],
  'src/web/explore': ['tournament', 'lists'],
  'src/web/leagues': ['student teacher', 'final', 'common'],
  'src/web/programs': ['trials', 'code'],
  'src/web/watch': ['program-log', 'player', 'replay'],
};

const PURE_CODE = '^src/(engine|games|sandbox)/';
const HANDLERS = '\\.(resolver|controller)\\.ts$';
const TEST_CODE = ['^test/', '\\.(spec|fixture)\\.ts$'];
const packages = (...names) => `(^|/)node_modules/(${names.join('|')})/`;

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** A rule for each sub-folder of the folder, at any depth. */
function layering(folder) {
  const listed = ROWS[folder] ?? ROWS[folder.replace(/[^/]+$/, '*')] ?? [];
  const rows = listed.map((row) => row.split(' '));
  const entries = fs.readdirSync(folder, { withFileTypes: true });
  return entries
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => {
      const own = rows.findIndex((row) => row.includes(name));
      const allowed = [name, ...(own < 0 ? [] : rows.slice(own + 1).flat())];
      const rule = forbid(
        'folders-import-downwards',
        'A folder imports only from the rows below its own. See ROWS in .dependency-cruiser.cjs.',
        { path: `^${folder}/${name}/` },
        { path: `^${folder}/[^/]+/`, pathNot: `^${folder}/(${allowed.join('|')})/` },
      );
      return [rule, ...layering(`${folder}/${name}`)];
    });
}

module.exports = {
  forbidden: [
    ...layering('src'),
    forbid(
      'no-cycles',
      'Between the files of a folder only types, which vanish in the build, may refer back.',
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
      'The engine, the games and the sandbox also run in threads and browsers: no Nest, TypeORM or Node.',
      { path: PURE_CODE },
      {
        pathNot: [
          PURE_CODE,
          packages('@noble/hashes', 'class-validator', 'color-name', 'uuid', 'zod'),
        ],
      },
    ),
    forbid(
      'games-stand-alone',
      'A game knows no other, and so not the registry either.',
      { path: '^src/games/[^/]+/' },
      { path: '^src/games/[^/]+$' },
    ),
    forbid(
      'rules-take-orders',
      "A game's rules reach nothing else in its folder, least of all a playbook.",
      { path: '^src/games/[^/]+/rules/' },
      { path: '^src/games/', pathNot: '^src/games/[^/]+/rules/' },
    ),
    forbid(
      'games-through-the-registry',
      'Only what is particular to one game, such as saved bots, imports from its folder.',
      { pathNot: '^src/(games|entrants/(abilities|bots|characters)|analysis/searches)/' },
      { path: '^src/games/[^/]+/' },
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
      'standalone-is-pure',
      "scrimmage/engine also runs in browsers. Its input's type is the generated one.",
      { path: '^src/standalone/' },
      {
        pathNot: [
          PURE_CODE,
          '^src/standalone/',
          '^src/client/schema\\.ts$',
          packages('@noble/hashes'),
        ],
      },
    ),
    forbid(
      'client-is-for-users',
      'The service never calls itself.',
      { pathNot: '^src/(cli|client|standalone|web)/' },
      { path: '^src/client/' },
    ),
    forbid(
      'one-validator',
      'A check that is no option of a field would be missing from both schemas.',
      { pathNot: '^src/engine/input/checks\\.ts$' },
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
