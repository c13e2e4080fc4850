import {
  bulkEndpoints,
  customerEndpoints,
  linkEndpoints,
  merchantRecordEndpoints,
  productEndpoints,
} from '@tajir/contracts';
import { LANGUAGES } from '@tajir/domain';
import { beforeAll, describe, expect, it } from 'vitest';
import { read, utils, write } from 'xlsx';
import { openShop } from '../support/order-steps';
import { createLink } from '../support/payment-steps';
import { csvRows } from '../support/read-exports';
import { importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';
import { hasLibreOffice, savedByLibreOffice } from '../support/libre-office';
import { counts, previewOf } from './bulk-steps';

const server = useTestServer();
let shop, admin;

beforeAll(async () => {
  shop = await openShop(server, { eligibleCurrencies: ['IQD', 'USD'] });
  admin = await server.signIn('admin@bank.example');
});

describe('exports', () => {
  const exported = [];

  beforeAll(async () => {
    const own = await openShop(server, { eligibleCurrencies: ['IQD', 'USD'] });
    await own.addProduct({ name: '=1+1', sku: '000731', costPrice: '9.125', salePrice: '500' });
    await own.otherOutlet.addProduct({
      name: 'شاي',
      sku: '0412E7',
      costPrice: '0',
      salePrice: '250',
      description: 'Loose,\n"black"',
      threshold: 2,
    });
    const twin = { firstName: 'أحمد', email: 'twin@mail.example', building: '007', notes: '-\n+' };
    await Promise.all([twin, twin, { phone: '+9613123456', language: 'ar' }].map(own.addCustomer));
    const { outletId } = own;
    await createLink(own, {
      outletId,
      amount: '250',
      phone: '07500000142',
      description: 'Rent,\nMarch',
    });
    await createLink(own, {
      outletId,
      amount: '750',
      email: 'a@mail.example',
      type: 'recurring',
      frequency: 30,
      count: 3,
    });
    await importRows(server, '000900', [{}]);

    const sources = [
      ['products', own, productEndpoints.exportProducts],
      ['customers', own, customerEndpoints.exportCustomers],
      ['links', own, linkEndpoints.exportLinks],
      ['merchants', admin, merchantRecordEndpoints.exportMerchants],
    ];
    for (const [kind, user, endpoint] of sources) {
      for (const language of LANGUAGES) {
        const [csv, xlsx] = await Promise.all(
          ['csv', 'xlsx'].map((type) => user.ok(endpoint, { query: { type }, body: { language } })),
        );
        exported.push({ name: `${kind}-${language}.xlsx`, kind, user, csv, xlsx });
      }
    }
  });

  async function expectUnchanged({ name, kind, user, csv }, file) {
    expect(await previewOf(user, kind, file, {}), name).toMatchObject({
      ...{ layout: 'known', problems: [], questions: [], missingFields: [], mayCommit: false },
      summary: { rows: counts({ unchanged: csvRows(csv).length }), emails: 0, texts: 0 },
    });
  }

  it.each(['csv', 'xlsx'])('import again unchanged as %s, in every language', async (format) => {
    for (const each of exported) await expectUnchanged(each, each[format]);
  });

  it.runIf(hasLibreOffice())('also after LibreOffice has saved them', async () => {
    const saved = await savedByLibreOffice(exported.map(({ xlsx }) => xlsx));
    for (const [at, each] of exported.entries()) await expectUnchanged(each, saved[at]);
  });

  it('cannot edit a link', async () => {
    const { user, csv } = exported.find(({ kind }) => kind === 'links');
    const preview = await previewOf(user, 'links', csv.toString().replace('250.000', '300'));
    expect(preview.problems).toMatchObject([{ column: 'Amount', code: 'linkExists' }]);
  });
});

describe('templates', () => {
  const templateOf = (user, kind, query) =>
    user.ok(bulkEndpoints.downloadBulkTemplate, { params: { kind }, query });

  it.each(['links', 'products', 'customers', 'merchants'])(
    'of %s map every column',
    async (kind) => {
      const user = kind === 'merchants' ? admin : shop;
      for (const language of LANGUAGES) {
        const csv = await templateOf(user, kind, { type: 'csv', language });
        const { settings, fields, fileColumns } = await previewOf(user, kind, csv);
        const labels = fields
          .filter(({ key }) => key in settings.columns)
          .map(({ key }) => settings.columns[key]);
        expect(labels).toEqual(csv.toString().trim().split(','));
        expect(fileColumns).toHaveLength(labels.length);
      }
    },
  );

  it('keep the zeros of a phone in a workbook, which imports once it is filled in', async () => {
    const book = read(await templateOf(shop, 'links', { language: 'ar' }), { cellNF: true });
    const sheet = book.Sheets[book.SheetNames[0]];
    expect([sheet.B1.v, sheet.B5001.z]).toEqual(['رقم الهاتف', '@']);

    utils.sheet_add_aoa(sheet, [['علي', '07500000160', '', 25000]], { origin: 'A2' });
    const { rows } = await previewOf(
      shop,
      'links',
      write(book, { type: 'buffer', bookType: 'xlsx' }),
    );
    expect(rows).toMatchObject([{ values: { phone: '+9647500000160', amount: '25000.000' } }]);
  });
});
