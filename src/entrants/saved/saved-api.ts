import type { Type } from '@nestjs/common';
import { pageOf } from '../../platform/paging.js';
import type { ResourceNames } from '../../platform/resource-names.js';
import type { ShapeClass } from '../../platform/shapes/shape.js';
import type { SavedService } from './saved.service.js';
import { SavedFilter } from './saved.shapes.js';

interface SavedKind {
  names: ResourceNames;
  service: Type<Pick<SavedService, 'create' | 'update' | 'delete' | 'get' | 'list'>>;
  view: ShapeClass;
  createInput: ShapeClass;
  updateInput: ShapeClass;
  filter?: ShapeClass;
}

/** All that `savedController` and `savedResolver` need to offer a saved kind, in the same words. */
export interface SavedApi extends Required<SavedKind> {
  page: ShapeClass;
  summaries: Record<'create' | 'update' | 'delete' | 'get' | 'list', string>;
}

export function savedApi(kind: SavedKind): SavedApi {
  const { noun, plural, type } = kind.names;
  return {
    filter: SavedFilter,
    ...kind,
    page: pageOf(type, kind.view),
    summaries: {
      create: `Saves a new ${noun}.`,
      update: `Changes the given fields of a ${noun}. Past matches stay as they were.`,
      delete: `Deletes a ${noun}, unless something saved is built from it. Past matches stay.`,
      get: `Reads one ${noun}.`,
      list: `Lists ${plural}, newest first.`,
    },
  };
}
