import { IconLinkOff, IconWifiOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Button } from './button';
import { describeFailure, isNotFound } from './connect';
import { Headline } from './headline';
import { PageFrame } from './page-frame';
import classes from './payer.module.css';

export function UnknownLinkPage() {
  const { t } = useTranslation();
  const title = t('payer.unknown.title');
  return (
    <PageFrame title={title}>
      <section className={classes.card}>
        <Headline icon={IconLinkOff} tone="neutral" title={title} text={t('payer.unknown.text')} />
      </section>
    </PageFrame>
  );
}

/** Stands in for a page whose record has not come, or will not. */
export function LoadingPage({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const { t } = useTranslation();
  if (isNotFound(error)) return <UnknownLinkPage />;
  if (!error) {
    return <div className={classes.loading} role="progressbar" aria-label={t('common.loading')} />;
  }

  const title = t('payer.unreachable');
  return (
    <PageFrame title={title}>
      <section className={classes.card}>
        <Headline icon={IconWifiOff} tone="neutral" title={title} text={describeFailure(error)} />
        <Button onClick={onRetry}>{t('common.retry')}</Button>
      </section>
    </PageFrame>
  );
}
