import { ErrorState, UiProvider } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { ConfigResult } from './load-config';

export function ConfigFailure({ failure }: { failure: Extract<ConfigResult, { ok: false }> }) {
  const { t } = useTranslation();

  function describe() {
    switch (failure.fault) {
      case 'unreachable':
        return t('common.offline');
      case 'unreadable':
        return t('shell.configUnreadable');
      case 'invalid':
        return t('shell.configInvalid', { field: failure.field });
    }
  }

  return (
    <UiProvider>
      <main>
        <ErrorState
          isPage
          title={t('shell.startFailed')}
          message={describe()}
          onRetry={() => location.reload()}
        />
      </main>
    </UiProvider>
  );
}
