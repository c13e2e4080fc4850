import { IconCheck, IconClock, IconFlask, IconX } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { SANDBOX_OUTCOMES, sandboxEndpoints, type SandboxOutcome } from '@tajir/contracts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button';
import { Headline } from './headline';
import { LoadingPage } from './loading-page';
import { Notice } from './notice';
import { PageFrame } from './page-frame';
import classes from './payer.module.css';
import { useAction } from './use-action';
import { useRecord } from './use-record';
import { Fact, Money, OwnWords } from './values';

/** Amber, so that nobody takes this for an institution's page. */
const SANDBOX_COLOUR = '#f5b82e';

const ICONS = { approve: IconCheck, decline: IconX, timeOut: IconClock };

/** Stands where a real gateway's card form would, in the demo. */
export function SandboxScreen({ id }: { id: string }) {
  const { t } = useTranslation();
  const { isBusy, failure, run } = useAction({ leavesPage: true });
  const [chosen, setChosen] = useState<SandboxOutcome>();
  const {
    data: checkout,
    error,
    reload,
  } = useRecord(() => call(sandboxEndpoints.getSandboxCheckout, { params: { id } }));
  if (!checkout) return <LoadingPage error={error} onRetry={reload} />;

  const decide = (outcome: SandboxOutcome) =>
    run(async () => {
      setChosen(outcome);
      const request = { params: { id }, body: { outcome } };
      const { returnUrl } = await call(sandboxEndpoints.decideSandboxCheckout, request);
      location.replace(returnUrl);
    });

  const title = t('payer.sandbox.title');
  return (
    <PageFrame title={title} colour={SANDBOX_COLOUR}>
      <section className={classes.card}>
        <Headline icon={IconFlask} tone="waiting" title={title} text={t('payer.sandbox.banner')} />
        <p className={classes.amount} data-centred>
          <Money amount={checkout.amount} currency={checkout.currency} />
        </p>
        <dl className={classes.facts}>
          <Fact label={t('payer.facts.merchant')}>
            <OwnWords text={checkout.merchantName} />
          </Fact>
          <Fact label={t('payer.facts.description')}>
            {checkout.description && <OwnWords text={checkout.description} />}
          </Fact>
        </dl>

        <p>{t(checkout.isFinished ? 'payer.sandbox.finished' : 'payer.sandbox.choose')}</p>
        {failure && <Notice tone="bad">{failure}</Notice>}
        {checkout.isFinished ? (
          <Button onClick={() => location.replace(checkout.returnUrl)}>
            {t('payer.sandbox.back')}
          </Button>
        ) : (
          <div className={classes.choices}>
            {SANDBOX_OUTCOMES.map((outcome) => (
              <Button
                key={outcome}
                variant={outcome === 'approve' ? 'filled' : 'outlined'}
                icon={ICONS[outcome]}
                isBusy={isBusy && outcome === chosen}
                onClick={() => decide(outcome)}
              >
                {t(`payer.sandbox.${outcome}`)}
              </Button>
            ))}
          </div>
        )}
      </section>
    </PageFrame>
  );
}
