import type { Estimate } from '../../engine/statistics/estimate.js';
import { resourceNames } from '../../platform/resource-names.js';
import {
  BooleanField,
  IdField,
  IntField,
  JsonField,
  NumberField,
  ObjectField,
  ScalarField,
  TextField,
} from '../../platform/shapes/fields.js';
import { Output } from '../../platform/shapes/shape.js';
import { RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { EstimateField, EstimateView, sweptResultShape } from '../studies/estimate.shapes.js';
import type { Contender, Findings, Ranked, Scored, TraitFinding } from './findings.js';

export const SEARCH_NAMES = resourceNames('search', 'searches');

const list = { list: true } as const;

@Output(
  'ScoredEntrant',
  'A team or bot, with a score: the share of matches won, with a draw as a half.',
)
class ScoredView implements Scored {
  @IdField('The saved team or bot, if it was given as one.', { optional: true }) id!: string | null;
  @TextField('Its given name, or what it is made of.') name!: string;
  @JsonField('Can be sent back as a side.') entrant!: object;
  @EstimateField('The score.') score!: Estimate;
}

@Output('SearchContender', 'A team or bot, with its score against the field.')
class ContenderView extends ScoredView implements Contender {
  @ObjectField(
    "Each given opponent, or for the MegaBot each bot, with this entrant's score against it.",
    ScoredView,
    list,
  )
  against!: Scored[];

  @JsonField('A complete match input: if it won any, a win over the strongest rival that it beat.')
  example!: object;
}

@Output('RankedEntrant', 'One of the best builds, with its score against the field.')
class RankedView extends ContenderView implements Ranked {
  @IntField('From 1.') rank!: number;
  @IntField('The ranks whose scores differ from this one by no more than chance explains.', list)
  tiedWith!: number[];
  @ObjectField(
    'The builds that were found to beat it, with their scores against it.',
    ScoredView,
    list,
  )
  beatenBy!: Scored[];
  @ObjectField(
    'Its score against each ranked entrant, in order. Against itself, a half.',
    EstimateView,
    list,
  )
  headToHead!: Estimate[];
}

@Output('SearchTrait', 'How the builds with one class, role or parameter value fare.')
class TraitView implements TraitFinding {
  @TextField('Such as `class`, `role`, `tactic` or `range`.') parameter!: string;
  @ScalarField('Such as "MAGE" or 3.') value!: string | number;
  @TextField('What to call it.') name!: string;
  @NumberField('The share of the surveyed builds that have it.') share!: number;
  @EstimateField('The mean score of builds that have it.') score!: Estimate;
  @EstimateField('The mean score of the others. Null if there were none.', true)
  scoreWithout!: Estimate | null;
}

@Output('SearchFindings', 'The best builds, and what they have in common.')
class FindingsView implements Findings {
  @NumberField('The builds that there are to choose from.') spaceSize!: number;
  @IntField('The builds that were tried.') candidates!: number;
  @BooleanField('Whether every build met every opponent.') exhaustive!: boolean;
  @IntField('The matches that were played.') trials!: number;
  @ObjectField('Best first.', RankedView, list) ranking!: Ranked[];
  @ObjectField('By parameter, and then best first.', TraitView, list) traits!: TraitFinding[];
  @ObjectField(
    "The legal mix of an arena's most successful values. Null without an arena.",
    ContenderView,
    { optional: true },
  )
  megaBot!: Contender | null;
}

@Output('Search', 'The answer to "what is best?", from many silent matches.', {
  implements: RunView,
})
export class SearchView extends RunView {
  @TextField('The field that the sweep varies.', { optional: true }) sweepPath!: string | null;

  @ObjectField('Null until it has completed.', sweptResultShape('Search', FindingsView), {
    optional: true,
  })
  result!: Findings | null;
}
