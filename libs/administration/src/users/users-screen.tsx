import { Button, Group, Stack } from '@mantine/core';
import { IconClockPause, IconSearch } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { ACCOUNT_RULES, ROLES, userEndpoints, USER_STATUSES } from '@tajir/contracts';
import { RecordDrawer, useAddress, useOpenRecord, usePagedList } from '@tajir/data-kit';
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
import { readUserCriteria } from './read-user-criteria';
import { useUserColumns } from './use-user-columns';
import { UserDetail } from './user-detail';

/** Super admins belong to no institution, so they are in no institution's list. */
const LISTED_ROLES = ROLES.filter((role) => role !== 'super_admin');

const anyOf = <Value,>(values: Value[]) => (values.length > 0 ? { in: values } : undefined);

export function UsersScreen() {
  const { t } = useTranslation();
  const { params, change } = useAddress();
  const open = useOpenRecord();
  const columns = useUserColumns();

  const { search, sort, statuses, roles } = readUserCriteria(params);
  const criteria = { search, sort, filters: { status: anyOf(statuses), userType: anyOf(roles) } };
  const list = usePagedList(criteria, (page, signal) =>
    call(userEndpoints.listUsers, { query: { ...criteria, ...page } }, { signal }),
  );

  const isNarrowedBeyondStatus = search !== '' || roles.length > 0;
  const isDormantList = !isNarrowedBeyondStatus && statuses.join() === 'dormant';
  const clearFilters =
    isNarrowedBeyondStatus || statuses.length > 0
      ? () => change({ search: '', status: [], role: [] })
      : undefined;

  return (
    <>
      <PageHeader
        title={t('users.title')}
        description={t('users.description')}
        actions={
          <Button
            component={Link}
            to={{ search: 'status=dormant' }}
            variant="default"
            leftSection={<IconClockPause size={16} aria-hidden />}
          >
            {t('users.status.dormant')}
          </Button>
        }
      />
      <Stack gap="sm">
        <Group>
          <SearchField
            label={t('users.search')}
            value={search}
            onChange={(typed) => change({ search: typed }, { replace: search !== '' })}
          />
        </Group>
        <FilterBar onClearAll={clearFilters}>
          <ChoiceFilter
            label={t('users.statusLabel')}
            options={USER_STATUSES.map((value) => ({ value, label: t(`users.status.${value}`) }))}
            values={statuses}
            onChange={(status) => change({ status })}
          />
          <ChoiceFilter
            label={t('team.role')}
            options={LISTED_ROLES.map((value) => ({ value, label: t(`auth.roles.${value}`) }))}
            values={roles}
            onChange={(role) => change({ role })}
          />
        </FilterBar>
        <DataTable
          label={t('users.title')}
          columns={columns}
          list={list}
          sort={sort}
          onSortChange={(chosen) => change({ sort: chosen })}
          rowLink={open.linkTo}
          activeRowId={open.id}
          empty={
            <EmptyState
              icon={isDormantList ? IconClockPause : IconSearch}
              title={t(isDormantList ? 'users.noneDormant' : 'users.noMatches')}
              description={isDormantList && t('users.noneDormantHint', ACCOUNT_RULES)}
              action={
                clearFilters && (
                  <Button variant="default" onClick={clearFilters}>
                    {t('table.filters.clearAll')}
                  </Button>
                )
              }
            />
          }
        />
      </Stack>
      <RecordDrawer
        id={open.id}
        title={t('users.user')}
        // Attempts and locks change by the minute, so the list's copy will not do.
        knownRows={[]}
        load={(id, signal) => call(userEndpoints.getUser, { params: { id } }, { signal })}
        render={(user) => <UserDetail loaded={user} onChange={list.reload} />}
        onClose={open.close}
      />
    </>
  );
}
