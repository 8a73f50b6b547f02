import { createRequire } from 'node:module';

/** The path is the one from the compiled file, in dist/src/platform. */
const manifest = createRequire(import.meta.url)('../../../package.json') as { version: string };

export const VERSION = manifest.version;
