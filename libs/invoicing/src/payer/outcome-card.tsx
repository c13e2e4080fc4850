import {
  IconAlertTriangle,
  IconBan,
  IconCheck,
  IconClock,
  IconClockX,
  IconLoader2,
  IconPlayerPause,
  type Icon,
} from '@tabler/icons-react';
import { download } from '@tajir/api-client';
import { payerEndpoints, type PayerPage } from '@tajir/contracts';
import { isolated, nameOfCardType } from '@tajir/domain';
import { useFormat, useLanguage } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';
import { Button } from './button';
import { DownloadButton } from './download-button';
import { Headline, type Tone } from './headline';
import type { Outcome } from './outcome';
import { PayButton } from './pay-button';
import classes from './payer.module.css';
import type { LinkProps } from './request-card';
import { Fact, isZero, Money, OwnWords } from './values';

const LOOKS: Record<Outcome, { icon: Icon; tone: Tone; isTurning?: true }> = {
  succeeded: { icon: IconCheck, tone: 'good' },
  alreadyPaid: { icon: IconCheck, tone: 'good' },
  confirming: { icon: IconLoader2, tone: 'waiting', isTurning: true },
  unconfirmed: { icon: IconClock, tone: 'waiting' },
  flagged: { icon: IconAlertTriangle, tone: 'waiting' },
  expired: { icon: IconClockX, tone: 'neutral' },
  canceled: { icon: IconBan, tone: 'neutral' },
  unavailable: { icon: IconPlayerPause, tone: 'neutral' },
};

function PaymentFacts({ page: { payment, currency, institution } }: { page: PayerPage }) {
  const { t } = useTranslation();
  const { formatInstant } = useFormat();
  if (!payment) return null;

  const lastDigits = payment.cardNumber && `•••• ${payment.cardNumber.slice(-4)}`;
  const card = [payment.cardType && nameOfCardType(payment.cardType), lastDigits]
    .filter(Boolean)
    .join(' ');
  return (
    <>
      <Fact label={t('payer.facts.paidAt')}>
        {formatInstant(payment.paidAt, { timeZone: institution.timeZone })}
      </Fact>
      <Fact label={t('payer.facts.card')}>{card && <bdi dir="ltr">{card}</bdi>}</Fact>
      <Fact label={t('payer.facts.reference')}>
        <bdi dir="ltr">{payment.reference}</bdi>
      </Fact>
      <Fact label={t('payer.facts.refunded')}>
        {!isZero(payment.refunded) && <Money amount={payment.refunded} currency={currency} />}
      </Fact>
    </>
  );
}

interface OutcomeCardProps extends LinkProps {
  outcome: Outcome;
  onCheckAgain: () => void;
}

export function OutcomeCard({ token, page, outcome, onChanged, onCheckAgain }: OutcomeCardProps) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const fetchReceipt = () =>
    download(payerEndpoints.downloadPayerReceipt, { params: { token }, query: { language } });
  const isAwaited = outcome === 'confirming' || outcome === 'unconfirmed';

  return (
    <section className={classes.card}>
      <Headline
        {...LOOKS[outcome]}
        title={t(`payer.outcomes.${outcome}.title`)}
        text={t(`payer.outcomes.${outcome}.text`, { merchant: isolated(page.merchantName) })}
      />
      <p className={classes.amount} data-centred>
        <Money amount={page.total} currency={page.currency} />
      </p>

      <dl className={classes.facts}>
        <Fact label={t('payer.facts.merchant')}>
          <OwnWords text={page.merchantName} />
        </Fact>
        <Fact label={t('payer.facts.description')}>
          {page.description && page.orders.length === 0 && <OwnWords text={page.description} />}
        </Fact>
        <PaymentFacts page={page} />
      </dl>

      {page.payment && (
        <DownloadButton
          label={t('payer.downloadReceipt')}
          variant="filled"
          fetchFile={fetchReceipt}
        />
      )}
      {outcome === 'unconfirmed' && <Button onClick={onCheckAgain}>{t('payer.checkAgain')}</Button>}
      {outcome === 'unavailable' && (
        <Button variant="outlined" onClick={onChanged}>
          {t('payer.checkAgain')}
        </Button>
      )}
      {isAwaited && page.state === 'payable' && (
        <PayButton
          token={token}
          label={t('payer.backToPayment')}
          variant="plain"
          onRefused={onChanged}
        />
      )}
    </section>
  );
}
