import { Text } from '@mantine/core';
import {
  exceptionsReport,
  type ExceptionColumn,
  type ExceptionStatus,
  type PaymentException,
} from '@tajir/contracts';
import { useReportWords, type ReportCells } from '@tajir/data-kit';
import { formatPercentage } from '@tajir/i18n';
import { Identifier, StatusBadge } from '@tajir/ui-kit';
import { CARD_CELLS } from '../cards/card-cells';
import { useReason } from './use-reason';

export const EXCEPTION_CELLS: ReportCells<ExceptionColumn, PaymentException> = {
  kind: (exception) => <Kind exception={exception} />,
  status: ({ status }) => <ExceptionBadge status={status} />,
  ...CARD_CELLS,
  contractPercentage: ({ contractPercentage }) =>
    contractPercentage && <Identifier value={formatPercentage(contractPercentage)} />,
};

export function ExceptionBadge({ status }: { status: ExceptionStatus }) {
  const words = useReportWords(exceptionsReport);
  return (
    <StatusBadge tone={status === 'open' ? 'waiting' : 'done'}>
      {words.choice('status', status)}
    </StatusBadge>
  );
}

function Kind({ exception }: { exception: PaymentException }) {
  const words = useReportWords(exceptionsReport);
  const { brief } = useReason(exception);

  return (
    <>
      {words.choice('kind', exception.kind)}
      <Text fz={12} lh={1.3} c="dimmed">
        {brief}
      </Text>
    </>
  );
}
