import { Stack, Text } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { useOpenRecord } from '@tajir/data-kit';
import { DateTime } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { RecordRows } from '../../payments/record-rows';
import { instalmentDays } from '../instalment-days';
import { LinkStanding } from '../link-status-badge';
import { SchedulePreview } from '../schedule-preview';
import { isOpen, type LinkRecord } from './link-record';

/** The days on which the rest go out, as things stand. */
function daysToCome(link: LinkRecord) {
  const { nextDate, frequency, count, sentCount, cancellationDate } = link;
  if (!nextDate || !isOpen(link)) return [];

  const days = instalmentDays(nextDate, frequency, count - sentCount);
  return cancellationDate ? days.filter((day) => day < cancellationDate) : days;
}

export function LinkInstalments({ link }: { link: LinkRecord }) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const { linkTo } = useOpenRecord();

  const sent = link.instalments.map((instalment) => ({
    id: instalment.id,
    name: t('links.instalment', { number: instalment.instalment }),
    to: linkTo(instalment),
    when: <DateTime value={instalment.createdAt} timeZone={timeZone} />,
    status: <LinkStanding link={instalment} />,
    amount: instalment.amount,
  }));

  return (
    <Stack gap="xs">
      <Text size="sm" c="dimmed">
        {t('links.progress', { sent: link.sentCount, all: link.count })}
      </Text>
      {sent.length > 0 && <RecordRows rows={sent} currency={link.currency} />}
      <SchedulePreview days={daysToCome(link)} sentCount={link.sentCount} />
    </Stack>
  );
}
