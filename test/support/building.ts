import fs from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import type { ApiClient } from './api-client.js';

export const button = (scope: Page | Locator, name: string | RegExp): Locator =>
  scope.getByRole('button', { name, exact: true });

export const field = (scope: Page | Locator, label: string): Locator =>
  scope.getByLabel(label, { exact: true });

export const region = (page: Page, name: string): Locator =>
  page.getByRole('region', { name, exact: true });

export const recruit = (side: Page | Locator, name: string): Promise<void> =>
  button(side, new RegExp(`^Recruit ${name}`)).click();

/** The class of each member of the RPG team that is shown, in order of name. */
export async function classesShown(side: Locator): Promise<string[]> {
  const titles = await side.locator('.class-title').allTextContents();
  return titles
    .flatMap((title) => {
      const [name, times = 1] = title.split(' ×');
      return Array(Number(times)).fill(name);
    })
    .sort();
}

/** Waits until the live count of points or gold says this. */
export function budgetSays(scope: Page | Locator, text: string | RegExp): Promise<void> {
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

export const alertOf = (scope: Page | Locator): Promise<string | null> =>
  scope.getByRole('alert').textContent();

/** Ways to save a team. Each test of the file starts with no team or bot saved. */
export function useSavedSides(api: ApiClient) {
  afterEach(async () => {
    for (const kind of ['teams', 'bots']) {
      for (const { id } of await api.all(`/v1/${kind}`)) await api.delete(`/v1/${kind}/${id}`);
    }
  });
  const saveTeam = (name: string, game: object) => api.post('/v1/teams', { name, game });
  const saveParty = (name: string, ...classes: string[]) =>
    saveTeam(name, { rpg: { members: classes.map((one) => ({ class: one })) } });
  return { saveTeam, saveParty };
}
