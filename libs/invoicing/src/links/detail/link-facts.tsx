import { linksReport, type PaymentLink } from '@tajir/contracts';
import { LANGUAGE_NAMES } from '@tajir/i18n';
import { DayText, DetailList } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { knownFacts, useColumnFacts } from '../../payments/facts';
import { isOpen } from './link-record';

export function LinkFacts({ link }: { link: PaymentLink }) {
  const { t } = useTranslation();
  const factsOf = useColumnFacts(linksReport, link);
  const { frequency, nextDate, expiresOn, remindAfterDays } = link;

  return (
    <DetailList
      items={knownFacts([
        ...factsOf(['payerName', 'email', 'phone']),
        { label: t('links.form.language'), value: LANGUAGE_NAMES[link.language] },
        {
          label: t('links.detail.frequency'),
          value: frequency && t('links.every', { count: frequency }),
        },
        {
          label: t('links.detail.nextDate'),
          value: isOpen(link) && nextDate && <DayText value={nextDate} />,
        },
        {
          label: t('links.form.expiresOn'),
          value: !link.paidAt && expiresOn && <DayText value={expiresOn} />,
        },
        {
          label: t('links.form.reminder'),
          value: remindAfterDays && t('links.days', { count: remindAfterDays }),
        },
        ...factsOf(['outletName']),
      ])}
    />
  );
}
