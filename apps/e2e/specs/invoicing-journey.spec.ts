import { readFile } from 'node:fs/promises';
import { expectAccessible } from '../support/accessibility';
import { largePhoto } from '../support/document-files';
import { cellOf, csvRows, exportAs } from '../support/downloads';
import { newestLink } from '../support/inbox';
import { newTag, openShop } from '../support/orders';
import { payOnPhone } from '../support/payer';
import { startPaying } from '../support/payment-links';
import { chooseInChip, rowsOf } from '../support/report-screen';
import { DEMO_PASSWORD, logOut, signIn } from '../support/sign-in';
import { expect, journeyIn, test } from '../support/test';
import { phrase, say } from '../support/words';

const OWNER = 'owner@market.example';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const field = (scope, name) => scope.getByRole('textbox', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const heading = (page) => page.getByRole('heading', { level: 1 });
const goTo = (page, name) =>
  page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

/** Fields are named by their English labels. */
async function fillIn(scope, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await field(scope, say(name)).fill(value);
}

test.describe(() => {
  journeyIn('en');

  test('a product is ordered, paid on a phone, refunded in part and settled', async ({
    page,
    merchantUrl,
    allowConsoleErrors,
  }) => {
    test.slow();
    const tag = newTag();
    const [name, email] = [`Mountain honey ${tag}`, `rana-${tag}@mail.example`];
    const dialog = page.getByRole('dialog');
    const quantity = field(page, say('Quantity of {{name}}', { name }));
    const summary = region(page, say('Summary'));
    await signIn(page, `${merchantUrl}/#/products`, OWNER);

    await test.step('a product is added, with a photo that is too large as it stands', async () => {
      await button(page, say('New product')).click();
      await fillIn(dialog, {
        Name: name,
        SKU: tag,
        'Cost price': '9,000',
        'Sale price': '12,500',
        'Quantity in stock': '10',
        'Low-stock alert at': '6',
      });
      await dialog.locator('input[type=file]').setInputFiles(await largePhoto(page, 'honey.jpg'));
      await expect(
        dialog.getByRole('img', { name: say('Image {{number}}', { number: 1 }) }),
      ).toBeVisible();
      await expectAccessible(page);
      await button(dialog, say('Create product')).click();
      await expect(rowsOf(page).filter({ hasText: name }).locator('img')).toBeVisible();
    });

    await test.step('the order needs a customer, who is added in place', async () => {
      await goTo(page, say('Orders'));
      await page.getByRole('link', { name: say('New order') }).click();
      await button(page, say('Create and send')).click();
      await expect(page.getByText(say('Please select a customer'))).toBeVisible();
      await expect(page.getByText(say('Please select at least one product'))).toBeVisible();

      await field(page, say('Customer')).fill(email);
      await page.getByRole('option', { name: say('New customer') }).click();
      await expect(field(dialog, say('Email'))).toHaveValue(email);
      await fillIn(dialog, {
        'First name': 'Rana',
        'Last name': 'Khalil',
        Phone: '0750 000 0142',
        City: 'Baghdad',
        Street: 'Al-Rowad Street',
        Building: '12',
        Floor: '3',
      });
      await button(dialog, say('Create customer')).click();
      await expect(summary).toContainText('+9647500000142');
    });

    await test.step('its totals follow the typing, and a refusal lands on its line', async () => {
      await field(page, say('Add product')).fill(tag);
      await expect(page.getByRole('option', { name, selected: true })).toContainText(
        phrase(say('{{stock, number}} available', { stock: 10 })),
      );
      await page.keyboard.press('Enter');

      allowConsoleErrors(/status of 4\d\d .*\/invoice$/);
      await quantity.fill('11');
      await button(page, say('Create and send')).click();
      await expect(quantity).toBeFocused();
      await expect(page.getByRole('listitem').filter({ hasText: name })).toContainText(
        phrase(say('Not enough stock: {{expected}} available', { expected: 10 })),
      );

      await quantity.fill('4');
      await fillIn(page, { Discount: '120', Tax: '10' });
      await expect(page.getByText(say('Maximum allowed percentage is 100%'))).toBeVisible();
      await field(page, say('Discount')).fill('20');
      await expect(summary).toContainText(
        phrase(
          say('Discount'),
          '(',
          '20%',
          ')',
          '-10,000 IQD',
          say('Tax'),
          '(',
          '10%',
          ')',
          '4,000 IQD',
          say('Total'),
          '44,000 IQD',
        ),
      );

      await goTo(page, say('Customers'));
      await expect(dialog).toContainText(phrase(say('Discard your changes?')));
      await button(dialog, say('Cancel')).click();
    });

    await test.step('it is issued once, though the first answer is lost', async () => {
      allowConsoleErrors(/ERR_FAILED/);
      await page.route('**/invoicing/invoice', (route) => route.fetch().then(() => route.abort()), {
        times: 1,
      });
      await button(page, say('Create and send')).click();
      await expect(summary).toContainText(phrase(say('Network Error')));
      await button(page, say('Create and send')).click();
      await expect(heading(page)).toContainText(phrase('44,000 IQD', say('Pending')));

      const saving = page.waitForEvent('download');
      await button(page, say('Invoice PDF')).click();
      expect((await readFile(await (await saving).path())).toString('latin1', 0, 5)).toBe('%PDF-');
    });

    await test.step('the customer pays on a phone, and the page notices', async () => {
      await payOnPhone(page, await newestLink(page, email));
      await expect(heading(page)).toContainText(phrase('44,000 IQD', say('Paid')));
    });

    const copyRrn = region(page, say('Payments and refunds')).getByRole('button', {
      name: say('Copy {{value}}', { value: /\d{12}/ }),
    });
    const rrn = /\d{12}/.exec(await copyRrn.getAttribute('aria-label'))[0];

    await test.step('part is refunded', async () => {
      await button(page, say('Refund')).click();
      await dialog.getByText(say('Partial')).click();
      await field(dialog, say('Refund amount')).fill('11,000');
      await dialog.getByLabel(say('Your password')).fill(DEMO_PASSWORD);
      await dialog
        .getByRole('button', { name: say('Refund {{amount}}', { amount: '11,000 IQD' }) })
        .click();
      await expect(heading(page)).toContainText(phrase(say('Partially refunded')));
      await expect(dialog).toBeHidden();
      await expectAccessible(page);

      await page.getByRole('link', { name: 'Rana Khalil' }).click();
      await expect(region(page, say('Balance'))).toContainText(
        phrase(say('Paid, less refunds'), '33,000 IQD'),
      );
      await expect(rowsOf(page)).toHaveCount(1);
    });

    await test.step('the stock is lower, and low', async () => {
      await goTo(page, say('Products'));
      await chooseInChip(page, 'Stock', say('Low stock'));
      await expect(rowsOf(page).filter({ hasText: name })).toContainText(
        phrase(say('Low stock'), '6', '12,500 IQD'),
      );
      const exported = csvRows(await exportAs(page, 'CSV'));
      expect(
        cellOf(
          exported.find((row) => cellOf(row, 'Name') === name),
          'Quantity',
        ),
      ).toBe('6');
    });

    await test.step('the sale and the refund are among the transactions once settled', async () => {
      await page.goto(`${merchantUrl}/#/transactions?search=${rrn}&sort=-transactionDate`);
      await expect(async () => {
        await page.reload();
        await expect(rowsOf(page)).toHaveCount(2, { timeout: 5000 });
      }).toPass();
      await expect(rowsOf(page).filter({ hasText: phrase(say('Sale')) })).toContainText(
        '44,000 IQD',
      );
      await expect(rowsOf(page).filter({ hasText: phrase(say('Refund')) })).toContainText(
        '-11,000 IQD',
      );
    });
  });
});

test('a cashier sees no cost and changes no product; without invoicing there is none', async ({
  page,
  merchantUrl,
}) => {
  await signIn(page, `${merchantUrl}/#/products`, 'cashier@market.example');
  await rowsOf(page).first().click();
  await expect(page.getByRole('dialog')).toContainText('Quantity in stock');
  await expect(page.getByRole('dialog')).not.toContainText('Cost price');
  await expect(
    page.getByRole('button', { name: /^(New product|Edit|Delete|Actions for)/ }),
  ).toHaveCount(0);
  await page.keyboard.press('Escape');
  await logOut(page);

  await signIn(page, merchantUrl, 'owner@fuel.example');
  await page.goto(`${merchantUrl}/#/orders/new`);
  await expect(page.getByText('You cannot add an invoice.')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Invoicing' })).toHaveCount(0);
});

test.describe('in Arabic', () => {
  test.use({ locale: 'ar-IQ' });

  test('orders are edited, paid in cash, canceled and merged', async ({ page, merchantUrl }) => {
    const { product, customer, order, stockLeft } = await openShop(page, {
      salePrice: '10000',
      stock: 20,
    });
    const dialog = page.getByRole('dialog');

    async function confirm(action, total) {
      await expect(dialog).toContainText(`سجى الكعبيالإجمالي${total}`);
      await expectAccessible(page);
      await button(dialog, action).click();
      await expect(dialog).toBeHidden();
    }

    await signIn(page, `${merchantUrl}/#/products?search=${product.sku}`, OWNER);
    await button(page, `إجراءات ${product.name}`).click();
    await page.getByRole('menuitem', { name: 'تعديل' }).click();
    await field(dialog, 'سعر البيع').fill('٢٥٬٠٠٠');
    const [inCash, canceled, merged] = [
      await order(3),
      await order(1),
      await order(1),
      await order(2),
    ];

    await test.step('a form that was open during those sales does not undo them', async () => {
      await button(dialog, 'حفظ').click();
      await expect(rowsOf(page)).toContainText('25,000 IQD');
      expect(await stockLeft()).toBe(13);
    });

    await test.step('an edit keeps the price of sale, and the stock follows it', async () => {
      await page.goto(`${merchantUrl}/#/orders/${inCash.id}`);
      await page.getByRole('link', { name: 'تعديل' }).click();
      await field(page, `كمية ${product.name}`).fill('٥');
      await field(page, 'الخصم').fill('١٢٫٥');
      await expect(region(page, 'الملخص')).toContainText('الإجمالي43,750 IQD');
      await page.keyboard.press('Control+Enter');
      await expect(heading(page)).toContainText('43,750 IQD بانتظار الدفع');
      expect(await stockLeft()).toBe(11);
    });

    await test.step('one is paid in cash, and one is canceled', async () => {
      await button(page, 'تسجيل الدفع نقداً').click();
      await confirm('تسجيل الدفع نقداً', '43,750 IQD');
      await expect(heading(page)).toContainText('مدفوع');

      await page.goto(`${merchantUrl}/#/orders?search=${customer.email}`);
      await expect(rowsOf(page)).toHaveCount(4);
      await page.getByRole('link', { name: canceled.label, exact: true }).click();
      await button(page, 'إجراءات أخرى').click();
      await page.getByRole('menuitem', { name: 'إلغاء الطلب' }).click();
      await confirm('إلغاء الطلب', '10,000 IQD');
      await expect(heading(page)).toContainText('ملغى');
      expect(await stockLeft()).toBe(12);
    });

    await test.step('the other two get one link', async () => {
      await page.goto(`${merchantUrl}/#/customers?search=${customer.email}`);
      await expect(rowsOf(page)).toHaveCount(1);
      await rowsOf(page).getByRole('link').click();
      await expect(region(page, 'الرصيد')).toContainText('المستحق · طلبان30,000 IQD');

      await button(page, 'دمج المدفوعات').click();
      await expect(dialog.getByRole('checkbox', { checked: true })).toHaveCount(2);
      await expectAccessible(page);
      await button(dialog, 'إنشاء رابط واحد').click();
      await expect(dialog.getByRole('status')).toContainText('30,000 IQD');
      await expect(dialog.getByRole('textbox')).toHaveValue(await newestLink(page, customer.email));
    });

    await test.step('once it is paid, each order is refunded its own share', async () => {
      await (
        await startPaying(page, await newestLink(page, customer.email))
      )();
      await page.goto(`${merchantUrl}/#/orders/${merged.id}`);
      await button(page, 'استرداد').click();
      await expect(dialog).toContainText(new RegExp(`يخص \\W?${merged.label}`));
      await dialog.getByLabel('كلمة مرورك', { exact: true }).fill(DEMO_PASSWORD);
      await dialog.getByRole('button', { name: /^استرداد .*10,000/ }).click();
      await expect(page.getByRole('main')).toContainText('المتبقي للاسترداد0 IQD');
    });
  });
});
