import { call } from '@tajir/api-client';
import { payerEndpoints } from '@tajir/contracts';
import { isolated, type Language } from '@tajir/domain';
import { changeLanguage } from 'i18next';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkDetails } from './link-details';
import { LoadingPage, UnknownLinkPage } from './loading-page';
import { outcomeOf } from './outcome';
import { OutcomeCard } from './outcome-card';
import { PageFrame } from './page-frame';
import { RequestCard } from './request-card';
import { useConfirmationChecks } from './use-confirmation-checks';
import { useRecord } from './use-record';
import { hasComeBackByHistory, rememberVisit, visitTo } from './visit';

function KnownLinkScreen({ token }: { token: string }) {
  const { t } = useTranslation();
  const isLanguageSettled = useRef(false);

  const {
    data: page,
    error,
    reload,
  } = useRecord(async () => {
    const answer = await call(payerEndpoints.getPayerPage, { params: { token } });
    if (!isLanguageSettled.current) {
      await changeLanguage(visitTo(token)?.language ?? answer.language);
      isLanguageSettled.current = true;
    }
    return answer;
  });

  const isAttemptOpen = page?.lastAttempt?.outcome === 'open' && page.state !== 'paid';
  const { isChecking, checkAgain } = useConfirmationChecks(token, isAttemptOpen, reload);
  if (!page) return <LoadingPage error={error} onRetry={reload} />;

  const hasStartedPaying = visitTo(token)?.hasStartedPaying ?? false;
  const hasTurnedBack = hasComeBackByHistory();
  const outcome = outcomeOf(page, { hasStartedPaying, hasTurnedBack, isChecking });
  const title = outcome
    ? t(`payer.outcomes.${outcome}.title`)
    : t('payer.payMerchant', { merchant: isolated(page.merchantName) });
  const link = { token, page, onChanged: reload };

  return (
    <PageFrame
      title={title}
      institution={page.institution}
      onLanguageChosen={(language: Language) =>
        rememberVisit({ token, language, hasStartedPaying })
      }
    >
      {outcome ? (
        <OutcomeCard {...link} outcome={outcome} onCheckAgain={checkAgain} />
      ) : (
        <RequestCard {...link} />
      )}
      <LinkDetails token={token} page={page} />
    </PageFrame>
  );
}

export function LinkScreen({ token }: { token: string }) {
  return token ? <KnownLinkScreen token={token} /> : <UnknownLinkPage />;
}
