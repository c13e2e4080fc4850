import { isBankProduct, SERVICES_OF, type NewRequest, type ServiceType } from '@tajir/contracts';
import { parseAmount } from '@tajir/domain';
import type { Insertable } from 'kysely';
import type { RequestsTable } from '../../../platform/database/tables/request-tables';
import { fieldRefusal, notFound, Refusal } from '../../../platform/refusal';
import { requestedScope, visibleOutlets, visibleTerminals } from '../../merchants';
import {
  amountRefusal,
  chargeAt,
  eligibleCurrency,
  spellAmount,
  type CallersBooks,
} from '../../payments';
import { hasProduct, requireProduct } from './grant-product';
import { findRefundableSale, toRequestedSale } from './refundable-sale';

/** The columns that only some types of request fill. */
export type Particulars = Partial<Insertable<RequestsTable>>;

async function outletOf({ trx, caller, merchant }: CallersBooks, code: string | null | undefined) {
  if (!code) {
    // A request about no outlet would be hidden from the very person who made it.
    if (caller.outletIds && caller.outletIds.length !== 1)
      throw fieldRefusal('outletId', 'required');
    return caller.outletIds?.[0];
  }
  const { id } = await visibleOutlets(trx, caller)
    .select('outlets.id')
    .where('merchants.id', '=', merchant.id)
    .where('outlets.code', '=', code)
    .executeTakeFirstOrThrow(notFound);
  return id;
}

async function placeOf(books: CallersBooks, request: NewRequest): Promise<Particulars> {
  const { trx, caller, merchant } = books;
  const { outletId, terminalId } = request;
  if (!terminalId) return { outlet_id: await outletOf(books, outletId) };

  const place = await visibleTerminals(trx, caller)
    .select(['terminals.id as terminal_id', 'terminals.outlet_id'])
    .where('merchants.id', '=', merchant.id)
    .where('terminals.code', '=', terminalId)
    .executeTakeFirstOrThrow(notFound);
  if (outletId && (await outletOf(books, outletId)) !== place.outlet_id) {
    throw fieldRefusal('terminalId', 'terminalElsewhere');
  }
  return place;
}

function serviceAmong(services: readonly ServiceType[], { serviceType }: NewRequest) {
  if (!serviceType || services.includes(serviceType)) return serviceType;
  throw fieldRefusal('serviceType', 'notAllowed', services.join(', '));
}

async function refundOf(books: CallersBooks, request: NewRequest): Promise<Particulars> {
  const { trx, caller, merchant } = books;
  const { transactionId, amount } = request;
  if (!transactionId) throw fieldRefusal('transactionId', 'required');
  if (!amount) throw fieldRefusal('amount', 'required');

  const place = { merchantId: merchant.code, outletId: request.outletId ?? undefined };
  const scope = await requestedScope(trx, caller, place);
  const { sale, maximumMinor } = await findRefundableSale(trx, scope, transactionId);
  const { currency, source } = sale;
  if (source === 'pos' || source === 'ecommerce') requireProduct(books, source);
  if (request.currency && request.currency !== currency) {
    throw fieldRefusal('currency', 'currencyDiffers', currency);
  }

  // Not `chargeAt`: a settled sale can hold fils, and all of it may be refunded.
  const parsed = parseAmount(amount, currency);
  if (!parsed.ok) throw amountRefusal('amount', parsed.fault, currency);
  if (parsed.minor <= 0n) throw fieldRefusal('amount', 'notPositive');
  if (parsed.minor > maximumMinor) {
    throw fieldRefusal('amount', 'maximumAmount', spellAmount(maximumMinor, currency));
  }

  return {
    service_type: 'refund',
    outlet_id: sale.outlet_id,
    terminal_id: sale.terminal_id,
    sale: JSON.stringify(toRequestedSale(sale)),
    amount_minor: String(parsed.minor),
    currency,
  };
}

async function refundOrSaleOf(books: CallersBooks, request: NewRequest): Promise<Particulars> {
  const service = serviceAmong(SERVICES_OF.refundSale, request);
  // With none of its particulars, it is only a message, and staff ask for the rest.
  if (!service && !request.transactionId && !request.amount) return placeOf(books, request);
  if (service !== 'sale') return refundOf(books, request);

  requireProduct(books, 'pos');
  if (!request.amount) throw fieldRefusal('amount', 'required');
  const currency = eligibleCurrency(books, request.currency ?? undefined, 'currency');
  return {
    ...(await placeOf(books, request)),
    service_type: service,
    amount_minor: String(chargeAt('amount', request.amount, currency)),
    currency,
  };
}

/** Nothing is looked up, so the answer is the same whether or not such a merchant exists. */
function claimOf({ merchant }: CallersBooks, { claimedMerchantId }: NewRequest): Particulars {
  if (merchant.parent_id) throw new Refusal('ONLY_FOR_MAIN_MERCHANT');
  if (!claimedMerchantId) throw fieldRefusal('claimedMerchantId', 'required');
  if (claimedMerchantId === merchant.code) throw fieldRefusal('claimedMerchantId', 'alreadyYours');
  return { claimed_merchant_code: claimedMerchantId };
}

/** Checks and keeps the fields that the request's type has a use for. */
export async function particularsOf(
  books: CallersBooks,
  request: NewRequest,
): Promise<Particulars> {
  const type = request.requestType;
  const quantity = request.quantity ?? 1;

  if (isBankProduct(type)) {
    if (books.caller.outletIds) throw new Refusal('SPANS_OUTLETS');
    if (hasProduct(books, type)) throw new Refusal('PRODUCT_ALREADY_ENABLED');
    return {
      outlet_id: await outletOf(books, request.outletId),
      quantity: type === 'pos' ? quantity : null,
      website: type === 'ecommerce' ? request.website : null,
    };
  }

  switch (type) {
    case 'newPos':
    case 'posRolls':
      requireProduct(books, 'pos');
      return { ...(await placeOf(books, request)), quantity };
    case 'posMaintenance':
      requireProduct(books, 'pos');
      return placeOf(books, request);
    case 'refundSale':
      return refundOrSaleOf(books, request);
    case 'service': {
      const service = serviceAmong(SERVICES_OF.service, request) ?? 'other';
      if (service === 'receipt') requireProduct(books, 'pos');
      if (service === 'gateway') requireProduct(books, 'ecommerce');
      return { ...(await placeOf(books, request)), service_type: service };
    }
    case 'addMerchantId':
      return claimOf(books, request);
    case 'ibanChange':
      throw fieldRefusal('requestType', 'adviceRequired');
  }
}
