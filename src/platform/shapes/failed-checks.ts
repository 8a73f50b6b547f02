import { getMetadataStorage, validateSync, type ValidationError } from 'class-validator';

type Check = (input: Record<string, unknown>) => boolean;

const checksByShape = new WeakMap<object, Check[]>();

/** The first check that fails in each field of a shape's instance. */
export function failedChecks(input: Record<string, unknown>): ValidationError[] {
  // class-validator searches and sorts a shape's checks anew for each object, which would be most
  // of the cost of reading a batch. So it is asked only for the wording of what fails.
  const shape = input.constructor;
  const checks = checksByShape.get(shape) ?? checksOf(shape);
  checksByShape.set(shape, checks);
  if (checks.every((passes) => passes(input))) return [];
  return validateSync(input, { stopAtFirstError: true });
}

/** Every field is optional here: whether one is required is the reader's business. */
function checksOf(shape: object['constructor']): Check[] {
  const storage = getMetadataStorage();
  const declared = storage.getTargetValidationMetadatas(shape, '', false, false);
  return declared.flatMap(({ propertyName: property, constraintCls, constraints, each }) =>
    storage.getTargetValidatorConstraints(constraintCls).map(({ instance }): Check => (object) => {
      const value = object[property];
      if (value === undefined || value === null) return true;
      const details = { targetName: shape.name, object, property, value, constraints };
      const passes = (item: unknown): boolean => instance.validate(item, details) === true;
      return each && Array.isArray(value) ? value.every(passes) : passes(value);
    }),
  );
}
