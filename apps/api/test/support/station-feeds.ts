import { resources } from '@tajir/locales';
import { nativeFile } from '../../src/demo/feeds/deliver-file';
import { importAuthorizations, importFile } from './seed';

let lastReference = 0;

/** What a row leaves out is that of an ordinary credit to the wallet of outlet A. */
export function importWalletEntries(server, merchantId, rows) {
  const complete = rows.map((row) => ({
    merchantId,
    outletId: `${merchantId}-A`,
    walletId: `W-${row.outletId ?? `${merchantId}-A`}`,
    entryDate: '2025-06-15 12:00:00',
    type: 'Credit',
    amount: '1000',
    currency: 'IQD',
    reference: `R${++lastReference}`,
    ...row,
  }));
  return importFile(server, nativeFile(resources.en.reports.walletEntries.columns, complete));
}

/** Makes the merchant a fuel station too. What a row leaves out is that of an ordinary sale. */
export async function importFuelSales(server, merchantId, rows, fiCode?) {
  const complete = rows.map((row) => ({
    stationCode: 'S1',
    stationName: 'Airport road',
    pumpNumber: '1',
    fuelType: 'Diesel',
    litres: '1',
    ...row,
  }));
  await importAuthorizations(server, merchantId, complete, fiCode);
  await server.db
    .updateTable('merchants')
    .set({ is_gas_station: true })
    .where('code', '=', merchantId)
    .execute();
}
