import type { MatchConfig } from './game.js';

export function betweenVeterans<Config extends MatchConfig>(config: Config): Config {
  const playbook = 'VETERAN';
  return { ...config, home: { ...config.home, playbook }, away: { ...config.away, playbook } };
}
