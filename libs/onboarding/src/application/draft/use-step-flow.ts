import type { FormErrors } from '@mantine/form';
import { ApiError, call } from '@tajir/api-client';
import { applicationEndpoints, type MerchantApplication } from '@tajir/contracts';
import { useAddress } from '@tajir/data-kit';
import { showErrorToast } from '@tajir/ui-kit';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { faultOfDocuments, stepOfField, type Step } from './profile-steps';
import type { Draft } from './use-draft';

const faultsOn = (step: Step, errors: FormErrors): FormErrors =>
  Object.fromEntries(Object.entries(errors).filter(([path]) => stepOfField(path) === step));

const hasAny = (errors: FormErrors) => Object.keys(errors).length > 0;

/** The step in the address, the way on from it, and the way back to whatever is at fault. */
export function useStepFlow(draft: Draft, onSubmitted: (sent: MerchantApplication) => void) {
  const { t } = useTranslation();
  const address = useAddress();
  const { form, steps, stored } = draft;
  // Worked out once, or finishing a step would turn the page while it is being typed on.
  const [resumedStep] = useState(() => steps.find((each) => draft.unfinished.has(each)));
  const step = steps.find((each) => each === (address.params.get('step') ?? resumedStep));
  const current = step ?? 'personal';
  const [isSubmitting, setIsSubmitting] = useState(false);

  // A field can take the focus only once its step is on screen.
  const [faults, setFaults] = useState<{ step: Step; errors: FormErrors }>();
  const dueErrors = faults?.step === current ? faults.errors : undefined;
  const showFaults = useEffectEvent((errors: FormErrors) => {
    form.showErrors(errors);
    setFaults(undefined);
  });
  useEffect(() => dueErrors && showFaults(dueErrors), [dueErrors]);

  /** Answers whether any step was at fault. */
  function leadToFaults(errors: FormErrors): boolean {
    const faulty = steps.find((each) => hasAny(faultsOn(each, errors)));
    if (!faulty) return false;
    setFaults({ step: faulty, errors });
    if (faulty !== current) address.change({ step: faulty });
    return true;
  }

  function findFaults(needsDocuments: boolean): FormErrors {
    const { errors } = form.validate();
    form.clearErrors();
    const fault = needsDocuments && faultOfDocuments(draft.documents, draft.today);
    return fault ? { ...errors, files: t(`validation.${fault}`) } : errors;
  }

  function goOn() {
    // Staff may pass the documents by, to save without them.
    if (leadToFaults(faultsOn(current, findFaults(!draft.isStaff)))) return;
    stored.saveNow();
    address.change({ step: steps[steps.indexOf(current) + 1] });
  }

  async function submit({ withoutDocuments }: { withoutDocuments: boolean }) {
    if (isSubmitting || leadToFaults(findFaults(!withoutDocuments))) return;
    setIsSubmitting(true);
    try {
      const params = { id: await stored.store() };
      const body = { ...form.values, withoutDocuments };
      onSubmitted(await call(applicationEndpoints.submitApplication, { params, body }));
    } catch (error) {
      showErrorToast(error);
      if (error instanceof ApiError) leadToFaults(error.fields);
      setIsSubmitting(false);
    }
  }

  return {
    step: current,
    previousStep: steps[steps.indexOf(current) - 1],
    isSubmitting,
    goOn,
    submit,
    checkFields: () => !leadToFaults(findFaults(false)),
  };
}

export type StepFlow = ReturnType<typeof useStepFlow>;
