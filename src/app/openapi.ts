import type { INestApplication } from '@nestjs/common';
import {
  DocumentBuilder,
  SwaggerModule,
  type OpenAPIObject,
  type OperationObject,
  type ParameterObject,
  type ReferenceObject,
  type RequestBodyObject,
  type SchemaObject,
} from '@nestjs/swagger';
import { mapValues } from '../engine/input/json.js';
import { Problem } from '../platform/errors/problem.js';
import { VERSION } from '../platform/version.js';
import { REST_EXAMPLES } from './rest-examples.js';

/** OpenAPI 3.0 has no type for null. */
const ONLY_NULL: SchemaObject = { type: 'object', nullable: true, enum: [null] };

export function describeRestApi(app: INestApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setTitle('Scrimmage')
    .setDescription('Define entrants, submit matches and fetch replays. /graphql offers the same.')
    .setVersion(VERSION)
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'key' })
    .build();
  const document = SwaggerModule.createDocument(app, outline, { extraModels: [Problem] });
  const shapes = Object.values(document.components!.schemas!) as SchemaObject[];
  for (const shape of shapes) {
    shape.properties &&= mapValues(shape.properties as Record<string, SchemaObject>, admitNull);
  }
  const operations = Object.values(document.paths).flatMap(
    (methods) => Object.values(methods) as OperationObject[],
  );
  for (const { parameters = [], requestBody } of operations) {
    for (const parameter of parameters) describeInUrl(parameter as ParameterObject);
    if (requestBody) addExample(requestBody as RequestBodyObject);
  }
  return document;
}

/** `nullable` widens only the `type` beside it. What `allOf` or `oneOf` names would still refuse null. */
function admitNull(field: SchemaObject): SchemaObject {
  const { nullable, description, allOf, oneOf } = field;
  const value = allOf?.[0] ?? (oneOf && { oneOf });
  return nullable && value ? { description, anyOf: [value, ONLY_NULL] } : field;
}

function describeInUrl(parameter: ParameterObject): void {
  const schema = parameter.schema as SchemaObject;
  // An enum. Validators refuse a `nullable` that has no `type` beside it.
  if (schema.allOf) schema.type = 'string';
  // Without an example, /docs would fill in a filter of its own.
  if (schema.type === 'object') {
    Object.assign(parameter, { style: 'deepObject', explode: true, example: {} });
  }
}

function addExample({ content }: RequestBodyObject): void {
  const body = content['application/json']!;
  body.example = REST_EXAMPLES[(body.schema as ReferenceObject).$ref.split('/').at(-1)!];
}

export function serveApiDocs(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => describeRestApi(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Scrimmage REST API',
    // Of so long a list it draws only what is in view, which the browser's own search would miss.
    swaggerOptions: { validatorUrl: null, filter: true },
  });
}
