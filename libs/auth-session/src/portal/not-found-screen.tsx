import { IconMapSearch } from '@tabler/icons-react';
import { EmptyState, PlainPage } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useBrand } from './use-brand';
import { WayBack } from './way-back';

export function NotFoundScreen() {
  const { t } = useTranslation();
  return (
    <PlainPage brand={useBrand()}>
      <EmptyState
        isPage
        icon={IconMapSearch}
        title={t('shell.notFound.title')}
        description={t('shell.notFound.message')}
        action={<WayBack />}
      />
    </PlainPage>
  );
}
