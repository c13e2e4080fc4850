import { IconLock } from '@tabler/icons-react';
import type { PayerPage } from '@tajir/contracts';
import { isolated } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';
import { Notice } from './notice';
import { PayButton } from './pay-button';
import classes from './payer.module.css';
import { Fact, isZero, Money, OwnWords } from './values';
import { hasComeBackByHistory } from './visit';

function LastAttemptNotice({ page: { lastAttempt, merchantName } }: { page: PayerPage }) {
  const { t } = useTranslation();
  switch (lastAttempt?.outcome) {
    case 'failed':
      return (
        <Notice tone="bad" title={t('payer.failed.title')}>
          {t(`payer.failed.${lastAttempt.failure ?? 'gatewayError'}`)}
        </Notice>
      );
    case 'flagged':
      return (
        <Notice tone="bad" title={t('payer.outcomes.flagged.title')}>
          {t('payer.outcomes.flagged.text', { merchant: isolated(merchantName) })}
        </Notice>
      );
    case 'open':
      return hasComeBackByHistory() ? null : (
        <Notice tone="waiting" title={t('payer.started.title')}>
          {t('payer.started.text')}
        </Notice>
      );
    default:
      return null;
  }
}

export interface LinkProps {
  token: string;
  page: PayerPage;
  onChanged: () => void;
}

/** Who asks for how much and why, and the way to pay it. */
export function RequestCard({ token, page, onChanged }: LinkProps) {
  const { t } = useTranslation();
  const { formatDay, formatMoney } = useFormat();
  const { currency, total, surcharge, instalment } = page;
  const payLabel =
    page.lastAttempt?.outcome === 'failed'
      ? t('common.retry')
      : t('payer.pay', { amount: formatMoney(total, currency) });

  return (
    <section className={classes.card}>
      <div className={classes.request}>
        <h1>{t('payer.payMerchant', { merchant: isolated(page.merchantName) })}</h1>
        <p className={classes.amount}>
          <Money amount={total} currency={currency} />
        </p>
        {!isZero(surcharge) && (
          <p className={classes.aside}>
            {t('payer.includesSurcharge', { amount: formatMoney(surcharge, currency) })}
          </p>
        )}
        {page.description && page.orders.length === 0 && (
          <p>
            <OwnWords text={page.description} />
          </p>
        )}
      </div>

      <dl className={classes.facts}>
        <Fact label={t('payer.facts.billedTo')}>
          {page.payerName && <OwnWords text={page.payerName} />}
        </Fact>
        <Fact label={t('payer.facts.outlet')}>
          <OwnWords text={page.outletName} />
        </Fact>
        <Fact label={t('payer.facts.instalment')}>
          {instalment &&
            t('payer.facts.instalmentOf', { number: instalment.number, total: instalment.count })}
        </Fact>
        <Fact label={t('payer.facts.payBy')}>{formatDay(page.expiresOn)}</Fact>
      </dl>

      <PayButton
        token={token}
        label={payLabel}
        onRefused={onChanged}
        notice={<LastAttemptNotice page={page} />}
      />
      <p className={classes.assurance}>
        <IconLock size={15} aria-hidden />
        {t('payer.secure')}
      </p>
    </section>
  );
}
