import { choice, json, number, object, text } from '../../../engine/input/fields.js';
import { typedExample } from '../../../games/typed-forms.js';
import { complete, Output } from '../../../platform/shapes/shape.js';
import { EstimateView } from '../../studies/estimate.shapes.js';
import { SCORED_BUILD_FIELDS } from '../scored.shapes.js';

/** A counter that may score more than this leaves it open whether the mix holds. */
export const CLOSE_ENOUGH = 0.55;

@Output('EquilibriumBuild', 'A build, with its score against the mix on fresh seeds.')
export class MeasuredView extends complete({
  ...SCORED_BUILD_FIELDS,
  headToHead: object(
    'Its score against each member of the mix, in order. Against itself, a half.',
    EstimateView,
    { list: true },
  ),
  example: json('A complete match input: if it beat a member of the mix, such a win.'),
  ...typedExample('example'),
}) {}

@Output('EquilibriumMember', 'A build of the mix. At an equilibrium each scores a half against it.')
class MemberView extends complete({
  ...MeasuredView.fields,
  share: number('How often to field it, from 0 to 1. The shares add up to 1.'),
}) {}

@Output('Equilibrium', 'What is best against good opponents, and how well that held up.')
export class EquilibriumView extends complete({
  mix: object(
    'The builds to choose from by chance, so that none beats you on average. The largest share comes first.',
    MemberView,
    { list: true },
  ),
  counter: object(
    'The build that did best against the mix, measured once more. It may be a member, but never the only one. Null if the space has one build.',
    MeasuredView,
    { optional: true },
  ),
  verdict: choice(
    `By the counter's interval: over a half is BEATEN, and under a half against a lone member is DOMINANT. Otherwise it HOLDS if it ends by ${CLOSE_ENOUGH}. If it is under a half, the other replies' intervals count too.`,
    ['DOMINANT', 'HOLDS', 'UNCERTAIN', 'BEATEN'],
  ),
  summary: text('The verdict, for a person to read.'),
}) {}
