import { call } from '@tajir/api-client';
import { listAll, useAppConfig } from '@tajir/auth-session';
import { institutionEndpoints, type Institution } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';

/** The institution that sign-up offers first. The page does not wait for it. */
export function useHostInstitution(): Institution | undefined {
  const { fiCode } = useAppConfig();
  const { data } = useQuery('institutions', (signal) =>
    listAll((query) => call(institutionEndpoints.listInstitutions, { query }, { signal })),
  );
  return data?.find(({ code }) => !fiCode || code === fiCode);
}
