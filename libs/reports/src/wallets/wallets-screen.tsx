import { Skeleton, Title } from '@mantine/core';
import { IconWallet } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { listAll } from '@tajir/auth-session';
import { walletEndpoints, walletEntriesReport } from '@tajir/contracts';
import { ReportHeader, useQuery } from '@tajir/data-kit';
import { EmptyState, ErrorState } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useOwnScope } from '../scope/own-report';
import type { ReportScope } from '../scope/report-scope';
import { WalletBalances } from './wallet-balances';
import { WalletEntriesView } from './wallet-entries-view';

export function WalletsScreen() {
  const { t } = useTranslation();
  const { scope, outletName } = useOwnScope();

  return (
    <>
      <ReportHeader
        report={walletEntriesReport}
        title={t('wallets.title')}
        scopeName={outletName}
      />
      <Wallets scope={scope} />
    </>
  );
}

function Wallets({ scope }: { scope: ReportScope }) {
  const { t } = useTranslation();
  const { data, errorMessage, reload } = useQuery(scope, (signal) =>
    listAll((page) =>
      call(walletEndpoints.listWallets, { body: { ...scope, ...page } }, { signal }),
    ),
  );

  if (errorMessage !== undefined) return <ErrorState message={errorMessage} onRetry={reload} />;
  if (!data) return <Skeleton h={112} aria-busy />;
  if (data.length === 0) {
    return (
      <EmptyState
        icon={IconWallet}
        title={t('wallets.none.title')}
        description={t('wallets.none.hint')}
      />
    );
  }

  return (
    <>
      <WalletBalances wallets={data} />
      <Title order={2} size="h3" mt="xl" mb="sm">
        {t('wallets.entries')}
      </Title>
      <WalletEntriesView scope={scope} wallets={data} />
    </>
  );
}
