import type { BuildSpace } from '../../../engine/build-space.js';
import { roleMixes } from '../../../engine/role-mixes.js';
import { ATTRIBUTES, type RoleName, type TurboTagLineup } from './config.js';
import { ROLES } from './roles.js';
import { DEFAULT_ATTRIBUTE } from './rules.js';

export interface MixScope {
  size: number;
  attributeBudget: number;
}

/** Only roles vary. Every attribute is the default, or what the budget allows if that is less. */
export function space({ size, attributeBudget }: MixScope): BuildSpace<TurboTagLineup> {
  const level = Math.min(DEFAULT_ATTRIBUTE, Math.floor(attributeBudget / ATTRIBUTES.length));
  return roleMixes(Object.keys(ROLES) as RoleName[], size, (roles) => ({
    players: roles.map((role) => ({
      name: null,
      role,
      speed: level,
      agility: level,
      throwing: level,
    })),
  }));
}
