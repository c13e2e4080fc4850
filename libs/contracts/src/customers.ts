import { LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import {
  Amount,
  Email,
  freeText,
  IdParams,
  Instant,
  PersonName,
  Phone,
  requiredText,
} from './fields';
import {
  blankable,
  exportFieldsOf,
  exportingCall,
  ignoredFields,
  OutletParams,
  placeFields,
  placeOfRecord,
  readingCall,
  scopeFields,
  sellingCall,
} from './invoicing';
import { pageFields, pageOf, Search, sortBy } from './lists';
import type { ReportDefinition } from './report';

/** A building or a floor is often a bare number. */
const AddressPart = v.pipe(
  v.union([v.string(), v.pipe(v.number(), v.transform(String))]),
  requiredText(100),
);

export const CustomerFields = v.object({
  firstName: PersonName,
  lastName: PersonName,
  email: Email,
  phone: Phone,
  country: requiredText(100),
  city: requiredText(100),
  street: requiredText(200),
  building: AddressPart,
  floor: AddressPart,
  notes: blankable(freeText(1000)),
  /** Of their messages, invoices and receipts. Without it, the request's `Accept-Language`. */
  language: v.optional(v.picklist(LANGUAGES)),
});
export type CustomerFields = v.InferOutput<typeof CustomerFields>;

export const Customer = v.object({
  id: v.string(),
  ...placeOfRecord,
  firstName: v.string(),
  lastName: v.string(),
  email: v.string(),
  phone: v.string(),
  country: v.string(),
  city: v.string(),
  street: v.string(),
  building: v.string(),
  floor: v.string(),
  notes: v.nullable(v.string()),
  language: v.picklist(LANGUAGES),
  deleted: v.boolean(),
  createdAt: Instant,
  createdBy: v.string(),
  updatedBy: v.string(),
});
export type Customer = v.InferOutput<typeof Customer>;

export const CustomerDetail = v.object({
  ...Customer.entries,
  /** For each currency: what their pending orders come to, and what they have paid less refunds. */
  balances: v.array(
    v.object({ currency: v.string(), openOrders: v.number(), open: Amount, paid: Amount }),
  ),
});
export type CustomerDetail = v.InferOutput<typeof CustomerDetail>;

export const customersReport = {
  name: 'customers',
  columns: [
    { key: 'firstName', type: 'text' },
    { key: 'lastName', type: 'text' },
    { key: 'email', type: 'code' },
    { key: 'phone', type: 'code' },
    { key: 'country', type: 'text' },
    { key: 'city', type: 'text' },
    { key: 'street', type: 'text' },
    { key: 'building', type: 'text' },
    { key: 'floor', type: 'text' },
    { key: 'notes', type: 'text' },
    { key: 'language', type: 'choice' },
    { key: 'outletId', type: 'code' },
    { key: 'outletName', type: 'text' },
    { key: 'createdAt', type: 'instant' },
  ],
  mainColumns: ['firstName', 'lastName', 'email', 'phone', 'city', 'outletName'],
  sortKeys: ['createdAt', 'firstName', 'lastName'],
} as const satisfies ReportDefinition<keyof Customer>;

export const CustomerCriteria = v.object({
  /** Part of a name, email or phone number. */
  search: Search,
  sort: sortBy(customersReport.sortKeys, '-createdAt'),
});
export type CustomerCriteria = v.InferOutput<typeof CustomerCriteria>;

const listFields = { ...CustomerCriteria.entries, ...pageFields };

export const customerEndpoints = {
  listCustomers: defineEndpoint({
    ...readingCall,
    summary: "List the customers of all of a merchant's outlets",
    path: '/customer',
    query: v.object({ ...scopeFields, ...listFields }),
    response: pageOf(Customer),
  }),

  listOutletCustomers: defineEndpoint({
    ...readingCall,
    summary: "List an outlet's customers",
    path: '/customer/outlet/{outletId}',
    params: OutletParams,
    query: v.object(listFields),
    response: pageOf(Customer),
  }),

  getCustomer: defineEndpoint({
    ...readingCall,
    summary: 'Get a customer, with what is open and what is paid',
    path: '/customer/{id}',
    params: IdParams,
    response: CustomerDetail,
  }),

  createCustomer: defineEndpoint({
    ...sellingCall,
    summary: 'Add a customer to an outlet',
    method: 'POST',
    path: '/customer',
    body: v.object({ ...placeFields, ...CustomerFields.entries, ...ignoredFields }),
    status: 201,
    response: Customer,
  }),

  updateCustomer: defineEndpoint({
    ...sellingCall,
    summary: 'Change the given fields of a customer',
    method: 'PATCH',
    path: '/customer',
    body: v.object({ id: v.string(), ...v.partial(CustomerFields).entries, ...ignoredFields }),
    response: Customer,
  }),

  deleteCustomer: defineEndpoint({
    ...sellingCall,
    summary: 'Delete a customer. Their orders stay',
    method: 'DELETE',
    path: '/customer/{id}',
    params: IdParams,
    response: 'empty',
  }),

  exportCustomers: defineEndpoint({
    ...exportingCall,
    summary: 'Download customers',
    path: '/customer/export',
    body: v.object({ ...CustomerCriteria.entries, ...exportFieldsOf(customersReport.columns) }),
  }),
};
