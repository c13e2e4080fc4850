import { auditEndpoints } from '@tajir/contracts';
import { ADMINS, OTHER_OWNERS, TARGET } from './actors';

const { merchantId } = TARGET;

const auditing = {
  allowed: ['owner', ...ADMINS],
  hidden: [...OTHER_OWNERS, 'otherInstitutionsAdmin'],
};

export const AUDIT_CASES = {
  listAuditEntries: { ...auditing, input: () => ({ query: { merchantId } }) },
  exportAuditEntries: { ...auditing, input: () => ({ body: { merchantId } }) },
  getAuditEntry: {
    ...auditing,
    async input({ owner }) {
      const [{ id }] = (await owner.ok(auditEndpoints.listAuditEntries)).data;
      return { params: { id } };
    },
  },
};
