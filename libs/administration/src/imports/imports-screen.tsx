import { Button, Group, Stack, Title } from '@mantine/core';
import { call } from '@tajir/api-client';
import { FEED_KINDS, importEndpoints } from '@tajir/contracts';
import { useAddress, useOpenRecord, usePagedList } from '@tajir/data-kit';
import { ChoiceFilter, FilterBar, PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ImportDrawer } from './import-drawer';
import { ImportHistory } from './import-history';
import { isAtWork } from './import-status';
import { TemplateMenu } from './template-menu';
import { UploadCard } from './upload-card';
import { usePolling } from './use-polling';

const HISTORY_POLL_MS = 2000;

export function ImportsScreen() {
  const { t } = useTranslation();
  const { params, change } = useAddress();
  const open = useOpenRecord();
  const kinds = FEED_KINDS.filter((kind) => params.getAll('kind').includes(kind));
  const filters = kinds.length > 0 ? { kind: { in: kinds } } : undefined;
  const list = usePagedList(['imports', kinds], (page, signal) =>
    call(importEndpoints.listImports, { query: { ...page, filters } }, { signal, silent: true }),
  );
  usePolling(list.rows.some(isAtWork) ? list.rows : undefined, list.reload, HISTORY_POLL_MS);

  return (
    <>
      <PageHeader
        title={t('imports.title')}
        description={t('imports.description')}
        actions={
          <>
            <Button component={Link} to="/imports/profiles" variant="default">
              {t('importMapping.profiles.title')}
            </Button>
            <TemplateMenu />
          </>
        }
      />
      <Stack gap="xl">
        <UploadCard onUploaded={(id) => change({ open: id })} />
        <Stack gap="xs">
          <Group gap="md">
            <Title order={2} size="h3">
              {t('imports.history.title')}
            </Title>
            <FilterBar>
              <ChoiceFilter
                label={t('imports.kind')}
                options={FEED_KINDS.map((kind) => ({
                  value: kind,
                  label: t(`imports.kinds.${kind}`),
                }))}
                values={kinds}
                onChange={(kind) => change({ kind })}
              />
            </FilterBar>
          </Group>
          <ImportHistory
            list={list}
            rowLink={open.linkTo}
            activeRowId={open.id}
            isFiltered={kinds.length > 0}
          />
        </Stack>
      </Stack>
      <ImportDrawer id={open.id} onClose={open.close} onStatus={list.reload} />
    </>
  );
}
