import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { TOURS } from '../screens/tours';

/** Read as text, since the file itself would bring the whole app with it. */
function routesOf(app: string) {
  const source = readFileSync(new URL(`../../${app}/src/screens.ts`, import.meta.url), 'utf8');
  return [...source.matchAll(/\bpath: '([^']+)'/g)].map(([, path]) => path);
}

for (const app of ['merchant', 'back-office']) {
  test(`the catalogue has every screen of ${app}, each under a name of its own`, () => {
    const screens = TOURS.filter((tour) => tour.app === app).flatMap((tour) => tour.screens);
    expect(routesOf(app)).toContain('/profile');
    const missing = routesOf(app).filter((path) => !screens.some(({ route }) => route === path));
    expect(missing, 'paths to add to apps/e2e/screens').toEqual([]);

    const names = screens.map(({ name }) => name);
    expect(names).toEqual([...new Set(names)]);
  });
}
