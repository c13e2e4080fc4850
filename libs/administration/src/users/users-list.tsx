import { Button, Group, Stack } from '@mantine/core';
import { IconClockPause, IconSearch } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import {
  ACCOUNT_RULES,
  MERCHANT_ROLES,
  ROLES,
  userEndpoints,
  USER_STATUSES,
} from '@tajir/contracts';
import { useAddress, useOpenRecord, usePagedList } from '@tajir/data-kit';
import { ChoiceFilter, DataTable, EmptyState, FilterBar, SearchField } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { readUserCriteria } from './read-user-criteria';
import { useUserColumns } from './use-user-columns';
import { UserDrawer } from './user-drawer';

/** Super admins belong to no institution, so they are in no institution's list. */
const LISTED_ROLES = ROLES.filter((role) => role !== 'super_admin');

const anyOf = <Value,>(values: Value[]) => (values.length > 0 ? { in: values } : undefined);

/** The institution's users or, with `merchantId`, one merchant's. Each opens in a drawer. */
export function UsersList({ merchantId }: { merchantId?: string }) {
  const { t } = useTranslation();
  const { params, change } = useAddress();
  const open = useOpenRecord();
  const columns = useUserColumns(merchantId ? ['business'] : []);

  const { search, sort, statuses, roles } = readUserCriteria(params);
  const filters = { status: anyOf(statuses), userType: anyOf(roles) };
  const criteria = { search, sort, merchantId, filters };
  const list = usePagedList(criteria, (page, signal) =>
    call(userEndpoints.listUsers, { query: { ...criteria, ...page } }, { signal }),
  );

  const isNarrowedBeyondStatus = search !== '' || roles.length > 0;
  const isDormantList = !isNarrowedBeyondStatus && statuses.join() === 'dormant';
  const clearFilters =
    isNarrowedBeyondStatus || statuses.length > 0
      ? () => change({ search: '', status: [], role: [] })
      : undefined;
  const noMatches = isDormantList ? 'users.noneDormant' : 'users.noMatches';
  const emptyTitle = clearFilters ? noMatches : 'users.none';

  return (
    <>
      <Stack gap="sm">
        <Group gap="sm">
          <SearchField
            label={t(merchantId ? 'users.searchPeople' : 'users.search')}
            value={search}
            onChange={(typed) => change({ search: typed }, { replace: search !== '' })}
          />
          <FilterBar onClearAll={clearFilters}>
            <ChoiceFilter
              label={t('users.statusLabel')}
              options={USER_STATUSES.map((value) => ({ value, label: t(`users.status.${value}`) }))}
              values={statuses}
              onChange={(status) => change({ status })}
            />
            <ChoiceFilter
              label={t('team.role')}
              options={(merchantId ? MERCHANT_ROLES : LISTED_ROLES).map((value) => ({
                value,
                label: t(`auth.roles.${value}`),
              }))}
              values={roles}
              onChange={(role) => change({ role })}
            />
          </FilterBar>
        </Group>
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
              title={t(emptyTitle)}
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
      <UserDrawer onChange={list.reload} />
    </>
  );
}
