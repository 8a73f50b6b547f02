import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const SERVER = `http://127.0.0.1:${process.env.PORT ?? 3000}`;
const inRoot = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: inRoot('src/web'),
  logLevel: 'warn',
  // The largest chunk is the code editor's, which only its own page fetches.
  build: { outDir: inRoot('dist/web'), emptyOutDir: true, chunkSizeWarningLimit: 700 },
  // `npx vite` serves the arena from its sources, beside a running `npm start`.
  server: { proxy: { '/v1': SERVER, '/health': SERVER } },
});
