import { Button, Progress, Stack, Text } from '@mantine/core';
import { usePolling, useSession } from '@tajir/auth-session';
import type { BulkImportDetail } from '@tajir/contracts';
import { DateTime, Identifier, SettingsCard } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { SummaryFigures } from './summary-figures';

interface InvitationsProps {
  invitations: NonNullable<BulkImportDetail['invitations']>;
  rate: number;
  onPoll: () => Promise<unknown>;
}

function Invitations({ invitations: { waiting, sent, skipped }, rate, onPoll }: InvitationsProps) {
  const { t } = useTranslation();
  const total = waiting + sent + skipped;
  const title = t('bulk.invitations.title');
  usePolling(onPoll, waiting > 0);

  return (
    <SettingsCard title={title} description={waiting > 0 && t('bulk.invitations.rate', { rate })}>
      <Stack gap="xs">
        <Text role="status">{t('bulk.invitations.progress', { sent, total })}</Text>
        <Progress value={(100 * (sent + skipped)) / total} aria-label={title} />
        {skipped > 0 && <Text c="dimmed">{t('bulk.invitations.skipped', { skipped })}</Text>}
      </Stack>
    </SettingsCard>
  );
}

interface ImportResultProps {
  record: BulkImportDetail;
  listPath: string;
  onPoll: () => Promise<unknown>;
  onClose: () => void;
}

/** What became of a file that was committed or discarded. */
export function ImportResult({ record, listPath, onPoll, onClose }: ImportResultProps) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const { kind, fileName, summary, committedAt, committedBy, invitations } = record;

  return (
    <Stack gap="lg">
      <SettingsCard
        title={committedAt ? t(`bulk.kinds.${kind}.done`) : t('bulk.result.discarded')}
        description={
          <>
            <bdi>{fileName}</bdi>
            {committedAt && committedBy && (
              <>
                {' · '}
                <DateTime value={committedAt} timeZone={timeZone} /> ·{' '}
                <Identifier value={committedBy} />
              </>
            )}
          </>
        }
        actions={
          <>
            <Button variant="default" onClick={onClose}>
              {t('bulk.result.again')}
            </Button>
            <Button component={Link} to={listPath}>
              {t(`bulk.kinds.${kind}.open`)}
            </Button>
          </>
        }
      >
        {committedAt && summary && (
          <SummaryFigures kind={kind} summary={summary} areFaultyLeftOut />
        )}
      </SettingsCard>
      {invitations && (
        <Invitations invitations={invitations} rate={record.invitationsPerMinute} onPoll={onPoll} />
      )}
    </Stack>
  );
}
