import type { Locator, Page } from 'playwright-core';
import { eventually } from './eventually.js';

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

/** Where the match player's playhead is. */
export async function tickOf(page: Page): Promise<number> {
  return Number(await page.getByRole('slider', { name: 'Seek' }).inputValue());
}

export async function waitForTick(page: Page, isRight: (tick: number) => boolean): Promise<void> {
  await eventually(async () => expect(isRight(await tickOf(page))).toBe(true));
}

/** Moves the slider, and waits for the frame. */
export async function seekTo(page: Page, tick: number): Promise<void> {
  await page.getByRole('slider', { name: 'Seek' }).fill(String(tick));
  await page.locator('.loading').waitFor({ state: 'detached' });
}
