import type { FlagConfig } from './config.js';
import { configOf, EVERY_OPTION, veterans } from './configs.fixture.js';

/** Small fields keep the matches short. */
const SMALL = { fieldWidth: 400, fieldHeight: 300, timeLimitSeconds: 45 };

/** Between them, these use every role, every option and every type of event. */
export const captureTheFlagSamples: Record<string, FlagConfig> = {
  'default teams': configOf(6, 6, { timeLimitSeconds: 60 }),
  'every option': configOf(8, 8, { ...SMALL, ...EVERY_OPTION, visionRadius: 80 }),
  'no safeguards': configOf(6, 7, {
    ...SMALL,
    timeLimitSeconds: 20,
    guardRadius: 0,
    catchRecoverySeconds: 0,
    freedGraceSeconds: 0,
  }),
  'crossing raiders': configOf(['RAIDER', 'RUNAWAY'], ['RAIDER'], {
    ...SMALL,
    drill: true,
    reach: 40,
  }),
  'empty field': configOf(0, 0, { drill: true, timeLimitSeconds: 1 }),
  veterans: veterans(configOf(6, 6, SMALL)),
  'veterans with every option': veterans(
    configOf(8, 8, { ...SMALL, ...EVERY_OPTION, visionRadius: 80 }),
  ),
};
