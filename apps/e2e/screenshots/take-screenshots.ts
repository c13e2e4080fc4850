// Run by `npm run screenshots`, which hands over its options.
import { expect, test, type Page } from '@playwright/test';
import path from 'node:path';
import { setColourScheme, settle } from '../screens/navigation';
import { startTour, TOURS } from '../screens/tours';

const options = JSON.parse(process.env.SCREENSHOT_OPTIONS);

const heightAt = (width: number) => Math.max(800, Math.round((width * 9) / 16));

async function takeEachLook(page: Page, stem: string) {
  // A drawer is as tall as the window, however long the page behind it.
  const fullPage = !options.fold && (await page.locator('[aria-modal]').count()) === 0;
  // Left where it last clicked, the pointer would light up a row or open a tooltip.
  await page.mouse.move(0, 0);
  for (const width of options.width) {
    await page.setViewportSize({ width, height: heightAt(width) });
    await settle(page);
    for (const theme of options.theme) {
      await setColourScheme(page, theme);
      await page.screenshot({ path: `${stem}.${theme}.${width}.png`, fullPage });
    }
  }
}

const isChosen = ({ name }) =>
  !options.screen || options.screen.some((pattern) => new RegExp(`^(${pattern})$`).test(name));

for (const tour of TOURS) {
  const screens = tour.screens.filter(isChosen);
  if (screens.length === 0 || (options.app && !options.app.includes(tour.app))) continue;

  test(`${tour.app}, ${tour.name}: ${screens.map(({ name }) => name).join(' ')}`, async ({
    page,
  }) => {
    const openIn = startTour(page, tour);
    const failures = [];
    for (const language of options.language) {
      await openIn(language);
      for (const { name, open } of screens) {
        try {
          await open(page, language);
          await takeEachLook(page, path.join(options.out, tour.app, `${name}.${language}`));
        } catch (error) {
          failures.push(`${name}, ${language}: ${error.message}`);
        }
      }
    }
    expect(failures, 'screens that could not be taken').toEqual([]);
  });
}
