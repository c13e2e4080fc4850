import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code, IdParams, Ignored } from './fields';
import { RATE_LIMITS } from './limits';
import { pageFields, pageOf } from './lists';
import {
  MerchantChanges,
  NewMerchantDocument,
  OutletFields,
  OwnerChange,
  TerminalFields,
} from './merchant-changes';
import {
  MerchantListCriteria,
  MerchantDetail,
  MerchantDocument,
  MerchantRecord,
  merchantsReport,
} from './merchant-records';
import { EXPORT_FORMATS } from './report';
import { layoutFieldsOf } from './report-calls';

const MerchantParams = v.object({ merchantId: Code });
const listFields = { ...MerchantListCriteria.entries, ...pageFields };

const reading = { method: 'GET', base: 'general', permission: 'merchants:inspect' } as const;
const managing = {
  base: 'general',
  permission: 'merchants:manage',
  params: MerchantParams,
} as const;

export const merchantRecordEndpoints = {
  listInstitutionMerchants: defineEndpoint({
    ...reading,
    summary: "List the institution's merchants, those that only a feed has named too",
    path: '/merchant/fi/{fiCode}',
    permission: 'merchants:oversee',
    params: v.object({ fiCode: Code }),
    /** A list never carries files, whatever `withImage` says. */
    query: v.object({ ...listFields, withImage: Ignored }),
    response: pageOf(MerchantRecord),
  }),

  listApprovedMerchants: defineEndpoint({
    ...reading,
    summary: 'List the validated merchants that the caller may see',
    path: '/merchant',
    query: v.object(listFields),
    response: pageOf(MerchantRecord),
  }),

  exportMerchants: defineEndpoint({
    summary: 'Download merchants',
    method: 'POST',
    base: 'general',
    path: '/merchants/export',
    permission: 'merchants:oversee',
    query: v.object({ type: v.optional(v.picklist(EXPORT_FORMATS), 'csv') }),
    body: v.object({
      ...MerchantListCriteria.entries,
      ...layoutFieldsOf(merchantsReport),
      onlyValidated: v.optional(v.boolean(), false),
    }),
    response: 'file',
  }),

  getMerchant: defineEndpoint({
    ...reading,
    summary: "Get a merchant by its record's ID",
    path: '/merchant/{id}',
    params: IdParams,
    response: MerchantDetail,
  }),

  getMerchantByCode: defineEndpoint({
    ...reading,
    summary: "Get a merchant by the processor's merchant ID",
    path: '/merchants/{merchantId}',
    params: MerchantParams,
    response: MerchantDetail,
  }),

  updateMerchant: defineEndpoint({
    summary: 'Edit, block or activate a merchant',
    method: 'PATCH',
    base: 'general',
    path: '/merchant',
    permission: 'merchants:manage',
    body: v.object({ ...IdParams.entries, ...MerchantChanges.entries }),
    response: MerchantDetail,
  }),

  changeMerchantOwner: defineEndpoint({
    ...managing,
    summary: 'Give a merchant to a member of its team, or invite a new owner',
    method: 'PUT',
    path: '/merchants/{merchantId}/owner',
    rateLimit: RATE_LIMITS.sending,
    body: OwnerChange,
    response: MerchantDetail,
  }),

  uploadMerchantDocument: defineEndpoint({
    ...managing,
    summary: "Add a PDF, JPEG or PNG of at most 2 MB to a merchant's documents",
    method: 'POST',
    path: '/merchants/{merchantId}/documents',
    isUpload: true,
    body: NewMerchantDocument,
    status: 201,
    response: MerchantDocument,
  }),

  downloadMerchantDocument: defineEndpoint({
    ...reading,
    summary: "Get the file of a merchant's document",
    path: '/merchants/{merchantId}/documents/{documentId}',
    permission: 'merchants:oversee',
    params: v.object({ ...MerchantParams.entries, documentId: v.string() }),
    response: 'file',
  }),

  addOutlet: defineEndpoint({
    ...managing,
    summary: 'Add an outlet',
    method: 'POST',
    path: '/merchants/{merchantId}/outlets',
    body: OutletFields,
    status: 201,
    response: v.object({ id: v.string(), ...OutletFields.entries }),
  }),

  updateOutlet: defineEndpoint({
    ...managing,
    summary: 'Edit an outlet',
    method: 'PATCH',
    path: '/merchants/{merchantId}/outlets/{outletId}',
    params: v.object({ ...MerchantParams.entries, outletId: Code }),
    body: v.partial(v.omit(OutletFields, ['outletId'])),
    response: 'empty',
  }),

  addTerminal: defineEndpoint({
    ...managing,
    summary: 'Add a terminal',
    method: 'POST',
    path: '/merchants/{merchantId}/terminals',
    body: TerminalFields,
    status: 201,
    response: v.object({ id: v.string(), ...TerminalFields.entries }),
  }),

  updateTerminal: defineEndpoint({
    ...managing,
    summary: 'Edit a terminal, or move it. Its earlier transactions stay with their outlet',
    method: 'PATCH',
    path: '/merchants/{merchantId}/terminals/{terminalId}',
    params: v.object({ ...MerchantParams.entries, terminalId: Code }),
    body: v.partial(v.omit(TerminalFields, ['terminalId'])),
    response: 'empty',
  }),
};
