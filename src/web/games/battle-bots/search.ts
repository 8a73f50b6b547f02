import type { GameStudy } from '../game-study.js';

export const battleBotsStudy: GameStudy = {
  builds: 'It looks through every legal build, with every tactic.',
  scoreTitle: 'Health left',
  hasMegaBot: true,
};
