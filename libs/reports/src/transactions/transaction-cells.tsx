import { Text } from '@mantine/core';
import {
  transactionsReport,
  type Transaction,
  type TransactionColumn,
  type TransactionType,
} from '@tajir/contracts';
import { useReportWords, type ReportCells } from '@tajir/data-kit';
import { nameOfRegion, useLanguage } from '@tajir/i18n';
import { Money, StatusBadge, type StatusTone } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { CARD_CELLS, EntryMode, ExplainedCode } from '../cards/card-cells';
import { FeedWords } from '../cards/feed-words';
import { otherFeesOf } from './fees';

const TYPE_TONES: Record<TransactionType, StatusTone> = {
  sale: 'done',
  refund: 'ended',
  chargeback: 'failed',
  chargeback_reversal: 'done',
};

export const TRANSACTION_CELLS: ReportCells<TransactionColumn, Transaction> = {
  type: ({ type }) => <TypeBadge type={type} />,
  ...CARD_CELLS,
  mdr: (transaction) => <Mdr transaction={transaction} />,
  entryMode: ({ entryMode }) => entryMode && <EntryMode code={entryMode} />,
  responseMessage: ({ responseMessage }) =>
    responseMessage && <FeedWords phrase={responseMessage} />,
  countryCode: ({ countryCode }) => countryCode && <Country code={countryCode} />,
  issuerCountry: ({ issuerCountry }) => issuerCountry && <Country code={issuerCountry} />,
};

export function TypeBadge({ type }: { type: TransactionType }) {
  const words = useReportWords(transactionsReport);
  return <StatusBadge tone={TYPE_TONES[type]}>{words.choice('type', type)}</StatusBadge>;
}

/** Says when the MDR is not the only fee, lest the net beside it look wrong. */
function Mdr({ transaction }: { transaction: Transaction }) {
  const { t } = useTranslation();

  return (
    <>
      <Money amount={transaction.mdr} currency={transaction.currency} />
      {otherFeesOf(transaction).length > 0 && (
        <Text fz={11} lh={1.2} c="dimmed">
          {t('transactions.plusOtherFees')}
        </Text>
      )}
    </>
  );
}

function Country({ code }: { code: string }) {
  const { language } = useLanguage();
  // A locale turns the numeric codes that card networks use (368) into letters (IQ).
  const region = /^(\d{3}|[A-Z]{2})$/.test(code) ? new Intl.Locale(`und-${code}`).region : null;
  return (
    <ExplainedCode code={code} meaning={region ? nameOfRegion(region, language) : undefined} />
  );
}
