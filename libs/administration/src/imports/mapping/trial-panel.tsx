import { List, Skeleton, Stack, Text } from '@mantine/core';
import { missingFields, type ReadingAnswers } from '@tajir/contracts';
import { ProblemsTable, QuestionCard, ReadingNotes } from '@tajir/data-kit';
import { ErrorState, SettingsCard } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from '../imports.module.css';
import { unreadHeaders, type ProfileEditing } from './profile-edits';
import { TrialRows } from './trial-rows';
import { useFieldWords } from './use-field-words';
import { useTrial, type TrialRequest } from './use-trial';

interface TrialPanelProps extends Omit<ProfileEditing, 'onChange'> {
  importId: string;
  /** What is said of this one file, and is no part of the profile. */
  settings: Omit<TrialRequest, 'profile'>;
  onAnswer: (answer: ReadingAnswers) => void;
}

function Trial({ importId, profile, settings, onAnswer }: TrialPanelProps) {
  const { t } = useTranslation();
  const { labelOf } = useFieldWords(profile.kind);
  const missing = missingFields(profile);
  const { data, errorMessage, reload, isStale } = useTrial(
    importId,
    { profile, ...settings },
    missing.length === 0,
  );

  if (missing.length > 0) {
    return (
      <div role="status">
        <Text>{t('importMapping.trial.missing')}</Text>
        <List mt={4} fw={500} size="md">
          {missing.map((field) => (
            <List.Item key={field}>{labelOf(field)}</List.Item>
          ))}
        </List>
      </div>
    );
  }
  if (errorMessage !== undefined) return <ErrorState message={errorMessage} onRetry={reload} />;
  if (!data) return <Skeleton h={240} />;

  const { rows, problems, questions, reading } = data;
  return (
    <>
      {questions.map((question) => (
        <QuestionCard
          key={question.answer}
          question={question}
          onAnswer={onAnswer}
          isBusy={isStale}
        />
      ))}
      {problems.length > 0 && <ProblemsTable problems={problems} problemCount={problems.length} />}
      {rows.length > 0 && <TrialRows profile={profile} rows={rows} isStale={isStale} />}
      {reading && rows.length === 0 && <Text>{t('importMapping.trial.noRows')}</Text>}
      {reading && <ReadingNotes notes={reading.notes} />}
    </>
  );
}

/** The file's first rows as the server reads them through the profile so far. */
export function TrialPanel(props: TrialPanelProps) {
  const { t } = useTranslation();
  const unread = unreadHeaders(props.profile, props.file);

  return (
    <SettingsCard title={t('fileImport.rows.title')} description={t('importMapping.trial.hint')}>
      <Stack>
        <Trial {...props} />
        {unread.length > 0 && (
          <div>
            <Text size="sm" c="dimmed">
              {t('importMapping.trial.unread')}
            </Text>
            <ul className={classes.tags}>
              {unread.map((header) => (
                <li key={header}>
                  <bdi>{header}</bdi>
                </li>
              ))}
            </ul>
          </div>
        )}
      </Stack>
    </SettingsCard>
  );
}
