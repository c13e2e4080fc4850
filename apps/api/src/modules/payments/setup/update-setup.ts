import { SetupChanges, type Surcharge } from '@tajir/contracts';
import { parseShare } from '@tajir/domain';
import { sql } from 'kysely';
import * as v from 'valibot';
import { fieldRefusal, notFound } from '../../../platform/refusal';
import { changesBetween } from '../../audit';
import { chargeAt } from '../books/amounts';
import { auditBooks, type Books } from '../books/books';
import { describeSetup } from './queries';

const SETTINGS = v.keyof(SetupChanges).options;

function checkSurcharges(surcharges: Surcharge[], currencies: string[]) {
  for (const [index, { currency, type, value }] of surcharges.entries()) {
    const path = `surcharges.${index}`;
    if (!currencies.includes(currency)) {
      throw fieldRefusal(`${path}.currency`, 'currencyNotEligible', currencies.join(', '));
    }
    if (surcharges.findIndex((other) => other.currency === currency) < index) {
      throw fieldRefusal(`${path}.currency`, 'repeated');
    }
    if (type === 'amount') chargeAt(`${path}.value`, value, currency);
    else if (!parseShare(value)) throw fieldRefusal(`${path}.value`, 'notAPercentage');
  }
}

async function replaceSurcharges({ trx, merchant }: Books, surcharges: Surcharge[]) {
  await trx.deleteFrom('surcharges').where('merchant_id', '=', merchant.id).execute();
  if (surcharges.length === 0) return;
  const rows = surcharges.map((surcharge) => ({ merchant_id: merchant.id, ...surcharge }));
  await trx.insertInto('surcharges').values(rows).execute();
}

async function enableOutlets({ trx, merchant }: Books, codes: string[]) {
  const outlets = await trx
    .updateTable('outlets')
    .set({ is_invoicing_enabled: sql`code = ANY(${codes}::text[])` })
    .where('merchant_id', '=', merchant.id)
    .returning('code')
    .execute();
  const own = new Set(outlets.map(({ code }) => code));
  if (codes.some((code) => !own.has(code))) throw notFound();
}

/** Links that are already out keep their currency and their surcharge. */
export async function updateSetup(books: Books, changes: SetupChanges): Promise<void> {
  const { services, trx, merchant } = books;
  const before = await describeSetup(services, trx, merchant.id);
  const wanted = { ...before, ...changes };
  const currencies = [...new Set(wanted.eligibleCurrencies)];
  checkSurcharges(changes.surcharges ?? [], currencies);

  await trx
    .updateTable('merchants')
    .set({
      is_invoicing_enabled: wanted.isInvoicingEnabled,
      is_refund_enabled: wanted.isRefundEnabled,
      is_merged_payment_enabled: wanted.isMergedPaymentEnabled,
      eligible_currencies: currencies,
    })
    .where('id', '=', merchant.id)
    .execute();
  if (changes.enabledOutletsInvoicing) await enableOutlets(books, changes.enabledOutletsInvoicing);

  // A currency that is taken away takes its surcharge with it.
  const surcharges = wanted.surcharges.filter(({ currency }) => currencies.includes(currency));
  await replaceSurcharges(books, surcharges);

  const changed = changesBetween(before, await describeSetup(services, trx, merchant.id), SETTINGS);
  if (changed) await auditBooks(books, 'invoicing_setup.changed', merchant.id, changed);
}
