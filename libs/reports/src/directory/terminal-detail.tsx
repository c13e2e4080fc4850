import { Text } from '@mantine/core';
import { terminalsReport, type Terminal } from '@tajir/contracts';
import { FactsSection } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { PlaceActivity } from './place-activity';

export function TerminalDetail({ terminal }: { terminal: Terminal }) {
  const { t } = useTranslation();
  const { merchantId, terminalId, terminalName } = terminal;
  const facts = { report: terminalsReport, row: terminal };

  return (
    <>
      <Text fz={22} fw={600}>
        <bdi>{terminalName || terminalId}</bdi>
      </Text>
      <PlaceActivity
        title={t('directory.inLast30Days')}
        merchantId={merchantId}
        field="terminalId"
        code={terminalId}
        period="last30Days"
      />
      <FactsSection
        {...facts}
        title={t('directory.about')}
        keys={['model', 'lastUsedAt', 'outletName', 'city', 'address']}
      />
      <FactsSection
        {...facts}
        title={t('transactions.detail.references')}
        keys={['terminalId', 'serialNumber', 'outletId', 'merchantId', 'groupCode', 'chainCode']}
        isCopyable
      />
    </>
  );
}
