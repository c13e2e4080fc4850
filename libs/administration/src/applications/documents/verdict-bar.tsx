import { Button, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCheck, IconX } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { DocumentVerdict, reviewEndpoints, type ApplicationDocument } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import { VerdictBadge } from '../application-status';
import classes from '../applications.module.css';
import { ReasonDialog } from '../reason-dialog';
import { useDecision, type ReviewProps } from '../use-decision';

interface VerdictBarProps extends ReviewProps {
  document: ApplicationDocument;
  onJudged: () => void;
}

export function VerdictBar({ review, reload, document, onJudged }: VerdictBarProps) {
  const { t } = useTranslation();
  const [isAsking, { open, close }] = useDisclosure();
  const { isBusy, decide } = useDecision(reload);
  const mayJudge = useSession().grants.includes('applications:decide') && review.daysLeft !== null;

  async function judge(body: DocumentVerdict) {
    const params = { id: review.id, documentId: document.id };
    await call(reviewEndpoints.judgeDocument, { params, body });
    close();
    onJudged();
  }

  return (
    <div className={classes.verdict}>
      <VerdictBadge verdict={document.verdict} />
      <Text size="sm" c="dimmed" flex={1} miw={0} lineClamp={2}>
        <bdi>{document.verdictNote}</bdi>
      </Text>
      {mayJudge && (
        <Group gap="xs" wrap="nowrap">
          <Button variant="default" leftSection={<IconX size={16} aria-hidden />} onClick={open}>
            {t('review.documents.reject')}
          </Button>
          <Button
            variant="default"
            leftSection={<IconCheck size={16} aria-hidden />}
            loading={isBusy}
            onClick={() => decide(() => judge({ verdict: 'ACCEPTED' }))}
          >
            {t('review.documents.accept')}
          </Button>
        </Group>
      )}
      <ReasonDialog
        opened={isAsking}
        title={t('review.documents.rejectQuestion')}
        label={t('review.documents.note')}
        description={t('review.documents.noteHint')}
        confirmLabel={t('review.documents.reject')}
        schema={DocumentVerdict.entries.note.wrapped}
        onConfirm={(note) => judge({ verdict: 'REJECTED', note }).finally(reload)}
        onClose={close}
      />
    </div>
  );
}
