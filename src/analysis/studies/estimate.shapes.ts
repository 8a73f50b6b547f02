import type { Type } from '@nestjs/common';
import type { Estimate } from '../../engine/statistics/estimate.js';
import { NumberField, ObjectField, ScalarField } from '../../platform/shapes/fields.js';
import { defineShape, Output } from '../../platform/shapes/shape.js';

@Output('Estimate', 'A number that was measured by chance, with its 95% interval.')
export class EstimateView implements Estimate {
  @NumberField('The best guess.') estimate!: number;
  @NumberField('The low end of the interval.') low!: number;
  @NumberField('The high end of the interval.') high!: number;
}

export function EstimateField(description: string, optional = false): PropertyDecorator {
  return ObjectField(description, EstimateView, { optional });
}

/** The result of a study: its findings, and with a sweep, the same findings for each value. */
export function sweptResultShape(name: string, findings: Type<object>): Type {
  const point = defineShape(Output(`${name}SweepPoint`, 'The findings at one value of a sweep.'), {
    value: ScalarField('The value.'),
    result: ObjectField('The findings with that value.', findings),
  });
  const sweep = ObjectField('One for each value, in order. Null without a sweep.', point, {
    list: true,
    optional: true,
  });
  return defineShape(
    Output(`${name}Result`, 'The findings for the input as it was given.'),
    { sweep },
    findings,
  );
}
