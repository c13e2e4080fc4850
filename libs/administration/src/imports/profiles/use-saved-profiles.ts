import { call } from '@tajir/api-client';
import { importMappingEndpoints } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';

export async function loadSavedProfiles(signal: AbortSignal) {
  return (await call(importMappingEndpoints.listImportProfiles, {}, { signal })).data;
}

export function useSavedProfiles() {
  return useQuery('import-profiles', loadSavedProfiles);
}
