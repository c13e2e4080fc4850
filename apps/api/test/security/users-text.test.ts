import {
  auditEndpoints,
  bulkEndpoints,
  documentEndpoints,
  productEndpoints,
  transactionEndpoints,
  userEndpoints,
} from '@tajir/contracts';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startMailServer } from '../support/mail-server';
import { recordOf } from '../support/messages';
import { linesOf, openShop } from '../support/order-steps';
import { createLink, paidLink, refund, sandboxOf } from '../support/payment-steps';
import { csvRows, pdfTexts, workbookSheets } from '../support/read-exports';
import { importRows } from '../support/seed';
import { credentialsOf } from '../support/sign-in';
import { useTestServer } from '../support/test-server';
import { startTwilioServer } from '../support/twilio-server';

const [smtp, twilio] = await Promise.all([startMailServer(), startTwilioServer()]);
afterAll(() => Promise.all([smtp.stop(), twilio.stop()]));
const server = useTestServer({ ...smtp.settings, ...twilio.settings });

/** A formula, markup, a translation's placeholders, a query's field and the end of a PDF's string. */
const AWKWARD = '=1+1 <b>&amp; {{amount}} $t(x) &To=1) Tj';
/** It would show what follows it backwards. */
const OVERRIDE = '\u202e';
const CARD = '4111111111111111';
const CUT_CARD = '411111******1111';

let shop;
beforeAll(async () => {
  shop = await openShop(server);
  await server.db
    .updateTable('merchants')
    .set({ name: `${AWKWARD}${OVERRIDE}\r\nBcc: other@shop.example` })
    .where('code', '=', shop.merchantId)
    .execute();
});

describe("users' text stays text", () => {
  it('in an email, its headers and its HTML', async () => {
    const email = 'payer@mail.example';
    await createLink(shop, { outletId: shop.outletId, email, description: AWKWARD });
    await recordOf(server, email, { status: 'SENT' });

    const [{ to, headers, text, html }] = smtp.mailsTo(email);
    expect(to).toEqual([email]);
    expect(headers).not.toHaveProperty('bcc');
    expect(headers.subject).toContain(`${AWKWARD} Bcc: other@shop.example`);
    expect(text).toContain(AWKWARD);
    expect(html).toContain('=1+1 &#60;b&#62;&#38;amp; {{amount}} $t(x)');
    expect(html).not.toContain('<b>');
    expect(text + html).not.toContain(OVERRIDE);
  });

  it('in a text message', async () => {
    const phone = '+9647700000901';
    await createLink(shop, { outletId: shop.outletId, phone, description: AWKWARD });
    await recordOf(server, phone, { status: 'SENT' });

    const [{ Body }] = twilio.textsTo(phone);
    expect(Body.split('\n')).toContain(AWKWARD);
    expect(Body).not.toContain(OVERRIDE);
  });

  it('in a PDF', async () => {
    const product = await shop.addProduct({ name: `${OVERRIDE}1250 grams` });
    const { id } = await shop.addOrder({ note: AWKWARD, items: linesOf([product, 1]) });
    const invoice = await shop.ok(documentEndpoints.downloadInvoice, { params: { id } });

    const printed = pdfTexts(invoice).map(({ text }) => text);
    expect(printed).toEqual(expect.arrayContaining([AWKWARD, '1250 grams']));
  });

  it('in a spreadsheet', async () => {
    await shop.addProduct({ name: AWKWARD, sku: '@SKU' });
    const download = (type) =>
      shop.ok(productEndpoints.exportProducts, { query: { type }, body: { search: '@SKU' } });

    expect(csvRows(await download('csv'))).toMatchObject([{ Name: `'${AWKWARD}`, SKU: "'@SKU" }]);
    const [[{ Name }]] = workbookSheets(await download('xlsx'));
    expect([Name.t, Name.v, Name.f]).toEqual(['s', AWKWARD, undefined]);
  });

  it("in an export's SQL", async () => {
    const { merchantId } = shop;
    const batchNumber = String.raw`B\' OR ''=' "$&`;
    await importRows(server, merchantId, [{ batchNumber }]);
    const file = await shop.ok(transactionEndpoints.exportMerchantTransactions, {
      query: { type: 'csv' },
      body: { merchantId, filters: { batchNumber: { eq: batchNumber, in: [batchNumber, '\\'] } } },
    });

    expect(csvRows(file)).toMatchObject([{ 'Batch Number': batchNumber }]);
  });

  it("in a file's name", async () => {
    const { id, fileName } = await shop.ok(bulkEndpoints.uploadBulkImport, {
      query: { kind: 'products', outletId: shop.outletId },
      file: { name: `../../a; b=${OVERRIDE}${CARD}.csv`, content: 'Name,Sale price\nTea,soon' },
    });
    const { headers } = await shop.call(bulkEndpoints.downloadBulkProblems, { params: { id } });

    expect(fileName).toBe(`a; b=${CUT_CARD}.csv`);
    expect(headers.get('content-disposition')).toBe(
      'attachment; filename="a_b_411111_1111-problems.csv"',
    );
  });

  it("in a file's name, where a form escapes quotes with digits", async () => {
    const { fileName } = await shop.ok(bulkEndpoints.uploadBulkImport, {
      query: { kind: 'products', outletId: shop.outletId },
      file: { name: `"${CARD}"\n.csv`, content: 'Name' },
    });

    expect(fileName).toBe(`"${CUT_CARD}".csv`);
  });

  it('in the log, which says who was refused what, and nothing that they sent', async () => {
    const forged = `"}\n{"msg":"forged ${CARD}"}`;
    const { headers } = await shop.call(userEndpoints.getUser, {
      params: { id: forged },
      query: { search: forged },
      headers: { 'x-forwarded-for': '127.7.7.7', 'x-request-id': 'forged' },
    });

    await expect
      .poll(() => server.logLines.map((line) => JSON.parse(line)))
      .toContainEqual(
        expect.objectContaining({
          requestId: headers.get('x-request-id'),
          route: '/api/users/:id',
          ip: '127.7.7.7',
          userId: shop.session.id,
          refusal: 'FORBIDDEN',
        }),
      );
    const { password } = credentialsOf(shop.session.email);
    const secrets = [password, shop.session.access_token, shop.session.refresh_token];
    for (const sent of ['forged', CARD, '=1+1', 'payer@mail', '7700000901', ...secrets]) {
      expect(server.logLines.join('')).not.toContain(sent);
    }
  });
});

it('cuts a card number from every kind of note before it is stored', async () => {
  const words = `Card ${CARD}`;
  const cut = `Card ${CUT_CARD}`;
  const customer = await shop.addCustomer({ notes: words });
  const product = await shop.addProduct({ description: words });
  const order = await shop.addOrder({ note: words });
  const link = await paidLink(shop, sandboxOf(shop), {
    outletId: shop.outletId,
    description: words,
  });
  const refunded = await refund(shop, link, '1000', { description: words });
  await server.signIn(shop.session.email, { device: words });
  const audit = JSON.stringify(await shop.ok(auditEndpoints.listAuditEntries));

  expect([customer.notes, product.description, order.note]).toEqual([cut, cut, cut]);
  expect([link.description, refunded.body.description]).toEqual([cut, cut]);
  expect(audit).toContain(cut);
  expect(audit).not.toContain(CARD);
});
