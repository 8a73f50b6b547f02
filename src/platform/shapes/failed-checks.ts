import { getMetadataStorage, validateSync, type ValidationError } from 'class-validator';

// For each object, class-validator searches every class that it knows for inherited checks, which
// was most of the cost of reading a batch. Shapes never change, and the options below are the only
// ones in use, so the answer for a shape can be kept.
const storage = getMetadataStorage();
const searchChecks = storage.getTargetValidationMetadatas.bind(storage);
const checksByShape = new WeakMap<object, ReturnType<typeof searchChecks>>();
storage.getTargetValidationMetadatas = (shape, ...options) => {
  const checks = checksByShape.get(shape) ?? searchChecks(shape, ...options);
  checksByShape.set(shape, checks);
  return checks;
};

/** The first check that fails in each field of a shape's instance. */
export function failedChecks(input: object): ValidationError[] {
  return validateSync(input, { stopAtFirstError: true });
}
