// Replaces the compiled command with a bundle of it. Node takes two seconds to find and load the
// server's 3,300 modules one by one.
import path from 'node:path';
import { build } from 'vite';
import { COMMAND, ROOT } from './project.js';

const FOLDER = path.dirname(COMMAND);

/** Each has native code or reads files of its own. They are dependencies, so Node finds them. */
const NOT_BUNDLED = [
  '@graphql-yoga/render-graphiql',
  'better-sqlite3',
  'pino',
  'piscina',
  'swagger-ui-dist',
];

/** Threads load our modules by their URLs, and those stay where the compiler put them. */
const keepOwnUrls = {
  name: 'keep-own-urls',
  transform: {
    filter: { code: 'import.meta.url' },
    handler(code, file) {
      if (path.relative(ROOT, file).split(path.sep)[0] !== 'dist') return undefined;
      const relative = JSON.stringify(path.relative(FOLDER, file));
      return code.replaceAll('import.meta.url', `new URL(${relative}, import.meta.url).href`);
    },
  },
};

await build({
  configFile: false,
  root: ROOT,
  logLevel: 'warn',
  plugins: [keepOwnUrls],
  // As Node resolves: Vite's preference for ES modules could give a library two copies.
  ssr: {
    noExternal: true,
    external: NOT_BUNDLED,
    resolve: { conditions: ['node'], mainFields: [] },
  },
  build: {
    ssr: COMMAND,
    outDir: FOLDER,
    emptyOutDir: false,
    target: 'node20',
    license: { fileName: 'bundled-licenses.md' },
    rolldownOptions: {
      // Threads load the same files, so a copy would only make the package larger.
      external: /^#interpreters\//,
      output: {
        keepNames: true,
        chunkFileNames: 'bundled-[name]-[hash].js',
        // V8 would read through two megabytes of them at every start.
        comments: { legal: true, annotation: false, jsdoc: false },
      },
    },
  },
});
