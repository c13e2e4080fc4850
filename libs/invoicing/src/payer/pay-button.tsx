import { call } from '@tajir/api-client';
import { payerEndpoints } from '@tajir/contracts';
import { useLanguage } from '@tajir/i18n';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button';
import { Notice } from './notice';
import { useAction } from './use-action';
import { leaveForGateway, rememberVisit } from './visit';

interface PayButtonProps {
  token: string;
  label: string;
  variant?: 'filled' | 'plain';
  /** The link may have been paid or closed since the page was read. */
  onRefused: () => void;
  /** Shown above the button, until a failure of its own takes the place. */
  notice?: ReactNode;
}

export function PayButton({ token, label, variant, onRefused, notice }: PayButtonProps) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const { isBusy, failure, run } = useAction({ leavesPage: true });

  async function pay() {
    try {
      const request = { params: { token }, query: { language } };
      const { redirectUrl } = await call(payerEndpoints.startPayment, request);
      rememberVisit({ token, language, hasStartedPaying: true });
      leaveForGateway(redirectUrl);
    } catch (error) {
      onRefused();
      throw error;
    }
  }

  return (
    <>
      {failure ? <Notice tone="bad">{failure}</Notice> : notice}
      <Button variant={variant} isBusy={isBusy} onClick={() => run(pay)}>
        {isBusy ? t('payer.leaving') : label}
      </Button>
    </>
  );
}
