import { useSession } from '@tajir/auth-session';
import { PAYMENT_FAILURES, PAYMENT_FLAGS, type Activity } from '@tajir/contracts';
import { isDay, isolated } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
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
  const { formatDay, formatMoney, formatCode } = useFormat();

  function explain({ type, detail }: Activity) {
    if (!detail) return undefined;
    if (type === 'sent' || type === 'reminded') return formatCode(detail);
    if (type === 'instalmentIssued') return t('links.instalment', { number: detail });
    if (isDay(detail)) return t('payments.forDay', { day: formatDay(detail) });
    const cause = CAUSES.find((each) => each === detail);
    return cause && t(`payments.causes.${cause}`);
  }

  const events = timeline.map((activity) => {
    const { type, at, amount, by, detail } = activity;
    const isCalledOff = type === 'cancellationScheduled' && !detail;
    const details = [
      amount && formatMoney(amount, currency),
      explain(activity),
      by && t('payments.by', { name: isolated(by) }),
    ];
    return {
      title: t(`payments.activity.${isCalledOff ? 'cancellationCalledOff' : type}`),
      when: <DateTime value={at} timeZone={timeZone} />,
      detail: details.filter(Boolean).join(' · '),
    };
  });

  return <DetailTimeline events={events} />;
}
