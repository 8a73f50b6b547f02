import {
  number,
  object,
  outputShape,
  scalar,
  type Fields,
  type Shape,
} from '../../engine/input/fields.js';
import { complete, Output } from '../../platform/shapes/shape.js';

@Output('Estimate', 'A number that was measured by chance, with its 95% interval.')
export class EstimateView extends complete({
  estimate: number('The best guess.'),
  low: number('The low end of the interval.'),
  high: number('The high end of the interval.'),
}) {}

/** The result of a study: its findings, and with a sweep, the same findings for each value. */
export function sweptResultShape<Table extends Fields>(
  name: string,
  findings: Shape<Table>,
): Shape<Table> {
  const point = outputShape(`${name}SweepPoint`, 'The findings at one value of a sweep.', {
    value: scalar('The value.'),
    result: object('The findings with that value.', findings),
  });
  return outputShape(`${name}Result`, 'The findings for the input as it was given.', {
    ...findings.fields,
    sweep: object('One for each value, in order. Null without a sweep.', point, {
      list: true,
      optional: true,
    }),
  });
}
