import { useDebouncedValue } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { importMappingEndpoints, type EndpointInput, type MappingTrial } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { useLanguage } from '@tajir/i18n';
import { useState } from 'react';

const PAUSE_MS = 250;

export type TrialRequest = EndpointInput<typeof importMappingEndpoints.tryImportMapping>['body'];

/** Has the server read the first rows after each change. The last answer stays until the next. */
export function useTrial(id: string, request: TrialRequest, isComplete: boolean) {
  const { language } = useLanguage();
  const wanted = isComplete ? JSON.stringify(request) : null;
  const [asked] = useDebouncedValue(wanted, PAUSE_MS);
  const query = useQuery(
    wanted !== null && asked === wanted ? [id, wanted, language] : null,
    (signal) =>
      call(
        importMappingEndpoints.tryImportMapping,
        { params: { id }, body: request },
        { signal, silent: true },
      ),
  );

  const [last, setLast] = useState<MappingTrial>();
  if (query.data && query.data !== last) setLast(query.data);
  return { ...query, data: query.data ?? last, isStale: !query.data };
}
