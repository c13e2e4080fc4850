import { Stack, Text, Timeline, Title } from '@mantine/core';
import { IconCheck, IconCircleCheck, IconSend } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import type { MerchantApplication } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';
import { stepsOf } from '../draft/profile-steps';
import { ProfileSummary } from '../steps/profile-summary';
import { OutcomePage } from './outcome-page';
import classes from './outcome.module.css';

const MILESTONES = ['received', 'review', 'setup', 'portal'] as const;

export function RequestSent({ application }: { application: MerchantApplication }) {
  const { t } = useTranslation();
  const { formatDay, formatInstant } = useFormat();
  const { timeZone } = useSession().institution;
  const { approved, appliedAt, dueOn } = application;
  const reached = MILESTONES.indexOf(approved ? 'setup' : 'review');

  const details = {
    received: appliedAt && formatInstant(appliedAt, { timeZone }),
    review: approved
      ? t('applicationWords.statuses.APPROVED')
      : dueOn && t('application.sent.due', { day: formatDay(dueOn) }),
    setup: t('application.sent.setupHint'),
    portal: t('application.sent.portalHint'),
  };

  return (
    <OutcomePage
      icon={approved ? IconCircleCheck : IconSend}
      colour={approved ? 'green' : 'brand'}
      title={t(`application.sent.${approved ? 'approvedTitle' : 'title'}`)}
      message={t(approved ? 'application.sent.approved' : 'errors.APPLICATION_PENDING')}
      applicationNumber={application.number}
    >
      <Stack gap="lg" className={classes.panel}>
        <Title order={2} size="h3">
          {t('application.sent.next')}
        </Title>
        <Timeline active={reached} bulletSize={22} lineWidth={2}>
          {MILESTONES.map((milestone, index) => (
            <Timeline.Item
              key={milestone}
              title={t(`application.sent.milestones.${milestone}`)}
              bullet={index < reached && <IconCheck size={13} stroke={3} aria-hidden />}
              aria-current={index === reached ? 'step' : undefined}
            >
              <Text size="sm" c={index === reached ? undefined : 'dimmed'} mt={4}>
                {details[milestone]}
              </Text>
            </Timeline.Item>
          ))}
        </Timeline>
      </Stack>
      <Stack gap="lg" className={classes.panel}>
        <Title order={2} size="h3">
          {t('application.sent.profile')}
        </Title>
        <ProfileSummary
          profile={application}
          documents={application.documents}
          steps={stepsOf(application, application.isWithoutDocuments)}
        />
      </Stack>
    </OutcomePage>
  );
}
