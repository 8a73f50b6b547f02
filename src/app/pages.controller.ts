import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Response } from 'express';
import { Public } from '../platform/http/caller.decorator.js';

/** Where a browser lands. */
@Public()
@ApiExcludeController()
@Controller()
export class PagesController {
  @Get()
  home(@Res() response: Response): void {
    response.redirect('/graphql');
  }

  @Get('matches/:id')
  viewer(@Param('id') id: string, @Query('token') token: unknown, @Res() response: Response): void {
    const query = typeof token === 'string' ? `?token=${encodeURIComponent(token)}` : '';
    response.redirect(`/v1/matches/${encodeURIComponent(id)}/transcript${query}`);
  }
}
