import {
  WALLET_ENTRY_TYPES,
  walletEntriesReport as report,
  walletEntryCalls,
  WalletEntryCriteria,
  type Wallet,
  type WalletEntry,
} from '@tajir/contracts';
import { FactsSection, ReportView, useReportWords, type ReportFilter } from '@tajir/data-kit';
import { isolated } from '@tajir/domain';
import { DetailHeadline, Money, StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { ReportScope } from '../scope/report-scope';
import { reportSource } from '../scope/report-source';
import { useReportChips } from '../scope/use-report-chips';

const SECTIONS = [
  { name: 'entry', keys: ['entryDate', 'description'] },
  { name: 'wallet', keys: ['walletId', 'outletName', 'outletId'] },
  { name: 'references', keys: ['reference'] },
] as const;

export function WalletEntriesView({ scope, wallets }: { scope: ReportScope; wallets: Wallet[] }) {
  const { t } = useTranslation();
  const chips = useReportChips(report);
  const source = reportSource(report, walletEntryCalls, scope);

  const walletChip: ReportFilter = {
    kind: 'choice',
    field: 'walletId',
    label: t('wallets.filters.wallet'),
    options: wallets.map(({ walletId, outletName }) => ({
      value: walletId,
      label: [outletName, walletId].filter(Boolean).map(isolated).join(' · '),
    })),
  };

  return (
    <ReportView
      report={report}
      schema={WalletEntryCriteria}
      source={source}
      dates={{ label: t('wallets.filters.date'), defaultPeriod: 'last30Days' }}
      filters={[
        walletChip,
        chips.words('type', t('wallets.filters.type'), WALLET_ENTRY_TYPES),
        chips.amount(t('wallets.filters.amountHint')),
        chips.currency,
      ]}
      cells={{ type: (entry) => <EntryBadge entry={entry} /> }}
      detail={{
        title: t('wallets.detail.title'),
        load: source.loadRecord,
        render: (entry) => <EntryDetail entry={entry} />,
      }}
      texts={{
        search: t('wallets.search'),
        countRows: (count) => t('wallets.count', { count }),
        ...t('wallets.empty', { returnObjects: true }),
      }}
    />
  );
}

function EntryBadge({ entry: { type } }: { entry: WalletEntry }) {
  const words = useReportWords(report);
  const tone = type === 'credit' ? 'done' : 'ended';
  return <StatusBadge tone={tone}>{words.choice('type', type)}</StatusBadge>;
}

function EntryDetail({ entry }: { entry: WalletEntry }) {
  const { t } = useTranslation();

  return (
    <>
      <DetailHeadline status={<EntryBadge entry={entry} />}>
        <Money amount={entry.amount} currency={entry.currency} />
      </DetailHeadline>
      {SECTIONS.map(({ name, keys }) => (
        <FactsSection
          key={name}
          title={t(`wallets.detail.${name}`)}
          keys={keys}
          isCopyable={name === 'references'}
          report={report}
          row={entry}
        />
      ))}
    </>
  );
}
