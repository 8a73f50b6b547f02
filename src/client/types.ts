import type { Client } from 'openapi-fetch';
import type { components, paths } from './schema.js';

/** Every shape of the API by name, such as `Schemas['Match']`. */
export type Schemas = components['schemas'];

/** Has a method for each HTTP verb, which knows each route's input and answer. */
export type ScrimmageClient = Client<paths>;

/** Each kind of run, by its name in routes. */
export interface Runs {
  matches: Schemas['Match'];
  experiments: Schemas['Experiment'];
  searches: Schemas['Search'];
  tournaments: Schemas['Tournament'];
}
