import { expect, type Locator, type Page } from '@playwright/test';
import { settle } from '../screens/navigation';
import { DEMO_PASSWORD } from './sign-in';
import { say } from './words';

const MAX_STOPS = 120;

/** What is wrong with the focus where it stands, if anything. */
function faultOfFocus() {
  const focused = document.activeElement;
  if (focused === document.body) return undefined;
  // A segmented control hides its radio, and rings the label.
  const isHiddenInput = focused instanceof HTMLInputElement && focused.offsetWidth <= 1;
  const shown = isHiddenInput ? focused.labels[0] : focused;
  const name = focused.outerHTML.slice(0, 200);

  const hasRing = [shown, shown.parentElement].some((element) => {
    const { outlineStyle, boxShadow } = getComputedStyle(element);
    return outlineStyle !== 'none' || boxShadow !== 'none';
  });
  if (!hasRing) return `has no ring: ${name}`;

  const [{ x, y, width, height }] = shown.getClientRects();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return shown.parentElement.contains(onTop) ? undefined : `is covered: ${name}`;
}

/** Presses Tab until the target has the focus, which must be plain to see at every stop. */
export async function tabTo(target: Locator, key: 'Tab' | 'Shift+Tab' = 'Tab') {
  const page = target.page();
  // A list that is loading is about to replace its rows.
  await settle(page);
  const element = await target.elementHandle();
  for (let stop = 0; stop < MAX_STOPS; stop += 1) {
    if (await element.evaluate((it) => it === document.activeElement)) return;
    await page.keyboard.press(key);
    await expect
      .poll(() => page.evaluate(faultOfFocus), { message: 'the focus', timeout: 5000 })
      .toBeUndefined();
  }
  throw new Error(`${key} does not reach ${target}`);
}

export async function activate(target: Locator, key?: 'Tab' | 'Shift+Tab') {
  await tabTo(target, key);
  await target.page().keyboard.press('Enter');
}

export async function typeInto(field: Locator, text: string) {
  await tabTo(field);
  await field.page().keyboard.insertText(text);
}

export async function signInByKeyboard(page: Page, url: string, email: string) {
  await page.goto(url);
  await typeInto(page.getByLabel(say('Email')), email);
  await typeInto(page.getByLabel(say('Password')), DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: say('Account') })).toBeVisible();
}
