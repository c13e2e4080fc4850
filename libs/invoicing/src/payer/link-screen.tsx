import { call } from '@tajir/api-client';
import { payerEndpoints } from '@tajir/contracts';
import { changeLanguage } from 'i18next';
import { useRef } from 'react';
import { LinkPage } from './link-page';
import { LoadingPage, UnknownLinkPage } from './loading-page';
import { outcomeOf } from './outcome';
import { useConfirmationChecks } from './use-confirmation-checks';
import { useRecord } from './use-record';
import { hasComeBackByHistory, rememberVisit, visitTo } from './visit';

function KnownLinkScreen({ token }: { token: string }) {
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

  return (
    <LinkPage
      token={token}
      page={page}
      outcome={outcome}
      onChanged={reload}
      onCheckAgain={checkAgain}
      onLanguageChosen={(language) => rememberVisit({ token, language, hasStartedPaying })}
    />
  );
}

export function LinkScreen({ token }: { token: string }) {
  return token ? <KnownLinkScreen token={token} /> : <UnknownLinkPage />;
}
