import type { Page } from '@playwright/test';
import { apiAs } from '../support/api';
import { button } from '../support/application-form';
import { activate, signInByKeyboard, tabTo, typeInto } from '../support/keyboard';
import { newTag } from '../support/orders';
import { chip, rowsOf } from '../support/report-screen';
import { expect, journeyIn, test } from '../support/test';
import { phrase, say } from '../support/words';

const link = (scope, name: string) => scope.getByRole('link', { name: say(name) });

/** The new screen takes the focus, and its name is read out. */
async function openFromSidebar(page: Page, name: string, key?: 'Shift+Tab') {
  await activate(link(page.getByRole('navigation').first(), name), key);
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page.locator('#root > [aria-live]')).toContainText(phrase(say(name)));
}

async function skipToContent(page: Page) {
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Skip to content')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
}

async function filterOpenAndExport(page: Page) {
  await activate(chip(page, 'Type'));
  await tabTo(page.getByRole('checkbox', { name: say('Sale') }));
  await page.keyboard.press('Space');
  await activate(button(page, 'Apply'));
  await expect(chip(page, 'Type')).toContainText(phrase(say('Sale')));
  await expect(chip(page, 'Type')).toBeFocused();

  // Far enough down that the way back passes under the sticky headers.
  const row = rowsOf(page).nth(12).getByRole('link');
  await activate(row);
  await expect(button(page.getByRole('dialog'), 'Close')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(row).toBeFocused();

  await activate(button(page, 'Export'), 'Shift+Tab');
  await expect(page.getByRole('menuitem', { name: 'CSV' })).toBeFocused();
  const saving = page.waitForEvent('download');
  await page.keyboard.press('Enter');
  expect((await saving).suggestedFilename()).toMatch(/\.csv$/);
  await expect(button(page, 'Export')).toBeFocused();
}

// A short window, so that the focus has to scroll.
test.use({ viewport: { width: 1280, height: 640 } });

test.describe(() => {
  journeyIn('ar');

  test('a merchant filters, exports and creates a link by keyboard alone', async ({
    page,
    merchantUrl,
  }) => {
    await signInByKeyboard(page, `${merchantUrl}/#/profile`, 'owner@market.example');
    await skipToContent(page);
    await openFromSidebar(page, 'Transactions', 'Shift+Tab');
    await filterOpenAndExport(page);

    await openFromSidebar(page, 'Payment links', 'Shift+Tab');
    await activate(link(page, 'New payment link'));
    const textbox = (name) => page.getByRole('textbox', { name: say(name) });
    await typeInto(textbox('Amount'), '31000');
    await typeInto(textbox('Email'), `${newTag()}@mail.example`);
    await activate(button(page, 'Create link'));
    const drawer = page.getByRole('dialog');
    await expect(drawer).toContainText(phrase('31,000 IQD', say('Pending')));
    await tabTo(drawer.getByLabel(say('Link address')));
  });
});

test.describe(() => {
  journeyIn('en');

  test('staff filter, export and answer a request by keyboard alone', async ({
    page,
    backOfficeUrl,
  }) => {
    const message = `The printer jams ${newTag()}`;
    const cashier = await apiAs(page, 'cashier@market.example');
    await cashier('/request', {
      method: 'POST',
      data: { requestType: 'posRolls', outletId: '100001', message },
    });

    await signInByKeyboard(page, `${backOfficeUrl}/#/profile`, 'rm@bank.example');
    await skipToContent(page);
    await openFromSidebar(page, 'Transactions', 'Shift+Tab');
    await filterOpenAndExport(page);

    await openFromSidebar(page, 'Requests', 'Shift+Tab');
    await typeInto(page.getByRole('searchbox'), message);
    await expect(rowsOf(page)).toHaveCount(1);
    await activate(rowsOf(page).getByRole('link'));
    await expect(page.getByRole('main')).toBeFocused();

    const reply = page.getByLabel(say('Your reply'));
    await typeInto(reply, 'New rolls leave today.');
    await activate(button(page, 'Send reply'));
    await expect(page.getByRole('listitem').filter({ hasText: 'New rolls' })).toBeVisible();
    await expect(reply).toBeFocused();

    await activate(button(page, 'Complete'), 'Shift+Tab');
    await activate(button(page.getByRole('dialog'), 'Complete'));
    await expect(page.getByRole('main')).toContainText(phrase(say('completed the request')));
  });
});
