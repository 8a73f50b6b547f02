import type { Locator, Page } from 'playwright-core';
import type { ApiClient } from './api-client.js';

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

function figureOf(page: Page, title: string): Locator {
  return page.getByRole('figure', { name: title, exact: true });
}

export function chartOf(page: Page, title: string): Locator {
  return figureOf(page, title).locator('svg');
}

/** Opens a chart's table, and gives its cells. */
export async function figuresOf(page: Page, title: string): Promise<string[][]> {
  const figure = figureOf(page, title);
  await figure.getByText('As a table').click();
  await figure.getByRole('table').waitFor();
  const rows = await figure.locator('tbody tr').all();
  return Promise.all(rows.map((row) => row.getByRole('cell').allTextContents()));
}

/** Presses a button that leads to a match's page, and gives that match once it has ended. */
export async function followToReplay(api: ApiClient, button: Locator): Promise<any> {
  const page = button.page();
  await button.click();
  await page.waitForURL(/\/matches\/./);
  return api.get(`/v1${new URL(page.url()).pathname}?wait=30`);
}

/** Submits the form of an experiment or a search, and gives the run once its verdict shows. */
export async function startStudy(api: ApiClient, page: Page): Promise<any> {
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByRole('region', { name: 'Verdict' }).waitFor();
  return api.get(`/v1${new URL(page.url()).pathname}`);
}
