import {
  bulkEndpoints,
  customerEndpoints,
  linkEndpoints,
  merchantRecordEndpoints,
  productEndpoints,
  teamEndpoints,
  worklistEndpoints,
} from '@tajir/contracts';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { LANGUAGES } from '@tajir/domain';
import { beforeAll, describe, expect, it } from 'vitest';
import { read, utils, write } from 'xlsx';
import { inviteOwnersJob } from '../../src/modules/bulk-imports/owner-invitations';
import { dropAbandonedFilesJob } from '../../src/modules/bulk-imports/stored-imports';
import { messagesTo, newestToken } from '../support/inbox';
import { eventually } from '../support/messages';
import { openShop, runJobAfter } from '../support/order-steps';
import { createLink } from '../support/payment-steps';
import { csvRows } from '../support/read-exports';
import { importRows, REAL_ADYEN } from '../support/seed';
import { useTestServer } from '../support/test-server';
import {
  adjust,
  commit,
  previewOf,
  problemsIn,
  reread,
  tryCommit,
  upload,
  valuesIn,
} from './bulk-steps';

const WOOCOMMERCE = new URL('woocommerce-format-products.csv', REAL_ADYEN);
const HAS_LIBREOFFICE = spawnSync('which', ['soffice']).status === 0;

const server = useTestServer({ INVITATIONS_PER_MINUTE: '2' });
let shop, admin, checker;

beforeAll(async () => {
  shop = await openShop(server, { eligibleCurrencies: ['IQD', 'USD'] });
  admin = await server.signIn('admin@bank.example');
  checker = await server.signIn('checker@bank.example');
});

const found = async (endpoint, search) => (await shop.ok(endpoint, { query: { search } })).data;
const counts = (rows) => ({ new: 0, changed: 0, unchanged: 0, faulty: 0, ...rows });

