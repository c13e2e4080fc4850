import { useSession } from '@tajir/auth-session';
import { PAYMENT_FAILURES, PAYMENT_FLAGS, type Activity } from '@tajir/contracts';
import { isolate, useFormat } from '@tajir/i18n';
import { DateTime, DetailTimeline } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

const CAUSES = [...PAYMENT_FAILURES, ...PAYMENT_FLAGS];

interface ActivityTimelineProps {
  timeline: readonly Activity[];
  currency: string;
}

/** What happened to a link or an order, in plain words. */
export function ActivityTimeline({ timeline, currency }: ActivityTimelineProps) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const { formatDay, formatMoney, leftToRight } = useFormat();

  function explain({ type, detail }: Activity) {
    if (!detail) return undefined;
    if (type === 'sent' || type === 'reminded') return leftToRight(detail);
    if (type === 'instalmentIssued') return t('links.instalment', { number: detail });
    if (type === 'cancellationScheduled')
      return t('payments.cancelsOn', { day: formatDay(detail) });
    const cause = CAUSES.find((each) => each === detail);
    return cause && t(`payments.causes.${cause}`);
  }

  const events = timeline.map((activity) => {
    const { type, at, amount, by } = activity;
    const details = [
      amount && formatMoney(amount, currency),
      explain(activity),
      by && t('payments.by', { name: isolate(by) }),
    ];
    return {
      title: t(`payments.activity.${type}`),
      when: <DateTime value={at} timeZone={timeZone} />,
      detail: details.filter(Boolean).join(' · '),
    };
  });

  return <DetailTimeline events={events} />;
}
