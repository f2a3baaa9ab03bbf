import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page, test } from '@playwright/test';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The themes differ in colour alone, so the second needs only the rules that look at colour. */
const CHECKS = [
  ['light', {}],
  ['dark', { runOnly: ['color-contrast', 'link-in-text-block'] }],
] as const;

/** Checks the page as it stands with axe, in both themes. A short run does so on the main path alone. */
export async function expectAccessible(page: Page): Promise<void> {
  if (process.env.ACS_CONSOLE_SHORT && test.info().project.name !== 'main') return;
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(AXE);
  for (const [colorScheme, rules] of CHECKS) {
    await page.emulateMedia({ colorScheme });
    const serious = await page.evaluate(async (options) => {
      const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] });
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
    }, rules);
    expect(serious, `${colorScheme} theme`).toEqual([]);
  }
}
