import { Get, Inject, Param, Res, type Type } from '@nestjs/common';
import type { Response } from 'express';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { AnswersWith, Resource } from '../../platform/http/routes.js';
import { named } from '../../platform/resource-names.js';
import type { SavedApi } from '../saved/saved-api.js';
import { ExportService } from './export.service.js';
import type { SavedEntrant } from './sheet-format.js';
import { SHEET_SUMMARIES } from './sheet.shapes.js';
import { sendSheet } from './write-sheet.js';

/** The route `/:id/file` of saved teams or bots. */
export function entrantFileController<Saved extends SavedEntrant>(
  { names, service }: SavedApi,
  gameOf: (saved: Saved) => string,
): Type {
  @Needs('READ_SAVED')
  @Resource(names.path, names.heading)
  class EntrantFileController {
    constructor(
      @Inject(service) private readonly saved: { get(caller: Caller, id: string): Promise<Saved> },
      private readonly exports: ExportService,
    ) {}

    @Get(':id/file')
    @AnswersWith(`get${names.type}File`, SHEET_SUMMARIES.file, 'text/csv')
    async file(
      @CurrentCaller() caller: Caller,
      @Param('id') id: string,
      @Res() response: Response,
    ): Promise<void> {
      const entrant = await this.saved.get(caller, id);
      sendSheet(
        response,
        entrant.name,
        await this.exports.file({ caller, game: gameOf(entrant), entrant }),
      );
    }
  }
  return named(`${names.type}FileController`, EntrantFileController);
}
