import type { ApiError } from '@tajir/api-client';
import { ErrorState, LoadingPlaceholder, PlainPage } from '@tajir/ui-kit';
import { useBrand } from '../portal/use-brand';

interface LinkCheckProps {
  error?: ApiError;
  onRetry: () => void;
}

/** Shown while the server is asked about a link, and if it could not answer. */
export function LinkCheck({ error, onRetry }: LinkCheckProps) {
  return (
    <PlainPage brand={useBrand()}>
      {error ? (
        <ErrorState isPage message={error.message} onRetry={onRetry} />
      ) : (
        <LoadingPlaceholder />
      )}
    </PlainPage>
  );
}
