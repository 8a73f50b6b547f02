import type { Type } from '@nestjs/common';
import { object, outputShape, scalar } from '../../engine/input/fields.js';
import type { Estimate } from '../../engine/statistics/estimate.js';
import { NumberField, ObjectField } from '../../platform/shapes/fields.js';
import { defineClass, Output, shapeOf } from '../../platform/shapes/shape.js';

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
  const point = outputShape(`${name}SweepPoint`, 'The findings at one value of a sweep.', {
    value: scalar('The value.'),
    result: object('The findings with that value.', shapeOf(findings)),
  });
  const sweep = object('One for each value, in order. Null without a sweep.', point, {
    list: true,
    optional: true,
  });
  return defineClass(
    Output(`${name}Result`, 'The findings for the input as it was given.'),
    { sweep },
    findings,
  );
}
