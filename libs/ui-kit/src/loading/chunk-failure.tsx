import { useTranslation } from 'react-i18next';
import { ErrorState } from '../feedback/error-state';
import { showErrorToast } from '../feedback/toasts';
import { canReload, type ChunkError } from './load-chunk';

export function ChunkFailure({ error: { id, isCss } }: { error: ChunkError }) {
  const { t } = useTranslation();

  // Some browsers remember a failed import for the life of the page, so a retry is a reload.
  async function retry() {
    if (await canReload()) location.reload();
    else showErrorToast(t('common.offline'));
  }

  return (
    <ErrorState
      isPage
      message={t(isCss ? 'shell.cssChunkFailed' : 'shell.chunkFailed', { id })}
      onRetry={() => void retry()}
    />
  );
}
