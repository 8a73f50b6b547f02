import { id, json, object, text } from '../../engine/input/fields.js';
import { TYPED_ENTRANT } from '../../games/typed-forms.js';
import { complete, Output } from '../../platform/shapes/shape.js';
import { EstimateView } from '../studies/estimate.shapes.js';

@Output(
  'ScoredEntrant',
  'A team or bot, with a score: the share of matches won, with a draw as a half.',
)
export class ScoredView extends complete({
  id: id('The saved team or bot, if it was given as one.', {
    optional: true,
    graphQlName: 'savedId',
  }),
  name: text('Its given name, or what it is made of.'),
  game: text("Its game's id, such as `rpg`."),
  entrant: json('Can be sent back as a side.'),
  ...TYPED_ENTRANT,
  score: object('The score.', EstimateView),
}) {}

const { id: _id, ...withoutId } = ScoredView.fields;

/** For a build that a search made, which is never a saved one. */
export const SCORED_BUILD_FIELDS = withoutId;
