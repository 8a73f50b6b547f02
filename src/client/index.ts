// What `scrimmage/client` exports. It runs in browsers and in Node.
export { apolloCacheConfig } from './apollo-cache.js';
export { allItems, createScrimmageClient, unwrap, type ClientOptions } from './client.js';
export type { FollowOptions } from './event-stream.js';
export {
  followRun,
  followRunNews,
  hasEnded,
  type RunNews,
  type RunNewsFilter,
} from './follow-run.js';
export type { components, operations, paths } from './schema.js';
export { ScrimmageError } from './scrimmage-error.js';
export type { Runs, Schemas, ScrimmageClient } from './types.js';
