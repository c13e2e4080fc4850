import { Alert, Group, Stack, Text } from '@mantine/core';
import {
  IconAlertCircle,
  IconArrowBackUp,
  IconCircleCheck,
  IconEye,
  IconTrash,
} from '@tabler/icons-react';
import type { FeedImport } from '@tajir/contracts';
import { StepProgress } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { ImportChanges } from './import-changes';
import { ImportContents } from './import-contents';
import { ImportFacts } from './import-facts';
import { ImportNeed } from './import-need';
import { ImportProblems } from './import-problems';
import { ImportReading, ReadingNotices } from './import-reading';
import { hasChanges, ImportStatusBadge, needOf, newRowsOf } from './import-status';
import { ImportWithdrawals } from './import-withdrawal';
import classes from './imports.module.css';
import { useReread } from './use-reread';

/** Where the import stands, in a sentence. */
function Standing({ feedImport }: { feedImport: FeedImport }) {
  const { t } = useTranslation();
  const { status, progress, reversal } = feedImport;
  const addsNothing = newRowsOf(feedImport) === 0 && !feedImport.replaces;

  switch (status) {
    case 'READING':
      return <StepProgress label={t('imports.standing.reading')} percent={progress} />;
    case 'COMMITTING':
      return <StepProgress label={t('imports.standing.committing')} />;
    case 'READY':
      return (
        <Alert role="status" icon={<IconEye aria-hidden />}>
          {t(addsNothing ? 'imports.standing.readyWithNothing' : 'imports.standing.ready')}
        </Alert>
      );
    case 'COMMITTED':
      return (
        <Alert role="status" color="green" icon={<IconCircleCheck aria-hidden />}>
          {t(addsNothing ? 'imports.standing.committedNothing' : 'imports.standing.committed')}
        </Alert>
      );
    case 'FAILED':
      return (
        <Alert color="red" icon={<IconAlertCircle aria-hidden />}>
          {t('imports.standing.failed', { count: feedImport.problemCount })}
        </Alert>
      );
    case 'REVERSED':
      return (
        <Alert role="status" color="gray" icon={<IconArrowBackUp aria-hidden />}>
          {t(reversal?.replacedBy ? 'imports.standing.replaced' : 'imports.standing.reversed')}
        </Alert>
      );
    case 'DISCARDED':
      return (
        <Alert role="status" color="gray" icon={<IconTrash aria-hidden />}>
          {t(feedImport.decidedBy ? 'imports.standing.discarded' : 'imports.standing.expired')}
        </Alert>
      );
  }
}

interface ImportDetailProps {
  feedImport: FeedImport;
  onReread: () => void;
}

export function ImportDetail({ feedImport, onReread }: ImportDetailProps) {
  const rereading = useReread(feedImport, onReread);
  const need = needOf(feedImport);
  const hasContents = feedImport.span !== null || hasChanges(feedImport);
  return (
    <>
      <Stack gap="md">
        <Group justify="space-between" wrap="nowrap">
          <Text fz="xl" fw={600} className={classes.fullName}>
            <bdi>{feedImport.fileName}</bdi>
          </Text>
          <ImportStatusBadge {...feedImport} />
        </Group>
        {need ? (
          <ImportNeed need={need} feedImport={feedImport} {...rereading} />
        ) : (
          <Standing feedImport={feedImport} />
        )}
        <ReadingNotices {...feedImport} />
      </Stack>

      {feedImport.problemCount > 0 && need !== 'answer' && <ImportProblems {...feedImport} />}
      <ImportWithdrawals {...feedImport} />
      {hasContents && <ImportContents {...feedImport} />}
      {hasChanges(feedImport) && <ImportChanges {...feedImport} />}
      <ImportReading feedImport={feedImport} {...rereading} />
      <ImportFacts {...feedImport} />
    </>
  );
}
