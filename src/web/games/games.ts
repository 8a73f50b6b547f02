import type { Schemas } from '../api/api.js';
import { listGames, type GameId } from '../api/catalogue.js';
import { linkToken } from '../api/credentials.js';
import { useLoad, type Loading } from '../api/hooks.js';
import { CLASSIC } from '../api/sides.js';
import type { GameEditor } from '../editor/game-editor.js';
import { PLAIN_EDITOR } from '../editor/plain-editor.js';
import { setting, words, type Setting } from '../format.js';
import { PLAIN_STAGING } from '../stage/plain-stage.js';
import { battleBots } from './battle-bots/entry.js';
import { captureTheFlag } from './capture-the-flag/entry.js';
import type { GameEntry } from './game-entry.js';
import plainCover from './plain-cover.svg';
import { rpg } from './rpg/entry.js';
import { turboTag } from './turbo-tag/entry.js';

/** Pages hand an entry only its own game's sides and kit, so they need not know those types. */
const ENTRIES = new Map(
  Object.entries({ battleBots, rpg, captureTheFlag, turboTag }) as [GameId, GameEntry][],
);

/** The games that have an entry. They are shown first, in this order. */
export const OWN_GAMES = [...ENTRIES.keys()];

export function entryOf(game: GameId): GameEntry & Required<Omit<GameEntry, 'study'>> {
  return {
    title: words(game),
    entrant: 'side',
    cover: plainCover,
    editor: PLAIN_EDITOR as unknown as GameEditor,
    playbook: CLASSIC,
    staging: PLAIN_STAGING,
    practice: { lineup: {}, about: 'the default side' },
    ruleText: (_rule, value) => JSON.stringify(value),
    ...ENTRIES.get(game),
  };
}

/** Such as "gold 600 · formation on". */
export function listRules(game: GameId, rules: object, config?: object): string {
  return Object.entries(rules)
    .flatMap(([rule, value]: [string, Setting | object]) => {
      const text =
        typeof value === 'object'
          ? entryOf(game).ruleText(rule, value, config)
          : setting(value).toLowerCase();
      return text === '' ? [] : `${words(rule).toLowerCase()} ${text}`;
    })
    .join(' · ');
}

export interface Games {
  /** Until the server has answered, those with an entry, so that no page waits for it. */
  ids: GameId[];
  titleOf: (game: GameId) => string;
  served: Loading<Schemas['Game'][]>;
}

/** The last answer, with which a page is right from its first picture. */
let lastServed: Schemas['Game'][] | undefined;

export function useGames(): Games {
  const loading = useLoad(listGamesUnlessLinked, []);
  const value = (lastServed = loading.value ?? lastServed);
  const ids = value?.map(({ id }) => id) ?? OWN_GAMES;
  return {
    ids: [...new Set([...OWN_GAMES.filter((id) => ids.includes(id)), ...ids])],
    titleOf: (game) => value?.find(({ id }) => id === game)?.title ?? entryOf(game).title,
    served: { ...loading, value },
  };
}

/** The server would refuse a link's token, so it is not asked. */
async function listGamesUnlessLinked(): Promise<Schemas['Game'][]> {
  if (linkToken() !== null) throw new Error('A link shows only its own page.');
  return listGames();
}
