import { Button, Stack, Text } from '@mantine/core';
import type { BulkImportDetail } from '@tajir/contracts';
import { ConfirmDialog, useConfirmation } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { Draft } from './draft';
import { Warnings } from './preview-cards';
import { SummaryFigures } from './summary-figures';

function actionOf({ kind, needsAnotherAdmin }: BulkImportDetail) {
  if (kind === 'merchants') return needsAnotherAdmin ? 'submit' : 'confirm';
  return kind === 'links' ? 'send' : 'commit';
}

export function CommitButton({ draft, commit }: { draft: Draft; commit: () => Promise<void> }) {
  const { t } = useTranslation();
  const { record, preview, isStale } = draft;
  const confirmation = useConfirmation<BulkImportDetail>(commit);
  const label = t(`bulk.decision.${actionOf(record)}`);
  if (record.status === 'SUBMITTED' && record.needsAnotherAdmin) return null;

  return (
    <>
      <Button disabled={isStale || !preview.mayCommit} onClick={() => confirmation.ask(record)}>
        {label}
      </Button>
      <ConfirmDialog
        {...confirmation.dialog}
        title={t('bulk.decision.question')}
        confirmLabel={label}
      >
        <Stack gap="sm">
          <SummaryFigures kind={record.kind} summary={preview.summary} areFaultyLeftOut />
          <Warnings warnings={preview.warnings} />
          {!record.needsAnotherAdmin && <Text c="dimmed">{t('bulk.decision.final')}</Text>}
        </Stack>
      </ConfirmDialog>
    </>
  );
}

interface DiscardButtonProps {
  draft: Draft;
  discard: () => Promise<unknown>;
  onDiscarded: () => void;
}

/** A draft is dropped at once. A submitted file may be another admin's work, so that asks first. */
export function DiscardButton({ draft: { record }, discard, onDiscarded }: DiscardButtonProps) {
  const { t } = useTranslation();
  const confirmation = useConfirmation<BulkImportDetail>(() => discard().then(onDiscarded));

  if (record.status === 'DRAFT') {
    // One that is left behind is deleted after a day.
    const leave = () => void discard().then(onDiscarded, onDiscarded);
    return (
      <Button variant="default" onClick={leave}>
        {t('bulk.decision.another')}
      </Button>
    );
  }

  return (
    <>
      <Button variant="default" onClick={() => confirmation.ask(record)}>
        {t('bulk.decision.discard')}
      </Button>
      <ConfirmDialog
        {...confirmation.dialog}
        title={t('bulk.decision.discardQuestion')}
        confirmLabel={t('bulk.decision.discard')}
        isDestructive
      >
        {t('bulk.decision.discardConsequence')}
      </ConfirmDialog>
    </>
  );
}
