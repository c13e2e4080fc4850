import { PRODUCT_FLAGS, type BankProduct, type RequestDetail } from '@tajir/contracts';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { gatewayOf } from '../../identity';
import { auditBooks, type Books } from '../../payments';

const FLAG_COLUMNS = {
  invoicing: 'is_invoicing_enabled',
  ecommerce: 'is_ecommerce_enabled',
  pos: 'is_pos_enabled',
  analytics: 'is_analytics_enabled',
} as const satisfies Record<BankProduct, string>;

export const hasProduct = ({ merchant }: Books, product: BankProduct) =>
  merchant[FLAG_COLUMNS[product]];

export function requireProduct(books: Books, product: 'pos' | 'ecommerce'): void {
  if (hasProduct(books, product)) return;
  throw new Refusal(product === 'pos' ? 'POS_NOT_ENABLED' : 'ECOMMERCE_NOT_ENABLED');
}

/** A link needs a currency, and an outlet that may invoice: the one applied for, or else all. */
async function prepareInvoicing({ trx, merchant, institution }: Books, outletId: string | null) {
  if (merchant.eligible_currencies.length === 0) {
    await trx
      .updateTable('merchants')
      .set({ eligible_currencies: [institution.defaultCurrency] })
      .where('id', '=', merchant.id)
      .execute();
  }
  const outlets = await trx
    .updateTable('outlets')
    .set({ is_invoicing_enabled: true })
    .where('merchant_id', '=', merchant.id)
    .$if(outletId !== null, (query) => query.where('id', '=', outletId))
    .returning('code')
    .execute();
  return { enabledOutletsInvoicing: outlets.map(({ code }) => code) };
}

export async function grantProduct(books: Books, product: BankProduct, outletId: string | null) {
  // An admin may have set it up by hand since the application, and that setup stands.
  if (hasProduct(books, product)) return;

  await books.trx
    .updateTable('merchants')
    .set(FLAG_COLUMNS[product], true)
    .where('id', '=', books.merchant.id)
    .execute();
  const setup = product === 'invoicing' ? await prepareInvoicing(books, outletId) : {};

  const flag = PRODUCT_FLAGS[product];
  await auditBooks(books, 'merchant.product_granted', books.merchant.id, {
    before: { [flag]: false },
    after: { [flag]: true, ...setup },
  });
}

export async function invoicingSetupLeft(services: Services, merchantId: string) {
  const { db } = services;
  const outlet = await db
    .selectFrom('outlets')
    .select('id')
    .where('merchant_id', '=', merchantId)
    .limit(1)
    .executeTakeFirst();

  const left: RequestDetail['setupLeft'] = [];
  if (!outlet) left.push('outlets');
  if (!(await gatewayOf(services, db, merchantId))) left.push('gateway');
  return left;
}
