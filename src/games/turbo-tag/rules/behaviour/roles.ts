import type { RoleName } from '../config.js';
import { defender } from './defender.js';
import { hunter } from './hunter.js';
import { keeper } from './keeper.js';
import { playmaker } from './playmaker.js';
import type { Role } from './sight.js';
import { striker } from './striker.js';

export const ROLES: Record<RoleName, Role> = {
  STRIKER: striker,
  PLAYMAKER: playmaker,
  HUNTER: hunter,
  DEFENDER: defender,
  KEEPER: keeper,
};
