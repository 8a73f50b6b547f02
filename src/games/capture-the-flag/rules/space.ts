import type { BuildSpace } from '../../../engine/build-space.js';
import { roleMixes } from '../../../engine/role-mixes.js';
import type { FlagLineup } from './config.js';
import { ROLE_NAMES } from './roles.js';

export function space({ size }: { size: number }): BuildSpace<Pick<FlagLineup, 'players'>> {
  return roleMixes(ROLE_NAMES, size, (roles) => ({
    players: roles.map((role) => ({ name: null, role, sprinter: false })),
  }));
}
