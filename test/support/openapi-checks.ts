import { Ajv } from 'ajv';
import { OPENAPI } from './operations/contracts.js';

const ajv = new Ajv({ strict: false, validateFormats: false, allErrors: true });
ajv.addSchema({ components: OPENAPI.components }, 'openapi');

/** Ajv's complaints about a value. It throws if it cannot use this schema of openapi.json. */
export function misfits(schema: object, value: unknown): string[] {
  const check = ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"openapi#/')));
  return check(value) ? [] : check.errors!.map((one) => `${one.instancePath} ${one.message}`);
}
