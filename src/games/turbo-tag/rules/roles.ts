import type { RoleName } from './config.js';

/** `title` is what the play-by-play calls a player who has no name. */
export const ROLES: Record<RoleName, { title: string; description: string }> = {
  STRIKER: {
    title: 'Striker',
    description: 'Goes for goals: finds space in front of the far goal, and shoots.',
  },
  PLAYMAKER: {
    title: 'Playmaker',
    description: 'Links the team: offers a pass on the wing, feeds the strikers, and tracks back.',
  },
  HUNTER: {
    title: 'Hunter',
    description: 'Goes for bands: runs down one opponent after another, all over the field.',
  },
  DEFENDER: {
    title: 'Defender',
    description: 'Defends: stays between the ball and its own goal, to intercept and to block.',
  },
  KEEPER: {
    title: 'Keeper',
    description: 'Defends: stays just in front of its own goal, in line with the ball.',
  },
};
