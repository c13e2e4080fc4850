import { Group } from '@mantine/core';
import { fullName, useSession } from '@tajir/auth-session';
import type { ApplicationSummary } from '@tajir/contracts';
import { DateTime, DayText, Identifier, type DataColumn } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { ApplicationStatusBadge, DueBadge } from './application-status';
import classes from './applications.module.css';

export function useQueueColumns(): DataColumn<ApplicationSummary>[] {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;

  return [
    {
      key: 'businessName',
      header: t('applicationWords.fields.businessName'),
      width: 220,
      cell: ({ businessName }) => (
        <bdi className={classes.name}>{businessName.trim() || t('review.unnamed')}</bdi>
      ),
    },
    {
      key: 'status',
      header: t('review.queue.status'),
      width: 110,
      cell: ({ status }) => <ApplicationStatusBadge status={status} />,
    },
    {
      key: 'dueOn',
      header: t('review.due.label'),
      width: 230,
      cell: ({ dueOn, daysLeft }) =>
        dueOn && daysLeft !== null ? (
          <Group gap="xs" wrap="nowrap">
            <DayText value={dueOn} />
            <DueBadge daysLeft={daysLeft} />
          </Group>
        ) : (
          '—'
        ),
    },
    {
      key: 'applicant',
      header: t('review.queue.applicant'),
      cell: (row) => <bdi className={classes.name}>{fullName(row) || '—'}</bdi>,
    },
    {
      key: 'businessType',
      header: t('applicationWords.fields.businessType'),
      width: 120,
      cell: ({ businessType }) =>
        businessType ? t(`applicationWords.businessTypes.${businessType}`) : '—',
    },
    {
      key: 'appliedAt',
      header: t('review.appliedAt'),
      cell: ({ appliedAt }) =>
        appliedAt ? <DateTime value={appliedAt} timeZone={timeZone} /> : '—',
    },
    {
      key: 'number',
      header: t('review.queue.number'),
      width: 80,
      cell: ({ number }) => <Identifier value={number} />,
    },
  ];
}
