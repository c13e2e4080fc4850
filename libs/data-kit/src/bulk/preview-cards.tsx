import { Alert, Button, Checkbox, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconDownload } from '@tabler/icons-react';
import { download, saveFile } from '@tajir/api-client';
import { bulkEndpoints, type BulkPreview } from '@tajir/contracts';
import { SettingsCard, showErrorToast } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { ProblemsTable } from '../import/problems-table';
import type { Draft } from './draft';
import { PreviewRows } from './preview-rows';
import { SummaryFigures } from './summary-figures';

export function Warnings({ warnings }: Pick<BulkPreview, 'warnings'>) {
  return warnings.map(({ code, text }) => (
    <Alert key={code} color="yellow" py="xs" icon={<IconAlertTriangle aria-hidden />}>
      {text}
    </Alert>
  ));
}

export function SummaryCard({ draft: { record, preview, settings } }: { draft: Draft }) {
  const { t } = useTranslation();
  const { summary, report, layout, warnings } = preview;
  if (!report) return null;
  const { unchanged, ...others } = summary.rows;
  const isAllKnown = unchanged > 0 && Object.values(others).every((count) => count === 0);

  return (
    <SettingsCard
      title={record.fileName}
      description={layout === 'saved' && t('bulk.columns.recognised')}
    >
      <Stack gap="sm">
        <SummaryFigures
          kind={record.kind}
          summary={summary}
          areFaultyLeftOut={settings.skipsProblemRows}
        />
        {isAllKnown && <Text c="dimmed">{t('bulk.decision.nothing')}</Text>}
        <Warnings warnings={warnings} />
      </Stack>
    </SettingsCard>
  );
}

export function ProblemsCard({ draft: { record, preview, settings, adjust } }: { draft: Draft }) {
  const { t } = useTranslation();
  const { problems, problemCount, maySkipProblemRows, summary } = preview;
  if (problemCount === 0) return null;
  const save = () =>
    download(bulkEndpoints.downloadBulkProblems, { params: { id: record.id } }).then(saveFile);

  return (
    <SettingsCard
      title={t(maySkipProblemRows ? 'fileImport.problems.title' : 'bulk.problems.unreadable')}
      description={maySkipProblemRows && adjust && t('bulk.problems.description')}
    >
      <ProblemsTable
        problems={problems}
        problemCount={problemCount}
        onDownload={maySkipProblemRows ? save : undefined}
      />
      {maySkipProblemRows && (
        <Checkbox
          label={t('bulk.problems.skip', { rows: summary.rows.faulty })}
          checked={settings.skipsProblemRows}
          disabled={!adjust}
          onChange={(event) => adjust?.({ skipsProblemRows: event.target.checked })}
        />
      )}
    </SettingsCard>
  );
}

export function RowsCard({ draft }: { draft: Draft }) {
  const { t } = useTranslation();
  const { rows, summary } = draft.preview;
  if (rows.length === 0) return null;
  const total = summary.rows.new + summary.rows.changed + summary.rows.unchanged;

  function save() {
    download(bulkEndpoints.downloadBulkRows, { params: { id: draft.record.id } })
      .then(saveFile)
      .catch(showErrorToast);
  }

  return (
    <SettingsCard
      title={t('fileImport.rows.title')}
      description={total > rows.length && t('bulk.rows.shown', { shown: rows.length, total })}
      actions={
        <Button
          variant="default"
          size="xs"
          leftSection={<IconDownload size={14} aria-hidden />}
          onClick={save}
        >
          {t('bulk.rows.download')}
        </Button>
      }
    >
      <PreviewRows draft={draft} />
    </SettingsCard>
  );
}
