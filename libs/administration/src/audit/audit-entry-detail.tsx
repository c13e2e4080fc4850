import { Text } from '@mantine/core';
import { auditLogReport, type AuditEntry } from '@tajir/contracts';
import { FactsSection, ReportValue, useReportWords } from '@tajir/data-kit';
import { DetailList, DetailSection, FreeText } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { ChangesTable } from './changes-table';

const WHO_AND_WHAT = ['actorName', 'actorEmail', 'subject', 'merchantName', 'merchantId'] as const;

export function AuditEntryDetail({ entry }: { entry: AuditEntry }) {
  const { t } = useTranslation();
  const words = useReportWords(auditLogReport);
  const source = { report: auditLogReport, row: entry };

  const whoAndWhat = WHO_AND_WHAT.filter((key) => entry[key]).map((key) => ({
    label: words.header(key),
    value: <ReportValue {...source} field={key} />,
  }));
  const otherDetails = entry.otherDetails.map(({ label, value }) => ({
    label,
    value: <FreeText>{value}</FreeText>,
  }));

  return (
    <>
      <Text size="xl" fw={600}>
        {words.choice('action', entry.action)}
      </Text>
      <Text c="dimmed" mb="md">
        <ReportValue {...source} field="occurredAt" />
      </Text>
      <DetailList items={whoAndWhat} />

      {entry.changes.length > 0 && (
        <DetailSection title={t('audit.entry.changes')}>
          <ChangesTable changes={entry.changes} />
        </DetailSection>
      )}
      {otherDetails.length > 0 && (
        <DetailSection title={words.header('facts')}>
          <DetailList items={otherDetails} />
        </DetailSection>
      )}
      <FactsSection
        {...source}
        title={t('audit.entry.references')}
        keys={['ipAddress', 'subjectId', 'requestId']}
        isCopyable
      />
    </>
  );
}
