import { Button, Stack, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { importEndpoints, type FeedImport } from '@tajir/contracts';
import { ConfirmDialog, showErrorToast } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FileNets } from './file-nets';
import { newRowsOf } from './import-status';
import classes from './imports.module.css';

type PreviewDecision = 'commit' | 'discard';
export type Decision = PreviewDecision | 'reverse' | 'replace';

export interface Asking {
  /** The decision whose confirmation is open. */
  asked: Decision | undefined;
  setAsked: (decision: Decision | undefined) => void;
}

export interface ImportDecisionProps extends Asking {
  feedImport: FeedImport;
  onDecided: () => void;
}

/** Commit or discard, each behind a confirmation. */
export function ImportDecision({ feedImport, asked, setAsked, onDecided }: ImportDecisionProps) {
  const { t } = useTranslation();
  const { id, fileName, totals, replaces } = feedImport;
  const newRows = newRowsOf(feedImport);
  const [isBusy, setIsBusy] = useState(false);

  async function decide(decision: PreviewDecision) {
    setIsBusy(true);
    const params = { id };
    const query = { previewedAt: feedImport.previewedAt ?? undefined };
    await (
      decision === 'commit'
        ? call(importEndpoints.commitImport, { params, query })
        : call(importEndpoints.discardImport, { params })
    ).catch(showErrorToast);
    setIsBusy(false);
    setAsked(undefined);
    // After a refusal too, since that means that someone else has decided first.
    onDecided();
  }

  const dialogFor = (decision: PreviewDecision) => ({
    opened: asked === decision,
    title: t(`imports.${decision}.question`),
    confirmLabel: t(`imports.${decision}.action`),
    isBusy,
    onConfirm: () => void decide(decision),
    onClose: () => setAsked(undefined),
  });

  return (
    <div className={classes.decision}>
      <Button variant="default" onClick={() => setAsked('discard')}>
        {t('imports.discard.action')}
      </Button>
      <Button onClick={() => setAsked('commit')}>{t('imports.commit.action')}</Button>

      <ConfirmDialog {...dialogFor('commit')}>
        <Stack gap="sm">
          <Text className={classes.fullName}>
            {newRows === 0
              ? t('imports.commit.nothing', { fileName })
              : t('imports.commit.consequence', { count: newRows, fileName })}
          </Text>
          <FileNets totals={totals} />
          {replaces && (
            <Text className={classes.fullName}>
              {t('imports.commit.replacing', { fileName: replaces.fileName })}
            </Text>
          )}
        </Stack>
      </ConfirmDialog>
      <ConfirmDialog {...dialogFor('discard')} isDestructive>
        <Text className={classes.fullName}>{t('imports.discard.consequence', { fileName })}</Text>
      </ConfirmDialog>
    </div>
  );
}
