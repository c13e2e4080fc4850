import { Button, Group } from '@mantine/core';
import { IconFileCheck, IconPlus, IconSearchOff } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { APPLICATION_STATUSES, reviewEndpoints } from '@tajir/contracts';
import { useAddress, usePagedList } from '@tajir/data-kit';
import {
  ChoiceFilter,
  DataTable,
  EmptyState,
  FilterBar,
  PageHeader,
  SearchField,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useQueueColumns } from './use-queue-columns';

export function ApplicationsScreen() {
  const { t } = useTranslation();
  const { params, change } = useAddress();
  const search = params.get('search') ?? '';
  const statuses = APPLICATION_STATUSES.filter((each) => params.getAll('status').includes(each));
  const isFiltered = search !== '' || statuses.length > 0;
  const clearFilters = () => change({ search: undefined, status: undefined });

  const columns = useQueueColumns();
  const list = usePagedList([search, statuses], (page, signal) => {
    const filters = statuses.length > 0 ? { status: { in: statuses } } : undefined;
    return call(
      reviewEndpoints.listApplications,
      { query: { ...page, search, filters } },
      { signal },
    );
  });

  const empty = isFiltered ? (
    <EmptyState
      icon={IconSearchOff}
      title={t('review.queue.noMatches')}
      action={
        <Button variant="default" onClick={clearFilters}>
          {t('table.filters.clearAll')}
        </Button>
      }
    />
  ) : (
    <EmptyState
      icon={IconFileCheck}
      title={t('review.queue.empty')}
      description={t('review.queue.emptyHint')}
    />
  );

  return (
    <>
      <PageHeader
        title={t('review.queue.title')}
        description={t('review.queue.description')}
        actions={
          <Button component={Link} to="/applications/new" leftSection={<IconPlus size={16} />}>
            {t('review.queue.new')}
          </Button>
        }
      />
      <Group gap="sm" mb="sm">
        <SearchField
          label={t('review.queue.search')}
          value={search}
          onChange={(typed) => change({ search: typed }, { replace: true })}
        />
        <FilterBar onClearAll={isFiltered ? clearFilters : undefined}>
          <ChoiceFilter
            label={t('review.queue.status')}
            options={APPLICATION_STATUSES.map((value) => ({
              value,
              label: t(`applicationWords.statuses.${value}`),
            }))}
            values={statuses}
            onChange={(status) => change({ status })}
          />
        </FilterBar>
      </Group>
      <DataTable
        label={t('review.queue.title')}
        columns={columns}
        list={list}
        rowLink={({ id }) => `/applications/${id}`}
        empty={empty}
      />
    </>
  );
}
