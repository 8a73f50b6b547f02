import type { Response } from 'express';

/** Offers a sheet as a download. Only letters and digits of a user's name reach the header. */
export function sendSheet(response: Response, name: string, text: string): void {
  const fileName = name.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'sheet';
  response.attachment(`${fileName}.csv`).send(text);
}
