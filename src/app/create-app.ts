import { constants } from 'node:zlib';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import type { Request } from 'express';
import { FrontDoor } from '../access/front-door.js';
import { CLASS_LIST_PATH } from '../competition/class-lists/class-lists.controller.js';
import { IMPORT_PATH } from '../entrants/sheets/sheets.controller.js';
import type { Config } from '../platform/config/config.js';
import { playground } from '../platform/graphql/playground.js';
import { documentLimits } from '../platform/graphql/request-limits.js';
import { ExpressServer } from '../platform/http/express-server.js';
import { budgeted, reserving } from '../platform/http/paced-response.js';
import { fileBody, jsonBody } from '../platform/http/request-body.js';
import { requestLog } from '../platform/http/request-log.js';
import { log, nestLogger } from '../platform/log.js';
import { ITEM_BYTES, MAX_PAGE_SIZE } from '../platform/paging.js';
import { GRAPHQL_LIMITS, NO_LIMITS } from '../platform/request-budget.js';
import { BUILDING_BYTES } from '../platform/room.js';
import { GraphQlSocket } from '../runs/live/graphql-socket.js';
import { AppModule } from './app.module.js';
import { arenaPage } from './arena-page.js';
import { Metrics } from './metrics/metrics.js';
import { serveApiDocs } from './openapi.js';
import { PLAYGROUND_EXAMPLES } from './playground-examples.js';

/** Without `abortOnError: false`, Nest would end the process before we could say why. */
const NEST_OPTIONS = { logger: nestLogger, abortOnError: false };

/** With Brotli's usual window of 4 MiB, each slow reader of a replay would hold over twice that. */
const COMPRESSION = { brotli: { params: { [constants.BROTLI_PARAM_LGWIN]: 16 } } };

const API_PATHS = ['/v1', '/graphql', '/metrics'];
const STREAM_PATH = /\/(replay|transcript|updates|news)\/?$/i;
/** An export has all of a workspace's teams, so exports go one at a time. */
const EXPORT_BYTES = BUILDING_BYTES;

/** Both APIs and the pages, migrated and ready to listen. */
export async function createApi(config: Config): Promise<NestExpressApplication> {
  log.level = config.logLevel;
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.api(config),
    new ExpressServer(),
    { ...NEST_OPTIONS, bodyParser: false },
  );
  app.disable('x-powered-by');
  app.use(requestLog(app.get(Metrics).countRequest));
  const frontDoor = app.get(FrontDoor);
  app.use(frontDoor.browserRules(), compression(COMPRESSION));
  app.use(arenaPage());
  app.use('/graphql', playground(PLAYGROUND_EXAMPLES));
  app.use(API_PATHS, frontDoor.identification());
  app.use('/v1', budgeted(NO_LIMITS));
  app.use('/graphql', budgeted(GRAPHQL_LIMITS));
  app.use([IMPORT_PATH, CLASS_LIST_PATH], fileBody(config.maxBodyBytes));
  app.use(jsonBody(config.maxBodyBytes));
  // After the body, or a slow upload would keep its room.
  app.use('/v1', reserving(expectedBytes));
  app.use('/graphql', documentLimits);
  serveApiDocs(app);
  await app.init();
  app.get(GraphQlSocket).serve(app.getHttpServer(), app.get(GraphQLSchemaHost).schema);
  return app;
}

/** Saved things have no known size until they are read. */
function expectedBytes({ method, path, query }: Request): number {
  // These ignore `first`, and would keep the room for as long as they last.
  if (!['GET', 'HEAD'].includes(method) || STREAM_PATH.test(path)) return 0;
  if (/^\/entrants\/export/i.test(path)) return EXPORT_BYTES;
  return Math.min(Number(query.first) || 0, MAX_PAGE_SIZE) * ITEM_BYTES;
}

/** The services alone, on a migrated database. */
export function createServices(config: Config): Promise<INestApplicationContext> {
  log.level = config.logLevel;
  return NestFactory.createApplicationContext(AppModule.services(config), NEST_OPTIONS);
}
