import { useDebouncedValue } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { merchantEndpoints, type MerchantSummary } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';

const TYPING_PAUSE_MS = 250;
const MAX_SEARCH_LENGTH = 100;

/** The first merchants whose name or ID holds what was typed. */
export function useMerchantSearch(typed: string): MerchantSummary[] {
  const [search] = useDebouncedValue(typed.slice(0, MAX_SEARCH_LENGTH), TYPING_PAUSE_MS);
  const { data } = useQuery(search, (signal) =>
    call(merchantEndpoints.listMerchants, { body: { search } }, { signal, silent: true }),
  );
  return data?.data ?? [];
}
