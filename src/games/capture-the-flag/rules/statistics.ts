import { roundTo } from '../../../engine/geometry.js';
import {
  integer,
  number,
  object,
  oneOf,
  outputShape,
  text,
  type Complete,
} from '../../../engine/input/fields.js';
import { SIDE } from '../../../engine/side.js';
import { TICK_SECONDS } from './rules.js';
import type { Match, Player, Team } from './state.js';

const TALLY_FIELDS = {
  catches: integer('The enemies that it caught.'),
  timesCaught: integer('How often it was caught.'),
  rescues: integer('The prisoners that it freed.'),
  flagsTaken: integer("How often it picked up the enemy's flag."),
  captures: integer('1 if it brought the flag home.'),
};

const SIDE_TOTALS = outputShape(
  'CaptureTheFlagSideStatistics',
  'What players did while they were on one side.',
  {
    ...TALLY_FIELDS,
    players: integer('Its players at the end, turncoats included.'),
    prisoners: integer('Those of them that were in jail or on the way there.'),
  },
);

const PLAYER_TOTALS = outputShape('CaptureTheFlagEntrantStatistics', "One player's totals.", {
  id: text('Such as `home-0`.', { graphQlName: 'entityId' }),
  side: oneOf('The side on which it ended.', SIDE),
  ...TALLY_FIELDS,
  distance: number('The units that it covered.'),
  jailSeconds: number('Its time in jail, without the walk there.'),
});

export const FLAG_STATISTICS = {
  home: object("HOME's totals.", SIDE_TOTALS),
  away: object("AWAY's totals.", SIDE_TOTALS),
  entrants: object("HOME's roster, then AWAY's.", PLAYER_TOTALS, { list: true }),
};

export type FlagStatistics = Complete<typeof FLAG_STATISTICS>;

export function statistics({ home, away, players }: Match): FlagStatistics {
  return { home: sideTotals(home), away: sideTotals(away), entrants: players.map(playerTotals) };
}

function sideTotals({ tally, players }: Team): Complete<typeof SIDE_TOTALS.fields> {
  const prisoners = players.filter(({ status }) => status !== 'FREE').length;
  return { ...tally, players: players.length, prisoners };
}

function playerTotals(player: Player): Complete<typeof PLAYER_TOTALS.fields> {
  return {
    id: player.id,
    side: player.side,
    ...player.tally,
    distance: roundTo(player.distanceRun, 10),
    jailSeconds: roundTo(player.ticksInJail * TICK_SECONDS, 10),
  };
}
