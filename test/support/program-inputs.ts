import type { ApiClient } from './api-client.js';

export const javascript = (source: string) => ({ language: 'javascript', source });
export const python = (source: string) => ({ language: 'python', source });

export const IDLE = javascript('function decide() {}');
/** Prints each tick, and draws a number for it. */
export const KITER = javascript(`function decide(s) {
  console.log('tick', s.tick);
  return { face: s.enemy, drive: s.gap > 3.5 ? 1 : -Math.random() };
}`);

/** The same play under a hash of its own. */
export const marked = (code: { language: string; source: string }, mark: string | number) => ({
  ...code,
  source: `${code.source}\n${code.language === 'python' ? '#' : '//'} ${mark}`,
});

export const duel = (home: object, away: object = {}, rules?: object) => ({
  seed: 'programs',
  game: { battleBots: { home, away, rules } },
});

export const saveProgram = (api: ApiClient, name: string, code: object, game = 'battleBots') =>
  api.post('/v1/programs', { name, game, ...code });

export const programLog = (api: ApiClient, { id }: { id: string }, query = 'side=HOME') =>
  api.get(`/v1/matches/${id}/program-log?${query}`);
