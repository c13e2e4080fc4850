// The demo has no file of an unknown layout, and no saved profile. These add one of each, once.
import { expect, type Page } from '@playwright/test';
import { apiAs } from '../support/api';

const FILE_NAME = 'switch-export.csv';
const ROWS = [
  ['MID', 'Txn Date', 'Value Date', 'Operation', 'Gross', 'Commission', 'Batch'],
  ['100000001', '21/03/2025', '22/03/2025', 'PUR', '12750', '127.5', '41'],
  ['100000001', '22/03/2025', '23/03/2025', 'Refund', '750', '0', '42'],
];

export async function unmappedImportId(page: Page, admin: string): Promise<string> {
  const api = await apiAs(page, admin, 'back-office');
  const { data } = await api('/imports', { params: { search: FILE_NAME } });
  const buffer = Buffer.from(ROWS.map((cells) => cells.join(';')).join('\n'));
  const multipart = { file: { name: FILE_NAME, mimeType: 'text/csv', buffer } };
  const { id } = data[0] ?? (await api('/imports', { method: 'POST', multipart }));
  await expect.poll(async () => (await api(`/imports/${id}`)).status).not.toBe('READING');
  return id;
}

export async function savedProfileId(page: Page, admin: string): Promise<string> {
  const api = await apiAs(page, admin, 'back-office');
  const [saved] = (await api('/import-profiles')).data;
  if (saved) return saved.id;

  const headers = ['Merchant no', 'Sold on', 'Paid on', 'Sum'];
  const [merchant, sold, paid, sum] = headers.map((header) => [{ headers: [header] }]);
  const profile = {
    version: 1,
    name: 'المحوّل الوطني',
    kind: 'transactions',
    texts: {
      type: { constant: 'sale' },
      currency: { constant: 'IQD' },
      merchantId: { columns: merchant },
      transactionDate: { columns: sold },
      settlementDate: { columns: paid },
    },
    amounts: { amount: { add: sum } },
  };
  return (await api('/import-profiles', { method: 'POST', data: { profile, headers } })).id;
}
