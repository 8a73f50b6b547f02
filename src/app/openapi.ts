import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { Problem } from '../platform/errors/problem.js';
import { VERSION } from '../platform/version.js';

export function describeRestApi(app: INestApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setTitle('Scrimmage')
    .setDescription('Define entrants, submit matches and fetch replays. /graphql offers the same.')
    .setVersion(VERSION)
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'key' })
    .build();
  return SwaggerModule.createDocument(app, outline, { extraModels: [Problem] });
}

export function serveApiDocs(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => describeRestApi(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Scrimmage REST API',
    swaggerOptions: { validatorUrl: null },
  });
}
