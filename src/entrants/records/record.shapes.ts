import { integer } from '../../engine/input/fields.js';
import { complete, Output } from '../../platform/shapes/shape.js';

@Output('EntrantRecord', 'How a saved entrant has fared. Deleting a match does not change it.')
export class RecordView extends complete({
  played: integer('The sum of the other three.'),
  won: integer('Matches won.'),
  lost: integer('Matches lost.'),
  drawn: integer('Matches drawn.'),
}) {}