describe('payment links', () => {
  const RENT = ['phone;amount;note', '07500000142;25,000;rent, March'];

  it('are made and sent only on commit, and once however often that is asked', async () => {
    const draft = await upload(shop, 'links', RENT);
    expect(draft.preview).toMatchObject({
      layout: 'known',
      questions: [],
      summary: { totals: [{ currency: 'IQD', amount: '25000.000' }], emails: 0, texts: 1 },
    });
    expect(await found(linkEndpoints.listLinks, 'rent')).toEqual([]);
    expect(await messagesTo(server, '+9647500000142')).toEqual([]);

    await Promise.all([commit(shop, draft), commit(shop, draft)]);
    expect((await commit(shop, draft)).status).toBe('COMMITTED');
    expect(await found(linkEndpoints.listLinks, 'rent')).toMatchObject([
      { amount: '25000.000', currency: 'IQD', description: 'rent, March', phone: '+9647500000142' },
    ]);
    expect(await messagesTo(server, '+9647500000142')).toHaveLength(1);
  });

  it('each reach their own payer when there are more than one statement holds', async () => {
    const rows = Array.from(
      { length: 501 },
      (_, n) => `many${n}@mail.example,${1000 + n},Many ${n}.`,
    );
    await commit(shop, await upload(shop, 'links', ['email,amount,note', ...rows]));

    for (const n of [0, 499, 500]) {
      const [link] = await found(linkEndpoints.listLinks, `many${n}@mail.example`);
      expect(link.amount).toBe(`${1000 + n}.000`);
      expect(await messagesTo(server, link.email)).toMatchObject([
        { text: expect.stringContaining(link.url) },
      ]);
    }
  });

  it('warn of rows that were imported before, however the file was saved', async () => {
    const again = await previewOf(shop, 'links', [
      'Note,Amount,Phone',
      '"rent, March",25000,7500000142',
    ]);
    expect(again.warnings.map(({ code }) => code)).toEqual(['importedBefore', 'alreadyOpen']);
  });

  it('are not sent twice from two previews of the same file', async () => {
    const file = ['email,amount', 'twice@mail.example,7000'];
    const [first, second] = [await upload(shop, 'links', file), await upload(shop, 'links', file)];
    await commit(shop, first);
    expect((await tryCommit(shop, second)).body.code).toBe('BULK_PREVIEW_CHANGED');
  });

  it.each([
    ['alone', ['07500000143;25.000;IQD']],
    ['beside a decimal point', ['07500000143;25.000;IQD', '07500000144;12.5;USD']],
  ])('ask what 25.000 means, %s', async (_, rows) => {
    const draft = await upload(shop, 'links', ['phone;amount;currency', ...rows]);
    expect(draft.preview).toMatchObject({
      rows: [],
      questions: [{ cell: '25.000', row: 2, choices: [{ meaning: '25' }, { meaning: '25000' }] }],
    });
    expect((await tryCommit(shop, draft)).body.code).toBe('BULK_IMPORT_NOT_READY');

    const answered = await adjust(shop, draft, { answers: { decimalMark: ',' } });
    expect(valuesIn(answered.preview, 'amount')).toEqual(['25000.000']);
  });

  it('restore the zero or plus of a phone, and refuse one that lost digits', async () => {
    const phones = ['7500000142', '9647500000142', '٠٧٥٠٠٠٠٠١٤٢', '971501234567', '9613123456'];
    const broken = ['9.6475E+12', '77012345678', '750000014'];
    const rows = [...phones, ...broken].map((phone) => `${phone},1000`);
    const preview = await previewOf(shop, 'links', ['الهاتف,المبلغ', ...rows]);

    expect(valuesIn(preview, 'phone')).toEqual([
      ...Array(3).fill('+9647500000142'),
      '+971501234567',
      '+9613123456',
    ]);
    expect(preview.problems.map(({ code }) => code)).toEqual([
      'cutNumber',
      'notAPhone',
      'notAPhone',
    ]);
  });

  it('count every instalment in the totals, and only the messages that go now', async () => {
    const { summary } = await previewOf(shop, 'links', [
      'Email,Phone,Amount,Currency,Send by,Days between instalments,Instalments,Start date',
      'a@mail.example,07500000150,10000,IQD,,30,3,',
      'b@mail.example,07500000151,12.50,$,email,,,',
      `c@mail.example,,5000,دينار,,7,2,${new Date().getFullYear() + 2}-01-15`,
    ]);
    expect(summary).toEqual({
      rows: counts({ new: 3 }),
      totals: [
        { currency: 'IQD', links: 2, amount: '40000.000' },
        { currency: 'USD', links: 1, amount: '12.50' },
      ],
      emails: 2,
      texts: 1,
    });
  });

  it("take the currency from the amount's header", async () => {
    const { summary } = await previewOf(shop, 'links', ['Phone,Amount (USD)', '07500000150,40']);
    expect(summary.totals).toEqual([{ currency: 'USD', links: 1, amount: '40.00' }]);
  });

  it("never take another country's dollar for the US one", async () => {
    const file = ['Phone,Amount,Currency', '07500000150,40,Canadian dollar', '07500000150,40,A$'];
    const { problems } = await previewOf(shop, 'links', file);
    expect(problems.map(({ code }) => code)).toEqual(['unknownCurrency', 'unknownCurrency']);
  });

  it("follow the form's rules, and one problem holds back the file until it is left out", async () => {
    const draft = await upload(shop, 'links', [
      'Email,Amount,Expires on,Send by,Status,Note',
      'sound@mail.example,1000,,,,held back',
      'a@mail.example,1000.5,,,,',
      'b@mail.example,1000,2020-01-31,,,',
      'c@mail.example,1000,,sms,,',
      'nobody,1000,,,,',
      'd@mail.example,1000,,,Paid,',
      ',6000,,,,',
    ]);
    expect(problemsIn(draft.preview)).toEqual([
      [3, 'Amount', 'brokenRule'],
      [4, 'Expires on', 'brokenRule'],
      [5, 'Phone', 'unmetRule'],
      [6, 'Email', 'brokenRule'],
      [7, 'Status', 'linkNotPending'],
      [8, 'Amount', 'onlyAnAmount'],
    ]);
    const params = { id: draft.id };
    const listed = csvRows(await shop.ok(bulkEndpoints.downloadBulkProblems, { params }));
    expect(listed[0].Cause).toBe('“1000.5”: IQD is charged in whole units, with no decimals.');
    expect((await tryCommit(shop, draft)).status).toBe(409);
    expect(await found(linkEndpoints.listLinks, 'held back')).toEqual([]);

    const { summary } = await commit(shop, await adjust(shop, draft, { skipsProblemRows: true }));
    expect(summary.rows).toEqual(counts({ new: 1, faulty: 6 }));
    expect(await found(linkEndpoints.listLinks, 'held back')).toHaveLength(1);
  });

  it('keep a payer whose name looks like a total or a note', async () => {
    const rows = ['Ali,07500000150,1000', 'Page Smith,07500000151,2000', 'Total,07500000152,500'];
    const preview = await previewOf(shop, 'links', ['Name,Phone,Amount', ...rows, 'Total,,3500']);
    expect(valuesIn(preview, 'payerName')).toEqual(['Ali', 'Page Smith', 'Total']);
  });

  it.each([
    ['tooManyRows', ['phone,amount', ...Array(5001).fill('07500000142,1000')]],
    ['noRows', ['phone,amount']],
    ['emptyFile', []],
  ])('are refused as a whole: %s', async (code, file) => {
    const preview = await previewOf(shop, 'links', file);
    expect(preview).toMatchObject({ mayCommit: false, problems: [{ row: null, code }] });
  });

  it('never lose the first row of a file that has no header', async () => {
    const rows = ['Ali,ali@mail.example,1000', 'Sara,sara@mail.example,2000'];
    expect(await previewOf(shop, 'links', rows)).toMatchObject({ mayCommit: false, rows: [] });
  });
});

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

