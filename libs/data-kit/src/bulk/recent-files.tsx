import { Anchor, Table } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useQuery, useSession } from '@tajir/auth-session';
import { bulkEndpoints, type BulkKindName, type BulkStatus } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import {
  DateTime,
  ErrorState,
  Identifier,
  SettingsCard,
  StatusBadge,
  type StatusTone,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useOpenRecord } from '../address/use-open-record';
import classes from './bulk.module.css';

const RECENT_FILES = 20;
const COLUMNS = ['file', 'status', 'rows', 'by', 'at'] as const;

const TONES: Record<BulkStatus, StatusTone> = {
  DRAFT: 'neutral',
  SUBMITTED: 'waiting',
  COMMITTED: 'done',
  DISCARDED: 'ended',
};

/** Here a second admin finds the file that waits for them. */
export function RecentFiles({ kind }: { kind: BulkKindName }) {
  const { t } = useTranslation();
  const { formatCount } = useFormat();
  const { timeZone } = useSession().institution;
  const { linkTo } = useOpenRecord();
  const { data, errorMessage, reload } = useQuery(kind, (signal) =>
    call(bulkEndpoints.listBulkImports, { query: { kind, limit: RECENT_FILES } }, { signal }),
  );
  if (errorMessage) return <ErrorState message={errorMessage} onRetry={reload} />;
  if (!data?.data.length) return null;

  return (
    <SettingsCard title={t('bulk.history.title')}>
      <Table className={classes.files} aria-label={t('bulk.history.title')}>
        <Table.Thead>
          <Table.Tr>
            {COLUMNS.map((column) => (
              <Table.Th key={column}>{t(`bulk.history.${column}`)}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {data.data.map(({ id, fileName, status, summary, createdBy, createdAt }) => (
            <Table.Tr key={id}>
              <Table.Td>
                <Anchor component={Link} to={linkTo({ id })} inherit>
                  <bdi>{fileName}</bdi>
                </Anchor>
              </Table.Td>
              <Table.Td>
                <StatusBadge tone={TONES[status]}>{t(`bulk.statuses.${status}`)}</StatusBadge>
              </Table.Td>
              <Table.Td>{summary && formatCount(summary.rows.new + summary.rows.changed)}</Table.Td>
              <Table.Td>
                <Identifier value={createdBy} />
              </Table.Td>
              <Table.Td>
                <DateTime value={createdAt} timeZone={timeZone} />
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </SettingsCard>
  );
}
