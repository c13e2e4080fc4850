import { Stack, Title } from '@mantine/core';
import { call } from '@tajir/api-client';
import { importEndpoints } from '@tajir/contracts';
import { useAddress, useOpenRecord, usePagedList } from '@tajir/data-kit';
import { PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { ImportDrawer } from './import-drawer';
import { ImportHistory } from './import-history';
import { isAtWork } from './import-status';
import { UploadCard } from './upload-card';
import { usePolling } from './use-polling';

const HISTORY_POLL_MS = 2000;

export function ImportsScreen() {
  const { t } = useTranslation();
  const { change } = useAddress();
  const open = useOpenRecord();
  const list = usePagedList('imports', (page, signal) =>
    call(importEndpoints.listImports, { query: page }, { signal, silent: true }),
  );
  usePolling(list.rows.some(isAtWork) ? list.rows : undefined, list.reload, HISTORY_POLL_MS);

  return (
    <>
      <PageHeader title={t('imports.title')} description={t('imports.description')} />
      <Stack gap="xl">
        <UploadCard onUploaded={(id) => change({ open: id })} />
        <Stack gap="xs">
          <Title order={2} size="h3">
            {t('imports.history.title')}
          </Title>
          <ImportHistory list={list} rowLink={open.linkTo} activeRowId={open.id} />
        </Stack>
      </Stack>
      <ImportDrawer id={open.id} onClose={open.close} onStatus={list.reload} />
    </>
  );
}
