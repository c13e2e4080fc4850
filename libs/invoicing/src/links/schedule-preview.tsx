import { Text } from '@mantine/core';
import type { Day } from '@tajir/domain';
import { DayText, DetailTimeline, type TimelineEvent } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

/** A longer schedule shows this many of its first days, and then its last. */
const FIRST_SHOWN = 4;

interface SchedulePreviewProps {
  days: readonly Day[];
  /** How many instalments went before these. */
  sentCount?: number;
}

export function SchedulePreview({ days, sentCount = 0 }: SchedulePreviewProps) {
  const { t } = useTranslation();
  if (days.length === 0) return null;

  const all = days.map((day, index): TimelineEvent => ({
    title: t('links.instalment', { number: sentCount + index + 1 }),
    when: <DayText value={day} />,
    isPending: true,
  }));
  const more = all.length - FIRST_SHOWN - 1;
  const gap = { title: t('links.form.more', { more }), when: '…', isPending: true };

  return (
    <section aria-label={t('links.form.preview')}>
      <Text size="sm" fw={500} mb={4}>
        {t('links.form.preview')}
      </Text>
      <DetailTimeline events={more > 1 ? all.toSpliced(FIRST_SHOWN, more, gap) : all} />
    </section>
  );
}
