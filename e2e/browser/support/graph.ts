import { expect, type Locator, type Page } from '@playwright/test';
import type { ConsoleServer } from '../../harness/server.ts';

export const graph = (page: Page): Locator => page.getByRole('region', { name: 'Causal graph' });
export const cards = (page: Page): Locator => graph(page).locator('[data-card]');
export const card = (page: Page, name: RegExp): Locator => cards(page).and(page.getByLabel(name));
export const fold = (page: Page, name: RegExp): Locator => graph(page).locator('[data-fold]', { hasText: name });
export const selected = (page: Page): Locator => graph(page).locator('[data-card][aria-current=true]');
export const scrollTop = (page: Page): Promise<number> => graph(page).evaluate((element) => element.scrollTop);

export async function open(page: Page, server: ConsoleServer, session: string): Promise<void> {
  await page.goto(`${server.url}/open?${new URLSearchParams({ session })}`);
  await expect(selected(page)).toBeInViewport();
}
