import { IntField } from '../../platform/shapes/fields.js';
import { Output } from '../../platform/shapes/shape.js';

@Output('EntrantRecord', 'How a saved entrant has fared. Deleting a match does not change it.')
export class RecordView {
  @IntField('The sum of the other three.')
  played!: number;

  @IntField('Matches won.')
  won!: number;

  @IntField('Matches lost.')
  lost!: number;

  @IntField('Matches drawn.')
  drawn!: number;
}
