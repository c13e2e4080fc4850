import { Alert, Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import type { BulkImportDetail, BulkPreview, ReadingAnswers } from '@tajir/contracts';
import { ErrorState, LoadingPlaceholder, SettingsCard } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { AssumptionsPanel } from '../import/assumptions-panel';
import { QuestionCard } from '../import/question-card';
import classes from './bulk.module.css';
import { ColumnsCard } from './columns-card';
import { CommitButton, DiscardButton } from './decision-buttons';
import type { DefaultChoices, Draft } from './draft';
import { ImportResult } from './import-result';
import { ProblemsCard, RowsCard, SummaryCard } from './preview-cards';
import { useBulkImport } from './use-bulk-import';
import { WizardSteps, type WizardStep } from './wizard-steps';

interface OpenImportProps {
  id: string;
  uploaded?: BulkImportDetail;
  listPath: string;
  choices: DefaultChoices;
  onClose: () => void;
}

const needsMatching = ({ layout, missingFields, fileColumns }: BulkPreview) =>
  fileColumns.length > 0 && (layout === 'proposed' || missingFields.length > 0);

function SubmittedNotice({ needsAnotherAdmin, createdBy }: BulkImportDetail) {
  const { t } = useTranslation();
  return (
    <Alert icon={<IconInfoCircle aria-hidden />}>
      {needsAnotherAdmin
        ? t('bulk.decision.waiting')
        : t('bulk.decision.yours', { email: createdBy })}
    </Alert>
  );
}

export function OpenImport({ id, uploaded, listPath, choices, onClose }: OpenImportProps) {
  const { t } = useTranslation();
  const { record, settings, isStale, failure, ...steps } = useBulkImport(id, uploaded);
  const [chosenStep, setStep] = useState<WizardStep>();
  const [remembers, setRemembers] = useState<boolean>();

  if (failure) return <ErrorState message={failure} onRetry={steps.retry} />;
  if (!record) return <LoadingPlaceholder />;
  const { preview } = record;
  if (!preview || !settings) {
    return (
      <ImportResult record={record} listPath={listPath} onPoll={steps.refresh} onClose={onClose} />
    );
  }

  const isDraft = record.status === 'DRAFT';
  const step = chosenStep ?? (isDraft && needsMatching(preview) ? 'columns' : 'review');
  const { questions, report, missingFields } = preview;
  const isMatching = step === 'columns';
  if (isMatching && !chosenStep) setStep(step);

  const savesMapping = remembers ?? (isDraft && preview.layout === 'saved' ? true : undefined);
  const adjust = isDraft ? steps.adjust : undefined;
  const draft: Draft = { record, preview, settings, isStale, adjust };
  const answer = (given: ReadingAnswers) =>
    adjust?.({ answers: { ...settings.answers, ...given } });
  const missing = preview.fields.filter(({ key }) => missingFields.includes(key));

  return (
    <Stack gap="lg">
      {isDraft ? <WizardSteps current={step} /> : <SubmittedNotice {...record} />}
      {questions.map((question) => (
        <QuestionCard
          key={question.answer}
          question={question}
          onAnswer={answer}
          isBusy={isStale}
        />
      ))}
      {isMatching ? <ColumnsCard draft={draft} choices={choices} /> : <SummaryCard draft={draft} />}
      <ProblemsCard draft={draft} />
      <RowsCard draft={draft} />
      {report && (
        <SettingsCard title={t('fileImport.assumptions')}>
          <AssumptionsPanel report={report} onChange={adjust && answer} isBusy={isStale} />
        </SettingsCard>
      )}

      <Group className={classes.actions} justify="space-between">
        <DiscardButton draft={draft} discard={steps.discard} onDiscarded={onClose} />
        <Group gap="sm">
          {missing.length > 0 && (
            <Text size="sm" c="dimmed">
              {t('bulk.columns.missing', { fields: missing.map(({ label }) => label).join(' · ') })}
            </Text>
          )}
          {isMatching && missing.length === 0 && (
            <Checkbox
              label={t('bulk.columns.remember')}
              checked={savesMapping ?? false}
              onChange={(event) => setRemembers(event.target.checked)}
            />
          )}
          {!isMatching && isDraft && preview.fileColumns.length > 0 && (
            <Button variant="default" onClick={() => setStep('columns')}>
              {t('bulk.columns.change')}
            </Button>
          )}
          {isMatching ? (
            <Button
              disabled={isStale || !report || missing.length > 0}
              onClick={() => setStep('review')}
            >
              {t('bulk.columns.continue')}
            </Button>
          ) : (
            <CommitButton draft={draft} commit={() => steps.commit(savesMapping)} />
          )}
        </Group>
      </Group>
    </Stack>
  );
}
