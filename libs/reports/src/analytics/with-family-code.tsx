import { Skeleton } from '@mantine/core';
import { IconSitemap } from '@tabler/icons-react';
import { EmptyState, ErrorState } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnalyticsViewProps } from './analytics-scope';
import { useCountedMerchant } from './use-counted-merchant';

interface WithFamilyCodeProps extends AnalyticsViewProps {
  field: 'groupCode' | 'chainCode';
  children: (code: string) => ReactNode;
}

/** Finds the merchant's group or chain for a report about it, or says that there is none. */
export function WithFamilyCode({ scope, field, children }: WithFamilyCodeProps) {
  const { t } = useTranslation();
  const { data: merchant, errorMessage, reload } = useCountedMerchant(scope);

  if (errorMessage !== undefined) return <ErrorState message={errorMessage} onRetry={reload} />;
  if (!merchant) return <Skeleton h={320} aria-busy />;

  const code = merchant[field];
  if (code) return children(code);
  return (
    <EmptyState
      icon={IconSitemap}
      title={t(`analytics.noCode.${field}`)}
      description={t('analytics.noCode.hint')}
    />
  );
}
