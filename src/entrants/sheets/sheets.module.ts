import { Module } from '@nestjs/common';
import { ExportService } from './export.service.js';
import { ImportService } from './import.service.js';
import { SheetFormats } from './sheet-format.js';
import { SheetsController } from './sheets.controller.js';
import { SheetsResolver } from './sheets.resolver.js';

@Module({
  controllers: [SheetsController],
  providers: [SheetFormats, ImportService, ExportService, SheetsResolver],
  exports: [SheetFormats, ImportService, ExportService],
})
export class SheetsModule {}
