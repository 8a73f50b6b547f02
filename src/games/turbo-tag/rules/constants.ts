// The numbers that no rule option changes. It imports nothing, so that a playbook's bundle stays small.

export const TICK_SECONDS = 0.25;
export const DEFAULT_ATTRIBUTE = 5;

/** The share of its top speed at which the holder of the ball can run. */
export const CARRYING_PACE = 0.85;

/** A pass is softer than a shot, and truer. */
export const PASS_POWER = 0.8;
export const PASS_SCATTER = 0.4;

/** The share of its speed that the ball keeps from one tick to the next. */
export const GLIDE = 0.93;
export const ROLL = 0.75;
/** In metres a tick. A throw that is slower than this has come down, and is anyone's. */
export const LANDING_SPEED = 1.2;
