import { NO_ORDERS, type Playbook } from '../../../engine/game.js';
import type { Order, Sight } from '../rules/state.js';

/** Leaves every action and every target to the dice. */
export const classic: Playbook<Sight, Order> = () => NO_ORDERS;
