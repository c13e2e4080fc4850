import { GATEWAYS, INVOICING_RULES, type ErrorCode } from '@tajir/contracts';
import { daysBetween, type Day } from '@tajir/domain';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { fieldRefusal, notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { gatewayOf } from '../../identity';
import { visibleOutlets } from '../../merchants';
import type { Books } from './books';

/** Internal IDs. */
export interface Place {
  merchantId: string;
  outletId: string;
}

/** The outlet that a request names by its code, if the caller may see it. */
export function findPlace(
  db: Db,
  caller: Caller,
  { merchantId, outletId }: { merchantId?: string; outletId: string },
): Promise<Place> {
  const outlet = visibleOutlets(db, caller)
    .select(['merchants.id as merchantId', 'outlets.id as outletId'])
    .where('outlets.code', '=', outletId);
  return (
    merchantId ? outlet.where('merchants.code', '=', merchantId) : outlet
  ).executeTakeFirstOrThrow(notFound);
}

export async function mayInvoice(db: Db, outletId: string): Promise<boolean> {
  const outlet = await db
    .selectFrom('outlets')
    .innerJoin('merchants', 'merchants.id', 'outlets.merchant_id')
    .select('outlets.id')
    .where('outlets.id', '=', outletId)
    .where('outlets.is_invoicing_enabled', '=', true)
    .where('merchants.is_invoicing_enabled', '=', true)
    .where('merchants.blocked_at', 'is', null)
    .executeTakeFirst();
  return outlet !== undefined;
}

export async function requireInvoicing({ trx }: Books, outletId: string, refusal: ErrorCode) {
  if (!(await mayInvoice(trx, outletId))) throw new Refusal(refusal);
}

/** A link that nobody could pay is better not made. */
export async function requireGateway({ services, trx, merchant }: Books) {
  const gateway = await gatewayOf(services, trx, merchant.id);
  if (!gateway) throw new Refusal('GATEWAY_NOT_SET_UP');
  return gateway;
}

/** A path's `{gateway}` must be the merchant's own. One that has none yet may name any. */
export async function checkGatewayInPath(services: Services, merchantId: string, named: string) {
  const own = await gatewayOf(services, services.db, merchantId);
  const names: readonly string[] = own ? [own.name] : GATEWAYS;
  if (!names.includes(named)) throw notFound();
}

/** The currency that was asked for, or else the institution's, if the merchant takes it. */
export function eligibleCurrency(books: Books, asked: string | undefined, path: string): string {
  const currency = asked ?? books.institution.defaultCurrency;
  const eligible = books.merchant.eligible_currencies;
  if (eligible.includes(currency)) return currency;
  throw fieldRefusal(path, 'currencyNotEligible', eligible.join(', '));
}

/** Today or later, and not absurdly so. */
export function checkDayAhead({ today }: Books, path: string, day: Day): Day {
  if (day < today) throw fieldRefusal(path, 'dayInPast');
  if (daysBetween(today, day) > INVOICING_RULES.daysAhead) throw fieldRefusal(path, 'dayTooFar');
  return day;
}
