import { Text } from '@mantine/core';
import { exceptionsReport, type ExceptionColumn, type PaymentException } from '@tajir/contracts';
import { FactsSection, useReportWords } from '@tajir/data-kit';
import { DetailHeadline, DetailSection, Money } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EXCEPTION_CELLS, ExceptionBadge } from './exception-cells';
import { ExceptionLinks } from './exception-links';
import { ExceptionResolution } from './exception-resolution';
import { useReason } from './use-reason';

const FACTS: ExceptionColumn[] = [
  'transactionDate',
  'rrn',
  'cardNumber',
  'cardType',
  'batchNumber',
  'lineCount',
  'merchantName',
  'merchantId',
  'outletName',
  'terminalId',
];

interface ExceptionDetailProps {
  loaded: PaymentException;
  onChange: () => void;
}

export function ExceptionDetail({ loaded, onChange }: ExceptionDetailProps) {
  const { t } = useTranslation();
  const words = useReportWords(exceptionsReport);
  const [exception, setException] = useState(loaded);
  const { full, advice } = useReason(exception);
  const { amount, currency, kind, status } = exception;

  function showChange(changed: PaymentException) {
    setException(changed);
    onChange();
  }

  return (
    <>
      <DetailHeadline status={<ExceptionBadge status={status} />}>
        <Money amount={amount} currency={currency} />
      </DetailHeadline>

      <DetailSection title={words.choice('kind', kind)}>
        <Text size="sm">{full}</Text>
        <Text size="sm" c="dimmed" my="xs">
          {advice}
        </Text>
        <ExceptionLinks exception={exception} />
      </DetailSection>
      <ExceptionResolution exception={exception} onChange={showChange} />
      <FactsSection
        title={t('exceptions.detail.facts')}
        report={exceptionsReport}
        cells={EXCEPTION_CELLS}
        row={exception}
        keys={FACTS}
      />
    </>
  );
}
