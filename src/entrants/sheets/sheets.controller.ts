import { Get, Post, Query, Req, Res } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { readShape } from '../../engine/input/read-shape.js';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Upload } from '../../platform/http/request-body.js';
import { Answers, AnswersWith, Resource } from '../../platform/http/routes.js';
import { readQuery } from '../../platform/shapes/read-input.js';
import { ExportService } from './export.service.js';
import { ImportService } from './import.service.js';
import {
  EntrantImportView,
  ExportArguments,
  ImportEntrantsInput,
  ImportOptions,
  SHEET_SUMMARIES,
} from './sheet.shapes.js';
import { sendSheet } from './write-sheet.js';

export const IMPORT_PATH = '/v1/entrants/import';

@Resource('entrants', 'Entrants')
export class SheetsController {
  constructor(
    private readonly imports: ImportService,
    private readonly exports: ExportService,
  ) {}

  @Needs('SAVE')
  @Post('import')
  @Answers('importEntrants', SHEET_SUMMARIES.import, EntrantImportView)
  @ApiBody({
    type: ImportEntrantsInput,
    description: 'Or the CSV or .xlsx file itself, as the whole body or in a form upload.',
  })
  import(
    @CurrentCaller() caller: Caller,
    @Req() { body }: Request<object, unknown, unknown>,
    @Query() options: ImportOptions,
  ): Promise<EntrantImportView> {
    if (!(body instanceof Upload)) {
      return this.imports.import(caller, { ...options, ...readShape(ImportEntrantsInput, body) });
    }
    const stated = { charset: body.charset, ...options, ...readQuery(ImportOptions, body.fields) };
    return this.imports.importFile(caller, body.bytes, stated);
  }

  @Needs('READ_SAVED')
  @Get('export')
  @AnswersWith('exportEntrants', SHEET_SUMMARIES.export, 'text/csv')
  async export(
    @CurrentCaller() caller: Caller,
    @Query() { game }: ExportArguments,
    @Res() response: Response,
  ): Promise<void> {
    sendSheet(response, game, await this.exports.all(caller, game));
  }
}
