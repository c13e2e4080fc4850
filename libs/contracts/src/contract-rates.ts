import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { CalendarDay, Code } from './fields';
import { TypedAmount } from './invoicing';
import { fault } from './validation';

export const ContractRate = v.object({
  id: v.string(),
  /** Null for the default, which holds for any card type without a rate of its own. */
  cardType: v.nullable(v.string()),
  /** It holds for sales from this day, until a later rate of the same card type. */
  startsOn: CalendarDay,
  /** The MDR, as a percentage of a sale. */
  percentage: v.string(),
});
export type ContractRate = v.InferOutput<typeof ContractRate>;

export const NewContractRate = v.object({
  cardType: v.nullish(v.pipe(Code, v.toUpperCase()), null),
  startsOn: CalendarDay,
  percentage: v.pipe(TypedAmount, v.regex(/^0*\d{1,2}(\.\d{1,4}0*)?$/, fault('notARate'))),
});
export type NewContractRate = v.InferOutput<typeof NewContractRate>;

const ratesCall = {
  base: 'general',
  path: '/contract-rates/{merchantId}',
  permission: 'rates:manage',
  params: v.object({ merchantId: Code }),
  /** All of the merchant's rates: the default first, and of each card type the latest first. */
  response: v.object({ rates: v.array(ContractRate) }),
} as const;

export const contractRateEndpoints = {
  listContractRates: defineEndpoint({
    ...ratesCall,
    summary: "List a merchant's contract rates",
    method: 'GET',
  }),

  addContractRate: defineEndpoint({
    ...ratesCall,
    summary: 'Add a contract rate for a card type, or the default, from a day on',
    method: 'POST',
    body: NewContractRate,
  }),

  removeContractRate: defineEndpoint({
    ...ratesCall,
    summary: 'Remove a contract rate that was entered by mistake',
    method: 'DELETE',
    path: '/contract-rates/{merchantId}/{id}',
    params: v.object({ merchantId: Code, id: v.string() }),
  }),
};
