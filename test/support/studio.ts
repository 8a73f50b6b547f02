import type { Locator, Page } from 'playwright-core';
import type { ApiClient } from './api-client.js';
import { button, field, region } from './building.js';
import { eventually } from './eventually.js';

export const editorOf = (page: Page): Locator =>
  page.getByRole('textbox', { name: 'Code', exact: true });

/** Replaces the code, as a paste does. */
export async function write(page: Page, source: string): Promise<void> {
  await editorOf(page).press('Control+a');
  await page.keyboard.insertText(source);
}

/** Waits for a short source, all of whose lines are drawn. */
export async function expectCode(editor: Locator, source: string): Promise<void> {
  await eventually(async () =>
    expect((await editor.locator('.cm-line').allTextContents()).join('\n')).toBe(source),
  );
}

export async function expectCursorOn(page: Page, line: string): Promise<void> {
  const active = page.locator('.cm-focused .cm-activeLine');
  await eventually(async () => expect(await active.textContent()).toBe(line));
}

export const openTab = (page: Page, name: string): Promise<void> =>
  page.getByRole('tab', { name }).click();

export async function saveAs(page: Page, revision: number): Promise<void> {
  await button(page, 'Save').click();
  await page.getByText(`Saved as revision ${revision}`).waitFor();
}

/** Presses a button that plays a match beside the code, and gives that match once it is shown. */
export async function playBy(trigger: Locator): Promise<string> {
  const page = trigger.page();
  const answer = page.waitForResponse('**/v1/matches');
  await trigger.click();
  const { id } = await (await answer).json();
  await page.locator(`a[href="/matches/${id}"]`).waitFor();
  return id;
}

export async function inspectTick(page: Page, tick: number): Promise<void> {
  await field(region(page, 'Decision'), 'Tick').fill(String(tick));
  await page.getByRole('heading', { name: `Its answer at tick ${tick}`, exact: true }).waitFor();
}

/** A way to save a program. Each test of the file starts with none saved. */
export function useSavedPrograms(api: ApiClient) {
  afterEach(async () => {
    for (const { id } of await api.all('/v1/programs')) await api.delete(`/v1/programs/${id}`);
  });
  return (name: string, source: string, game = 'battleBots') =>
    api.post('/v1/programs', { name, game, language: 'javascript', source });
}
