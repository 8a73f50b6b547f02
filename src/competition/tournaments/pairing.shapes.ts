import { defineEnum } from '../../engine/input/fields.js';
import { pageOf } from '../../platform/paging.js';
import {
  ChoiceField,
  ColorField,
  EnumField,
  IdField,
  IntField,
  NumberField,
  ObjectField,
  TextField,
} from '../../platform/shapes/fields.js';
import { Output } from '../../platform/shapes/shape.js';
import type { Decider } from './rules/pairing.js';

export type PairingStatus = 'PENDING' | 'STARTED' | 'COMPLETED';

const DECIDERS: Decider[] = ['WINS', 'SCORE', 'SEEDING', 'BYE'];
const PAIRING_STATUS = defineEnum<PairingStatus>('PairingStatus', 'How far a pairing has got.', {
  PENDING: 'Its round has not begun.',
  STARTED: 'Its matches exist, and its round has not ended.',
  COMPLETED: 'Its round has ended, or it is a bye.',
});

@Output('TournamentEntrant', 'An entrant of a tournament, as it was at submission.')
export class TournamentEntrantView {
  @IntField("Its place in the input's `entrants`, from 0.")
  index!: number;

  @IntField('Its place in the seeding. The top seed is 1.')
  seeding!: number;

  @IdField('The saved team or bot, if it was one.', { optional: true })
  id!: string | null;

  @TextField('Its name.')
  name!: string;

  @ColorField('Its colour, if it has one.', { optional: true })
  color!: string | null;
}

@Output('PairingSide', "One entrant's part in a pairing. The counts are 0 until it has completed.")
export class PairingSideView {
  @ObjectField('Who it is.', TournamentEntrantView)
  entrant!: TournamentEntrantView;

  @IntField('The matches that it won.')
  wins!: number;

  @NumberField('The sum of its scores.')
  score!: number;
}

@Output('Pairing', 'Two entrants of a tournament, and the matches between them.')
export class PairingView {
  @IntField('From 1. Its matches have this as `pairing` in their metadata.')
  number!: number;

  @IntField('From 1.')
  round!: number;

  @EnumField('How far it has got.', PAIRING_STATUS)
  status!: PairingStatus;

  @ObjectField('Null until it is known who.', PairingSideView, { optional: true })
  first!: PairingSideView | null;

  @ObjectField('Null until it is known who, and for a bye.', PairingSideView, { optional: true })
  second!: PairingSideView | null;

  @IntField('The matches that were drawn.')
  draws!: number;

  @ObjectField(
    'Null until it has completed, or if level in a round robin.',
    TournamentEntrantView,
    {
      optional: true,
    },
  )
  winner!: TournamentEntrantView | null;

  @ChoiceField('What made the winner.', DECIDERS, { optional: true })
  decidedBy!: Decider | null;
}

export const PairingPage = pageOf('Pairing', PairingView);

@Output('BracketRound', 'One round of a bracket.')
export class BracketRoundView {
  @IntField('From 1. The last is the final.')
  round!: number;

  @ObjectField('From top to bottom. The winners of each two meet in the next round.', PairingView, {
    list: true,
  })
  pairings!: PairingView[];
}
