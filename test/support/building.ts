import fs from 'node:fs';
import type { Locator, Page } from 'playwright-core';

export const button = (scope: Page | Locator, name: string | RegExp): Locator =>
  scope.getByRole('button', { name, exact: true });

export const field = (scope: Page | Locator, label: string): Locator =>
  scope.getByLabel(label, { exact: true });

/** Waits until the live count of points or gold says this. */
export function budgetSays(scope: Page | Locator, text: string): Promise<void> {
  return scope.getByRole('status').filter({ hasText: text }).waitFor();
}

/** Waits for a field to be marked as wrong, and gives what a screen reader says about it. */
export async function faultAt(control: Locator): Promise<string | null> {
  const page = control.page();
  await control.and(page.locator('[aria-invalid=true]')).waitFor();
  const notes = await control.getAttribute('aria-describedby');
  return page.locator(`[id="${notes}"] .fault`).textContent();
}

export async function downloaded(trigger: Locator): Promise<string> {
  const saving = trigger.page().waitForEvent('download');
  await trigger.click();
  return fs.readFileSync(await (await saving).path(), 'utf8');
}

export function chooseFile(page: Page, content: string | Buffer): Promise<void> {
  const file = { name: 'sheet.csv', mimeType: 'text/csv', buffer: Buffer.from(content) };
  return field(page, 'File').setInputFiles(file);
}
