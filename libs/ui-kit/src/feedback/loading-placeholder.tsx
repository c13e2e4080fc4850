import { Center, Loader } from '@mantine/core';
import { useTranslation } from 'react-i18next';

/** Stands in for a screen whose code or first data is on its way. */
export function LoadingPlaceholder() {
  const { t } = useTranslation();
  return (
    <Center mih="65vh" role="status" aria-label={t('common.loading')}>
      <Loader size="sm" color="gray.5" />
    </Center>
  );
}
