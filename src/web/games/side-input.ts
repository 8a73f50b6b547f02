import type { Schemas } from '../api/api.js';
import type { GameId } from './games.js';

/** A side as the API takes it: saved (`id`), drawn from the seed (`random`), or given in place. */
export type SideInput<Game extends GameId = GameId> = NonNullable<
  Schemas['MatchGameInput'][Game]
>['home'];
