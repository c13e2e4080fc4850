import { Alert, Button, Stack } from '@mantine/core';
import { IconHelpCircle, IconTableOptions } from '@tabler/icons-react';
import type { FeedImport } from '@tajir/contracts';
import { QuestionCard } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Rereading } from './use-reread';

interface ImportNeedProps extends Rereading {
  need: 'answer' | 'mapping';
  feedImport: FeedImport;
}

/** Asks for what it takes to read the file, which need not be uploaded again. */
export function ImportNeed({ need, feedImport, reread, isBusy }: ImportNeedProps) {
  const { t } = useTranslation();
  const { id, questions, isRecognised } = feedImport;

  if (need === 'mapping') {
    return (
      <Alert role="status" color="yellow" icon={<IconTableOptions aria-hidden />}>
        <Stack gap="sm" align="flex-start">
          {t(`imports.needs.mapping.${isRecognised ? 'explanation' : 'wrongLayout'}`)}
          <Button component={Link} to={`/imports/${id}/mapping`}>
            {t('importMapping.title')}
          </Button>
        </Stack>
      </Alert>
    );
  }

  return (
    <>
      <Alert role="status" color="yellow" icon={<IconHelpCircle aria-hidden />}>
        {t('imports.needs.answer.explanation')}
      </Alert>
      {questions.map((question) => (
        <QuestionCard key={question.answer} question={question} onAnswer={reread} isBusy={isBusy} />
      ))}
    </>
  );
}
