import { importMappingEndpoints } from '@tajir/contracts';
import { randomUUID } from 'node:crypto';
import { ADMINS, TARGET } from './actors';

const forAnyAdmin = { allowed: [...ADMINS, 'otherInstitutionsAdmin'] };

const terminalList = (name: string) => ({
  headers: ['TID', 'Shop'],
  profile: {
    version: 1,
    name: `${name} ${randomUUID().slice(0, 8)}`,
    kind: 'terminals',
    texts: { terminalId: { columns: [{ headers: ['TID'] }] } },
    amounts: {},
  },
});

const aboutProfile = {
  allowed: ADMINS,
  hidden: ['otherInstitutionsAdmin'],
  async input({ admin }) {
    const body = terminalList(TARGET.name);
    const { id } = await admin.ok(importMappingEndpoints.createImportProfile, { body });
    return { params: { id }, body };
  },
};

const byId = {
  ...aboutProfile,
  input: async (world) => ({ params: (await aboutProfile.input(world)).params }),
};

export const mappingCases = (aboutImport) => ({
  proposeImportMapping: aboutImport,
  tryImportMapping: {
    ...aboutImport,
    input: async (world) => ({
      ...(await aboutImport.input(world)),
      body: { profile: terminalList('Trial').profile },
    }),
  },
  listImportProfiles: {
    ...forAnyAdmin,
    input: (world) => aboutProfile.input(world).then(() => ({})),
  },
  createImportProfile: { ...forAnyAdmin, input: () => ({ body: terminalList('Own') }) },
  updateImportProfile: aboutProfile,
  deleteImportProfile: byId,
  downloadImportProfile: byId,
});
