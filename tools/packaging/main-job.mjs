import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const PASSWORD = createHash('sha256').update('Demo#2026pass').digest('hex');
const BOOKSHOP = { merchantId: '100000003' };

/** A GET, or with a body a POST. Any refusal ends the check. */
async function request(url, body, headers = {}) {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { ...headers, ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  });
  if (!response.ok) assert.fail(`${url}: ${response.status} ${await response.text()}`);
  return response.headers.get('content-type')?.includes('json') ? response.json() : response.blob();
}

async function signIn(url, application, username) {
  const session = await request(`${url}/api/auth`, { username, password: PASSWORD, application });
  const headers = { authorization: `Bearer ${session.access_token}` };
  return (path, body) => request(`${url}/api${path}`, body, headers);
}

async function importFile(admin, file, name) {
  const form = new FormData();
  form.append('file', file, name);
  const { id } = await admin('/imports', form);

  async function reach(wanted) {
    const feed = await admin(`/imports/${id}`);
    assert.notEqual(feed.status, 'FAILED', `${name}: ${JSON.stringify(feed.problems)}`);
    return feed.status === wanted ? feed : sleep(200).then(() => reach(wanted));
  }
  await reach('READY');
  await admin(`/imports/${id}/commit`, {});
  return reach('COMMITTED');
}

/** The page, and the script that it starts with. */
async function openPage(url) {
  const page = await (await request(url)).text();
  const [, script] = /<script type="module"[^>]* src="(.+?)"/.exec(page);
  await request(new URL(script, url));
}

/** Does the demo's main job over HTTP, which takes every shipped file and both dependencies. */
export async function doMainJob({ merchantUrl, backOfficeUrl }) {
  await Promise.all([`${merchantUrl}/`, `${merchantUrl}/pay/`, `${backOfficeUrl}/`].map(openPage));

  const admin = await signIn(backOfficeUrl, 'back-office', 'admin@bank.example');
  const { inserted } = await importFile(admin, await admin('/demo/sample-feed'), 'sample.csv');
  assert.ok(inserted > 0, 'The sample added no transaction');

  const owner = await signIn(merchantUrl, 'merchant', 'owner@books.example');
  const { totals } = await owner('/merchant/transactions/merchant', BOOKSHOP);
  const listed = totals.reduce((sum, { rows }) => sum + rows, 0);
  assert.equal(listed, inserted);

  const exportAs = (type) => owner(`/report/merchant/transactions?type=${type}`, BOOKSHOP);
  const [, ...csvRows] = (await (await exportAs('csv')).text()).trim().split('\n');
  assert.equal(csvRows.length, inserted);
  assert.match(await (await exportAs('pdf')).text(), /^%PDF-.*%%EOF\s*$/s);

  const again = await importFile(admin, await exportAs('xlsx'), 'export.xlsx');
  assert.deepEqual([again.inserted, again.duplicates], [0, inserted]);
}
