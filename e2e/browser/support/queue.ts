import type { Locator, Page } from '@playwright/test';

export const queueRows = (page: Page): Locator =>
  page.getByRole('list', { name: 'Sessions, worst first' }).getByRole('link');

/** Drags files, given as name and text, over the page and drops them. */
export async function dropFiles(page: Page, files: Readonly<Record<string, string>>): Promise<void> {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent('main', 'dragenter', { dataTransfer });
  await page.getByText('Drop to import').waitFor();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}
