import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { requiredText } from './fields';
import { Order } from './orders';
import { Transaction } from './transactions';

export const SEARCH_RULES = { maxLength: 100, matchesPerKind: 5 } as const;

/** The best few of each kind. A kind that the caller has no screen for is empty. */
export const SearchResults = v.object({
  merchants: v.array(v.object({ merchantId: v.string(), merchantName: v.string() })),
  transactions: v.array(
    v.pick(Transaction, [
      'id',
      'merchantId',
      'merchantName',
      'outletName',
      'type',
      'transactionDate',
      'amount',
      'currency',
      'cardNumber',
      'rrn',
      'authorizationCode',
    ]),
  ),
  orders: v.array(v.pick(Order, ['id', 'label', 'status', 'customerName', 'total', 'currency'])),
  customers: v.array(
    v.object({
      id: v.string(),
      firstName: v.string(),
      lastName: v.string(),
      email: v.string(),
      phone: v.string(),
    }),
  ),
});
export type SearchResults = v.InferOutput<typeof SearchResults>;

export const searchEndpoints = {
  search: defineEndpoint({
    summary: 'Find merchants, transactions, orders and customers among all that the caller may see',
    // Not a GET, so that what people type stays out of the logs of proxies.
    method: 'POST',
    base: 'general',
    path: '/search',
    permission: 'transactions:read',
    body: v.object({ text: requiredText(SEARCH_RULES.maxLength) }),
    response: SearchResults,
  }),
};
