import type { TurboTagConfig } from './config.js';
import { alike, configOf, playedByVeteran } from './configs.fixture.js';

/** Short halves keep the conformance suite quick. */
export const turboTagSamples: Record<string, TurboTagConfig> = {
  'five a side': configOf(5, 5, { halfSeconds: 90 }),
  'five against nine': configOf(5, 9, { halfSeconds: 30 }),
  'hunters against throwers': configOf(
    alike(5, { role: 'HUNTER', speed: 7, agility: 7, throwing: 1 }),
    [{ name: 'Ace' }, ...alike(5, { speed: 3, agility: 3, throwing: 9 })],
    { halfSeconds: 30, teamBands: 10 },
  ),
  'own rules': configOf(2, 3, {
    halfSeconds: 45,
    minPlayers: 2,
    fieldLength: 24,
    fieldWidth: 12,
    goalWidth: 6,
    blockRadius: 10,
    retagSeconds: 5,
    goalPoints: 5,
  }),
  veterans: playedByVeteran(configOf(5, 5, { halfSeconds: 60 })),
  'veteran against classic': playedByVeteran(
    configOf(6, 8, { halfSeconds: 20, teamBands: 14, fieldLength: 30 }),
    ['AWAY'],
  ),
};
