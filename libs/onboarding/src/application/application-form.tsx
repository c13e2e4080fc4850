import { Alert, Stack, Text, Title } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import type { MerchantApplication } from '@tajir/contracts';
import { FreeText } from '@tajir/ui-kit';
import { useId, useRef, type ComponentType, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './application.module.css';
import { DocumentsStep } from './documents/documents-step';
import type { Step } from './draft/profile-steps';
import { SaveIndicator } from './draft/save-indicator';
import type { Draft } from './draft/use-draft';
import { useStepFlow } from './draft/use-step-flow';
import { StepActions } from './step-actions';
import { StepList } from './step-list';
import { BusinessStep } from './steps/business-step';
import { PersonalStep } from './steps/personal-step';
import { ShareholdersStep } from './steps/shareholders-step';
import { SummaryStep } from './steps/summary-step';

const STEP_FIELDS: Record<Step, ComponentType<{ draft: Draft }>> = {
  personal: PersonalStep,
  business: BusinessStep,
  shareholders: ShareholdersStep,
  documents: DocumentsStep,
  summary: SummaryStep,
};

interface ApplicationFormProps {
  draft: Draft;
  onSubmitted: (application: MerchantApplication) => void;
}

export function ApplicationForm({ draft, onSubmitted }: ApplicationFormProps) {
  const { t } = useTranslation();
  const flow = useStepFlow(draft, onSubmitted);
  const { step } = flow;
  const Fields = STEP_FIELDS[step];
  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);

  useDidUpdate(() => {
    scrollTo(0, 0);
    title.current?.focus({ preventScroll: true });
  }, [step]);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (step !== 'summary') flow.goOn();
    else void flow.submit({ withoutDocuments: !draft.steps.includes('documents') });
  }

  return (
    <div className={classes.layout}>
      <div className={classes.rail}>
        <StepList draft={draft} current={step} />
        <SaveIndicator status={draft.stored.status} onRetry={draft.stored.saveNow} />
      </div>
      <Stack gap="md">
        {draft.reasonOfRejection && (
          <Alert color="yellow" role="note" title={t('applicationWords.fields.reasonOfRejection')}>
            <FreeText>{draft.reasonOfRejection}</FreeText>
          </Alert>
        )}
        <form noValidate aria-labelledby={titleId} className={classes.card} onSubmit={submit}>
          <Stack gap="lg" className={classes.cardBody}>
            <div>
              <Title order={2} id={titleId} ref={title} tabIndex={-1} className={classes.title}>
                {t(`application.steps.${step}.title`)}
              </Title>
              <Text c="dimmed" mt={2}>
                {t(`application.steps.${step}.hint`)}
              </Text>
            </div>
            <Fields draft={draft} />
          </Stack>
          <StepActions draft={draft} flow={flow} />
        </form>
      </Stack>
    </div>
  );
}
