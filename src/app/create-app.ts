import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import { FrontDoor } from '../access/front-door.js';
import { IMPORT_PATH } from '../entrants/sheets/sheets.controller.js';
import type { Config } from '../platform/config/config.js';
import { playground } from '../platform/graphql/playground.js';
import { documentLimits } from '../platform/graphql/request-limits.js';
import { fileBody, jsonBody } from '../platform/http/request-body.js';
import { requestLog } from '../platform/http/request-log.js';
import { log, nestLogger } from '../platform/log.js';
import { GraphQlSocket } from '../runs/live/graphql-socket.js';
import { AppModule } from './app.module.js';
import { arenaPage } from './arena-page.js';
import { Metrics } from './metrics/metrics.js';
import { serveApiDocs } from './openapi.js';
import { PLAYGROUND_EXAMPLES } from './playground-examples.js';

/** Without `abortOnError: false`, Nest would end the process before we could say why. */
const NEST_OPTIONS = { logger: nestLogger, abortOnError: false };

const API_PATHS = ['/v1', '/graphql', '/metrics'];

/** Both APIs and the pages, migrated and ready to listen. */
export async function createApi(config: Config): Promise<NestExpressApplication> {
  log.level = config.logLevel;
  const app = await NestFactory.create<NestExpressApplication>(AppModule.api(config), {
    ...NEST_OPTIONS,
    bodyParser: false,
  });
  app.disable('x-powered-by');
  app.use(requestLog(app.get(Metrics).countRequest));
  const frontDoor = app.get(FrontDoor);
  app.use(frontDoor.browserRules(), compression());
  app.use(arenaPage());
  app.use('/graphql', playground(PLAYGROUND_EXAMPLES));
  app.use(API_PATHS, frontDoor.identification());
  app.use(IMPORT_PATH, fileBody(config.maxBodyBytes));
  app.use(jsonBody(config.maxBodyBytes));
  app.use('/graphql', documentLimits);
  serveApiDocs(app);
  await app.init();
  app.get(GraphQlSocket).serve(app.getHttpServer(), app.get(GraphQLSchemaHost).schema);
  return app;
}

/** The services alone, on a migrated database. */
export function createServices(config: Config): Promise<INestApplicationContext> {
  log.level = config.logLevel;
  return NestFactory.createApplicationContext(AppModule.services(config), NEST_OPTIONS);
}
