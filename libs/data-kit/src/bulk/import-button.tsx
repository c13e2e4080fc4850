import { Button } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

/** In a list's header: the way to its import wizard. */
export function ImportButton({ listPath }: { listPath: string }) {
  const { t } = useTranslation();
  return (
    <Button
      component={Link}
      to={`${listPath}/import`}
      variant="default"
      leftSection={<IconFileImport size={16} aria-hidden />}
    >
      {t('bulk.action')}
    </Button>
  );
}
