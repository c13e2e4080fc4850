import {
  bulkEndpoints,
  INVOICING_RULES,
  LIMITS,
  linkEndpoints,
  productEndpoints,
  RATE_LIMITS,
} from '@tajir/contracts';
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { upload } from '../bulk/bulk-steps';
import { PNG } from '../support/applications';
import { openShop } from '../support/order-steps';
import { outcomeOf } from '../support/outcome';
import { linkRequest } from '../support/payment-steps';
import { useTestServer } from '../support/test-server';

const server = useTestServer();

let shop;
let manager;
beforeAll(async () => {
  shop = await openShop(server);
  manager = await shop.hire('manager');
  await shop.addProduct();
});

/** For this test, so that it need not make thousands of calls. */
function lower(limits, name, value) {
  const usual = limits[name];
  limits[name] = value;
  onTestFinished(() => void (limits[name] = usual));
}

const repeat = (times, call) => Promise.all(Array.from({ length: times }, call));

it("counts a user's downloads from whatever address, and no one else's with them", async () => {
  const template = { params: { kind: 'products' }, query: { type: 'csv' } };
  const download = (user) => outcomeOf(user.call(bulkEndpoints.downloadBulkTemplate, template));
  lower(RATE_LIMITS, 'files', 1);

  expect([await download(shop), await download(shop)]).toEqual(['OK', 'RATE_LIMITED']);
  expect(await download(manager)).toBe('OK');
});

it("lets no user's slow downloads hold up another's, nor abandoned ones their own", async () => {
  const { database } = server.services;
  const openSnapshot = database.openSnapshot.bind(database);
  const held = [];
  const opening = vi
    .spyOn(database, 'openSnapshot')
    .mockImplementation(() => new Promise((release) => held.push(release)).then(openSnapshot));
  onTestFinished(() => opening.mockRestore());
  const request = { query: { type: 'csv' }, body: {} };
  const download = (user, signal?) =>
    outcomeOf(user.call(productEndpoints.exportProducts, { ...request, signal }));

  const leaving = new AbortController();
  const abandoned = repeat(LIMITS.downloadsAtOnce, () => download(shop, leaving.signal));
  await expect.poll(() => held, { timeout: 20_000 }).toHaveLength(LIMITS.downloadsAtOnce);
  opening.mockImplementation(openSnapshot);
  const waiting = download(shop);

  expect(await download(manager)).toBe('OK');
  expect(opening).toHaveBeenCalledTimes(LIMITS.downloadsAtOnce + 1);

  leaving.abort();
  await expect(abandoned).rejects.toThrow('aborted');
  await download(manager);
  for (const release of held) release();
  expect(await waiting).toBe('OK');
});

it("limits a merchant's texts a day, refuses a batch whole, and still sends email", async () => {
  const send = (count, fields) => {
    const request = linkRequest(shop, { outletId: shop.outletId, ...fields });
    const paymentLinks = Array(count).fill(request.body.paymentLinks[0]);
    return outcomeOf(shop.call(linkEndpoints.createLinks, { ...request, body: { paymentLinks } }));
  };
  const byText = { phone: '0770 000 0902' };
  lower(INVOICING_RULES, 'textsPerDay', 3);
  await send(2, byText);

  expect([await send(2, byText), await send(1, byText)]).toEqual(['TOO_MANY_TEXTS', 'OK']);
  expect(await send(1, byText)).toBe('TOO_MANY_TEXTS');
  expect(await send(1, { email: 'payer@mail.example' })).toBe('OK');
  expect((await shop.ok(linkEndpoints.listLinks)).data).toHaveLength(4);
});

it('keeps only the newest of the uploads that were never put to use', async () => {
  const addImage = () => shop.ok(productEndpoints.uploadProductImage, { file: PNG });
  const addDraft = () => upload(shop, 'products', ['Name,Sale price', 'Tea,1000']);
  const read = (endpoint, { id }) => outcomeOf(shop.call(endpoint, { params: { id } }));
  lower(INVOICING_RULES, 'unsavedImages', 1);
  lower(LIMITS, 'bulkDrafts', 1);
  const saved = await addImage();
  await shop.addProduct({ images: [saved.id] });
  const images = [saved, await addImage(), await addImage()];
  const drafts = [await addDraft(), await addDraft()];

  expect(await Promise.all(images.map((it) => read(productEndpoints.getProductImage, it)))).toEqual(
    ['OK', 'NOT_FOUND', 'OK'],
  );
  expect(await Promise.all(drafts.map((it) => read(bulkEndpoints.getBulkImport, it)))).toEqual([
    'NOT_FOUND',
    'OK',
  ]);
});