describe('merchants', () => {
  const HEADER =
    'Merchant ID,Merchant name,Email,Group,Outlet ID,Outlet name,Main merchant ID,Services';
  const merchantsLike = (prefix) =>
    server.db
      .selectFrom('merchants')
      .selectAll()
      .where('code', 'like', `${prefix}%`)
      .orderBy('code')
      .execute();

  it('need a second admin, attach to what a feed made, and have their owners invited in turn', async () => {
    await importRows(server, 'BULK3', [{}]);
    const draft = await upload(admin, 'merchants', [
      HEADER,
      'BULK4,Sub,one@bulk.example,G1,,,BULK1,',
      'BULK1,One,one@bulk.example,G1,B1-A,North,,POS|الفوترة',
      'BULK1,,,,B1-B,South,,',
      'BULK2,Two,two@bulk.example,G1,,,,',
      'BULK3,Three,three@bulk.example,G1,,,,',
    ]);
    expect(draft.preview.summary).toMatchObject({
      rows: counts({ new: 4, changed: 1 }),
      emails: 3,
    });
    await expect(reread(checker, draft)).rejects.toThrow('NOT_FOUND');

    expect((await commit(admin, draft)).status).toBe('SUBMITTED');
    expect((await tryCommit(admin, draft)).body.code).toBe('BULK_NEEDS_SECOND_ADMIN');
    await expect(adjust(checker, draft, {})).rejects.toThrow('BULK_IMPORT_CLOSED');
    expect(await merchantsLike('BULK')).toMatchObject([{ code: 'BULK3', validated_at: null }]);

    const waitingFor = async (user) => (await user.ok(worklistEndpoints.listMerchantFiles)).data;
    expect(await waitingFor(admin)).toEqual([]);
    expect(await waitingFor(checker)).toMatchObject([
      { id: draft.id, createdBy: 'admin@bank.example' },
    ]);
    const [asked] = await messagesTo(server, 'checker@bank.example');
    expect(asked.text).toContain(`/#/merchants/import?open=${draft.id}`);

    await commit(checker, await reread(checker, draft));
    expect(await waitingFor(checker)).toEqual([]);
    const merchants = await merchantsLike('BULK');
    expect(merchants.filter(({ validated_at }) => validated_at)).toMatchObject([
      {
        name: 'One',
        is_pos_enabled: true,
        is_invoicing_enabled: true,
        eligible_currencies: ['IQD'],
      },
      { name: 'Two', is_pos_enabled: false },
      { name: 'Three', group_code: 'G1' },
      { name: 'Sub', parent_id: merchants[0].id },
    ]);
    const outlets = await server.db
      .selectFrom('outlets')
      .select('code')
      .where(
        'merchant_id',
        'in',
        merchants.map(({ id }) => id),
      )
      .execute();
    expect(outlets.map(({ code }) => code).sort()).toEqual([
      'B1-A',
      'B1-B',
      'BULK2',
      'BULK3-A',
      'BULK4',
    ]);

    await eventually(async () =>
      expect((await reread(admin, draft)).invitations.sent).toBeGreaterThan(1),
    );
    const token = await newestToken(server, 'one@bulk.example');
    expect(await server.nobody.ok(teamEndpoints.readInvitation, { body: { token } })).toMatchObject(
      {
        businessName: 'One',
        role: 'owner',
      },
    );
  });

  it('get invitations at the set rate, each living from its own sending', async () => {
    await runJobAfter(server, inviteOwnersJob, 1);
    const rows = [1, 2, 3, 4, 5].map((n) => `RATE${n},Shop,rate${n}@bulk.example,G1,,,,`);
    const draft = await upload(admin, 'merchants', [HEADER, ...rows]);
    await commit(admin, draft);
    await commit(checker, draft);
    const inDays = (days) => {
      const at = new Date(+server.services.now() + days * 86_400_000);
      return { ...server.services, now: () => at };
    };
    await server.db
      .updateTable('merchants')
      .set({ blocked_at: new Date() })
      .where('code', '=', 'RATE5')
      .execute();

    const later = inDays(20);
    await inviteOwnersJob.run(later, {});
    const { waiting } = (await reread(admin, draft)).invitations;
    await inviteOwnersJob.run(later, {});
    expect(waiting).toBeGreaterThan(0);
    expect((await reread(admin, draft)).invitations.waiting).toBe(waiting);

    for (const days of [21, 22]) await inviteOwnersJob.run(inDays(days), {});
    expect((await reread(admin, draft)).invitations).toEqual({ waiting: 0, sent: 4, skipped: 1 });
    const { expires_at } = await server.db
      .selectFrom('invitations')
      .select('expires_at')
      .where('email', '=', 'rate4@bulk.example')
      .executeTakeFirstOrThrow();
    expect(+expires_at).toBeGreaterThanOrEqual(+later.now() + 7 * 86_400_000);
  });

  it("follow the setup form's rules, and go in with all their outlets or none", async () => {
    const preview = await previewOf(admin, 'merchants', [
      HEADER,
      '100000001,Another business,a@bad.example,G,,,,',
      'BAD1,Shop,owner@market.example,G,,,,',
      'BAD2,Shop,b@bad.example,G,BAD2-A,,,',
      `BAD2,Shop,b@bad.example,G,${shop.outletId},,,`,
      'BAD3,Shop,,G,,,BAD2,',
      'BAD4,Shop,same@bad.example,G,,,,',
      'BAD5,Shop,same@bad.example,G,,,,',
      'BAD6,Shop,,G,,,,',
      'BAD7,Shop,c@bad.example,G,,,,Lottery',
    ]);
    expect(preview.rows).toEqual([]);
    expect(problemsIn(preview)).toEqual([
      [2, 'Merchant ID', 'merchantSetUp'],
      [3, 'Email', 'brokenRule'],
      [4, 'Merchant ID', 'merchantHasProblem'],
      [5, 'Outlet ID', 'brokenRule'],
      [6, 'Main merchant ID', 'brokenRule'],
      [7, 'Email', 'sameAsRow'],
      [8, 'Email', 'sameAsRow'],
      [9, 'Email', 'required'],
      [10, 'Services', 'notAChoice'],
    ]);
  });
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

  it.each(['csv', 'xlsx'])('import again unchanged as %s, in either language', async (format) => {
    for (const each of exported) await expectUnchanged(each, each[format]);
  });

  it.skipIf(!HAS_LIBREOFFICE)(
    'also after LibreOffice has saved them',
    { timeout: 180_000 },
    async ({ onTestFinished }) => {
      const folder = mkdtempSync(path.join(tmpdir(), 'tajir-bulk-'));
      onTestFinished(() => rmSync(folder, { recursive: true }));
      for (const { name, xlsx } of exported) writeFileSync(path.join(folder, name), xlsx);
      const profile = `-env:UserInstallation=${pathToFileURL(path.join(folder, 'profile'))}`;
      const options = [profile, '--headless', '--convert-to', 'xlsx', '--outdir', 'saved'];
      execFileSync('soffice', [...options, ...exported.map(({ name }) => name)], { cwd: folder });

      for (const each of exported) {
        await expectUnchanged(each, readFileSync(path.join(folder, 'saved', each.name)));
      }
    },
  );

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

it('keeps no file that was committed, discarded or abandoned', async () => {
  const draft = await upload(shop, 'links', ['phone,amount', '07500000170,1000']);
  await shop.ok(bulkEndpoints.discardBulkImport, { params: { id: draft.id } });
  expect((await tryCommit(shop, draft)).body.code).toBe('BULK_IMPORT_CLOSED');

  await runJobAfter(server, dropAbandonedFilesJob, 2);
  const kept = server.db
    .selectFrom('bulk_imports')
    .select('id')
    .where('sealed_file', 'is not', null);
  expect(await kept.execute()).toEqual([]);
});
