import { isolated, type Language } from '@tajir/domain';
import { useTranslation } from 'react-i18next';
import { LinkDetails } from './link-details';
import type { Outcome } from './outcome';
import { OutcomeCard } from './outcome-card';
import { PageFrame } from './page-frame';
import { RequestCard, type LinkProps } from './request-card';

interface LinkPageProps extends LinkProps {
  /** Absent while the page only asks for the payment. */
  outcome: Outcome | undefined;
  onCheckAgain: () => void;
  onLanguageChosen: (language: Language) => void;
}

export function LinkPage({ outcome, onCheckAgain, onLanguageChosen, ...link }: LinkPageProps) {
  const { t } = useTranslation();
  const { token, page } = link;
  const title = outcome
    ? t(`payer.outcomes.${outcome}.title`)
    : t('payer.payMerchant', { merchant: isolated(page.merchantName) });

  return (
    <PageFrame title={title} institution={page.institution} onLanguageChosen={onLanguageChosen}>
      {outcome ? (
        <OutcomeCard {...link} outcome={outcome} onCheckAgain={onCheckAgain} />
      ) : (
        <RequestCard {...link} />
      )}
      <LinkDetails token={token} page={page} />
    </PageFrame>
  );
}
