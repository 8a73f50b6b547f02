import { SIDE } from '../../platform/shapes/enumeration.js';
import {
  EnumField,
  IntField,
  NumberField,
  ObjectField,
  TextField,
} from '../../platform/shapes/fields.js';
import { defineShape, Output } from '../../platform/shapes/shape.js';
import type { FlagEntrantStatistics, FlagSideStatistics, FlagStatistics } from './rules/index.js';

const TALLY_FIELDS = {
  catches: IntField('The enemies that it caught.'),
  timesCaught: IntField('How often it was caught.'),
  rescues: IntField('The prisoners that it freed.'),
  flagsTaken: IntField("How often it picked up the enemy's flag."),
  captures: IntField('1 if it brought the flag home.'),
};

const SideStatisticsView = defineShape(
  Output('CaptureTheFlagSideStatistics', 'What players did while they were on one side.'),
  {
    ...TALLY_FIELDS,
    players: IntField('Its players at the end, turncoats included.'),
    prisoners: IntField('Those of them that were in jail or on the way there.'),
  },
);

const EntrantStatisticsView = defineShape(
  Output('CaptureTheFlagEntrantStatistics', "One player's totals."),
  {
    id: TextField('Such as `home-0`.'),
    side: EnumField('The side on which it ended.', SIDE),
    ...TALLY_FIELDS,
    distance: NumberField('The units that it covered.'),
    jailSeconds: NumberField('Its time in jail, without the walk there.'),
  },
);

@Output('CaptureTheFlagStatistics', 'The totals of a Capture the Flag match.')
export class FlagStatisticsView implements FlagStatistics {
  @ObjectField("HOME's totals.", SideStatisticsView) home!: FlagSideStatistics;
  @ObjectField("AWAY's totals.", SideStatisticsView) away!: FlagSideStatistics;
  @ObjectField("HOME's roster, then AWAY's.", EntrantStatisticsView, { list: true })
  entrants!: FlagEntrantStatistics[];
}
