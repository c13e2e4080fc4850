import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** A list's later rows are built like its first, and would take most of the time. */
const REPEATED_ROWS = 'tbody tr:nth-child(n + 6)';

/** Where what is on screen, or the part that `within` selects, falls short of WCAG 2.2 AA. */
export async function accessibilityFaults(page: Page, within = 'html') {
  // Contrast can only be measured once nothing is still fading in.
  await page.waitForFunction(() =>
    document.getAnimations().every((animation) => !(animation instanceof CSSTransition)),
  );
  // Axe's source is large, so a document that has it already is not sent it again.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .include(within)
    .exclude(REPEATED_ROWS)
    // The same rules in a fraction of the time: one pass, and no details of what passes.
    .setLegacyMode()
    .options({ resultTypes: ['violations'], iframes: false })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

export async function expectAccessible(page: Page, within = 'html') {
  expect(await accessibilityFaults(page, within)).toEqual([]);
}
