import { customerEndpoints, productEndpoints } from '@tajir/contracts';
import { existsSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { openShop } from '../support/order-steps';
import { REAL_ADYEN } from '../support/seed';
import { useTestServer } from '../support/test-server';
import { adjust, counts, commit, previewOf, problemsIn, upload } from './bulk-steps';

const WOOCOMMERCE = new URL('woocommerce-format-products.csv', REAL_ADYEN);

const server = useTestServer();
let shop;

beforeAll(async () => {
  shop = await openShop(server, { eligibleCurrencies: ['IQD', 'USD'] });
});

const found = async (endpoint, search) => (await shop.ok(endpoint, { query: { search } })).data;

describe('products', () => {
  it('are matched by SKU, and keep what the file does not say', async () => {
    await shop.addProduct({ sku: 'Oil-1', description: 'Cold pressed' });
    await shop.addProduct({ sku: 'Oil-2' });
    const file = [
      'SKU,Name,Price,Description',
      'OIL-1,,13000,',
      'oil-2,,12500,',
      'Oil-3,Ghee,9000,',
    ];
    const asked = await upload(shop, 'products', file);
    expect(asked.preview).toMatchObject({ missingFields: ['costPrice', 'stock'], problems: [] });

    const draft = await adjust(shop, asked, { defaults: { costPrice: '0', stock: '٥' } });
    expect(draft.preview.rows).toMatchObject([
      { row: 2, outcome: 'changed', before: { salePrice: '12500.000' } },
      { row: 4, outcome: 'new' },
      { row: 3, outcome: 'unchanged' },
    ]);
    await commit(shop, draft);
    expect(await found(productEndpoints.listProducts, 'oil-1')).toMatchObject([
      { sku: 'Oil-1', salePrice: '13000.000', stock: 10, description: 'Cold pressed' },
    ]);
    expect(await found(productEndpoints.listProducts, 'ghee')).toMatchObject([{ stock: 5 }]);

    const { details } = await server.db
      .selectFrom('audit_log')
      .select('details')
      .where('action', '=', 'product.updated')
      .executeTakeFirstOrThrow();
    expect(details).toMatchObject({ after: { salePrice: '13000.000' }, importId: draft.id });
  });

  it('refuse what could be taken for another product, currency or outlet', async () => {
    await shop.addProduct({ sku: '00731' });
    await shop.addProduct({ sku: 'IN-USD', currency: 'USD', costPrice: '1', salePrice: '2' });
    const preview = await previewOf(shop, 'products', [
      'SKU,Name,Price,Cost,Qty,Outlet',
      '731,Tea,1000,1,1,',
      'IN-USD,,3,,,',
      'TWIN,Tea,1000,1,1,',
      'twin,Tea,2000,1,1,',
      'FAR,Tea,1000,1,1,100001',
      'HALF,Tea,1000,1,1.5,',
    ]);
    expect(preview.rows).toEqual([]);
    expect(preview.problems.map(({ code }) => code)).toEqual([
      ...['lostZeros', 'productInOtherCurrency', 'sameAsRow', 'sameAsRow'],
      ...['unknownOutlet', 'notACount'],
    ]);
  });

  it('take a price list, whose unknown SKU is a problem of that row alone', async () => {
    const draft = await upload(shop, 'products', ['SKU,Price', 'Oil-2,14000', 'Oil-9,500']);
    expect(problemsIn(draft.preview)).toEqual([[3, 'Name', 'neededWhenNew']]);
    const { summary } = await commit(shop, await adjust(shop, draft, { skipsProblemRows: true }));
    expect(summary.rows).toEqual(counts({ changed: 1, faulty: 1 }));
  });

  it('are shown for checking when two columns could be the price', async () => {
    const file = ['SKU,Name,Price,Sale price', 'Oil-2,Oil,9000,14000'];
    expect((await previewOf(shop, 'products', file)).layout).toBe('proposed');
  });

  it('keep a product called Total', async () => {
    const rows = ['Filter,6291001,9000,1,1', 'Total Quartz 9000,6291002,45000,1,1'];
    const preview = await previewOf(shop, 'products', ['Name,SKU,Price,Cost,Qty', ...rows]);
    expect(preview.summary.rows).toEqual(counts({ new: 2 }));
  });

  it('are read by a saved mapping the next time, in any order of the columns, until it is forgotten', async () => {
    const first = await upload(shop, 'products', ['Ref,Label,Retail,Buy', 'M-1,Rice,3000,2000']);
    const columns = { sku: 'Ref', name: 'Label', salePrice: 'Retail', costPrice: 'Buy' };
    const mapped = await adjust(shop, first, { columns, defaults: { stock: '1' } });
    await commit(shop, mapped, { savesMapping: true });

    const next = await previewOf(shop, 'products', ['BUY,RETAIL,LABEL,REF', '500,750,Salt,M-2']);
    expect(next).toMatchObject({
      layout: 'saved',
      rows: [{ values: { sku: 'M-2', salePrice: '750.000', costPrice: '500.000', stock: '1' } }],
    });

    const file = ['Ref,Label,Retail,Buy', 'M-3,Oil,4000,3000'];
    await commit(shop, await upload(shop, 'products', file), { savesMapping: false });
    expect((await previewOf(shop, 'products', file)).layout).toBe('proposed');
  });

  it.skipIf(!existsSync(WOOCOMMERCE))('come from a real WooCommerce export', async () => {
    const asked = await upload(shop.otherOutlet, 'products', readFileSync(WOOCOMMERCE));
    expect(asked.preview).toMatchObject({
      layout: 'proposed',
      settings: { columns: { sku: 'SKU', name: 'Name', salePrice: 'Regular price' } },
      missingFields: ['costPrice', 'stock'],
    });
    expect(Object.values(asked.preview.settings.columns)).not.toContain('Sale price');

    const defaults = { costPrice: '0', stock: '10', currency: 'USD' };
    const draft = await adjust(shop, asked, { defaults, skipsProblemRows: true });
    expect(problemsIn(draft.preview)).toEqual(
      [2, 3, 17].map((row) => [row, 'Regular price', 'required']),
    );
    expect((await commit(shop, draft)).summary.rows).toEqual(counts({ new: 21, faulty: 3 }));
    const [belt] = await found(productEndpoints.listProducts, 'cc-belt');
    expect(belt).toMatchObject({ salePrice: '65.00', currency: 'USD', stock: 10 });
  });
});

describe('customers', () => {
  const defaults = { country: 'Iraq', city: 'Basra', street: '-', building: '-', floor: '-' };

  it('are matched by phone or email, and a row that fits two is refused', async () => {
    for (const n of [1, 2, 3, 4]) {
      await shop.addCustomer({ email: `c${n}@mail.example`, phone: `0770000060${n}` });
    }
    const asked = await upload(shop, 'customers', [
      'الاسم,الموبايل,الإيميل',
      'Layla Hassan,7700000601,new@mail.example',
      ',07700000699,C2@mail.example',
      'Layla Hassan,07700000603,c4@mail.example',
      'عبد الله علي,07700000605,c5@mail.example',
      'Madonna,07700000606,c6@mail.example',
    ]);
    const draft = await adjust(shop, asked, { defaults, skipsProblemRows: true });
    expect(problemsIn(draft.preview)).toEqual([
      [4, 'الموبايل', 'severalCustomers'],
      [6, 'الاسم', 'oneName'],
    ]);
    expect((await commit(shop, draft)).summary.rows).toEqual(
      counts({ new: 1, changed: 2, faulty: 2 }),
    );

    expect(await found(customerEndpoints.listCustomers, '077000006')).toEqual(
      expect.arrayContaining(
        [
          { email: 'new@mail.example', phone: '+9647700000601', city: 'Baghdad' },
          { email: 'c2@mail.example', phone: '+9647700000699', firstName: 'Layla' },
          { firstName: 'عبد الله', lastName: 'علي', city: 'Basra' },
        ].map((fields) => expect.objectContaining(fields)),
      ),
    );
  });

  it("go only to a cashier's own outlets, and a cashier imports no products", async () => {
    const cashier = await shop.hire('cashier', [shop.outletId]);
    const file = [
      'Name,Phone,Email,Outlet ID',
      `A B,07700000700,x@mail.example,${shop.otherOutlet.outletId}`,
    ];
    expect(problemsIn(await previewOf(cashier, 'customers', file))).toEqual([
      [2, 'Outlet ID', 'unknownOutlet'],
    ]);
    await expect(upload(cashier, 'products', file)).rejects.toThrow('FORBIDDEN');
  });
});
