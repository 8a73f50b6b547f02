import {
  choice,
  color,
  defineEnum,
  id,
  integer,
  number,
  object,
  oneOf,
  text,
} from '../../engine/input/fields.js';
import { PLAYBOOK } from '../../engine/playbooks.js';
import { PROGRAM_REFERENCE } from '../../engine/programs/program.js';
import { pageOf } from '../../platform/paging.js';
import { complete, Output } from '../../platform/shapes/shape.js';
import type { Decider } from './rules/pairing.js';

export type PairingStatus = 'PENDING' | 'STARTED' | 'COMPLETED';

const DECIDERS: Decider[] = ['WINS', 'SCORE', 'SEEDING', 'BYE'];
const PAIRING_STATUS = defineEnum<PairingStatus>('PairingStatus', 'How far a pairing has got.', {
  PENDING: 'Its round has not begun.',
  STARTED: 'Its matches exist, and its round has not ended.',
  COMPLETED: 'Its round has ended, or it is a bye.',
});

@Output('TournamentEntrant', 'An entrant of a tournament, as it was at submission.')
export class TournamentEntrantView extends complete({
  index: integer("Its place in the input's `entrants`, from 0."),
  seeding: integer('Its place in the seeding. The top seed is 1.'),
  id: id('The saved team or bot, if it was one.', { optional: true, graphQlName: 'savedId' }),
  name: text('Its name.'),
  color: color('Its colour, if it has one.', { optional: true }),
  ...PLAYBOOK,
  program: object('The program that plays it, if one does.', PROGRAM_REFERENCE, { optional: true }),
  userId: id("In a league's final, the member whose entry it is.", { optional: true }),
}) {}

@Output('PairingSide', "One entrant's part in a pairing. The counts are 0 until it has completed.")
export class PairingSideView extends complete({
  entrant: object('Who it is.', TournamentEntrantView),
  wins: integer('The matches that it won.'),
  score: number('The sum of its scores.'),
}) {}

@Output('Pairing', 'Two entrants of a tournament, and the matches between them.')
export class PairingView extends complete({
  number: integer('From 1. Its matches have this as `pairing` in their metadata.'),
  round: integer('From 1.'),
  status: oneOf('How far it has got.', PAIRING_STATUS),
  first: object('Null until it is known who.', PairingSideView, { optional: true }),
  second: object('Null until it is known who, and for a bye.', PairingSideView, { optional: true }),
  draws: integer('The matches that were drawn.'),
  winner: object(
    'Null until it has completed, or if level in a round robin.',
    TournamentEntrantView,
    {
      optional: true,
    },
  ),
  decidedBy: choice('What made the winner.', DECIDERS, { optional: true }),
}) {}

export const PairingPage = pageOf('Pairing', PairingView);

@Output('BracketRound', 'One round of a bracket.')
export class BracketRoundView extends complete({
  round: integer('From 1. The last is the final.'),
  pairings: object(
    'From top to bottom. The winners of each two meet in the next round.',
    PairingView,
    { list: true },
  ),
}) {}
