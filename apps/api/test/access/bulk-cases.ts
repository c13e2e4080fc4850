import { bulkEndpoints } from '@tajir/contracts';
import { randomUUID } from 'node:crypto';
import { ADMINS, OTHER_OWNERS, TARGET } from './actors';

const SELLERS = ['owner', 'manager', 'cashier', 'otherOutletsCashier', ...OTHER_OWNERS];
const ALL_ADMINS = [...ADMINS, 'otherInstitutionsAdmin'];

const fileOf = (content) => ({ name: `${TARGET.name}.csv`, content });

/** A draft is its uploader's alone. */
const aboutDraft = (bodyFor?) => ({
  allowed: ['owner'],
  hidden: [...SELLERS, ...ALL_ADMINS],
  async input({ owner }) {
    const { id, preview } = await owner.ok(bulkEndpoints.uploadBulkImport, {
      query: { kind: 'products', outletId: TARGET.outletId },
      file: fileOf(`SKU,Name,Price,Cost,Quantity\n${randomUUID()},Tea,1000,750,4`),
    });
    return { params: { id }, body: bodyFor?.(preview) };
  },
});

export const BULK_CASES = {
  uploadBulkImport: {
    allowed: ALL_ADMINS,
    input: () => ({ query: { kind: 'merchants' }, file: { name: 'a.csv', content: 'MID,Name' } }),
  },
  listBulkImports: { allowed: SELLERS, input: () => ({ query: { kind: 'links' } }) },
  getBulkImport: aboutDraft(),
  adjustBulkImport: aboutDraft(({ settings }) => settings),
  commitBulkImport: aboutDraft(({ digest }) => ({ digest })),
  discardBulkImport: aboutDraft(),
  downloadBulkProblems: aboutDraft(),
  downloadBulkRows: aboutDraft(),
  downloadBulkTemplate: {
    allowed: ['owner', 'manager', ...OTHER_OWNERS],
    input: () => ({ params: { kind: 'products' }, query: { type: 'csv' } }),
  },
};
