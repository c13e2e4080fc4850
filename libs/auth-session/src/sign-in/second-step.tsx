import { Button, Group, Stack, TextInput } from '@mantine/core';
import { useToggle } from '@mantine/hooks';
import { OneTimeCode, text } from '@tajir/contracts';
import { CodeField, FormFailure, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { EntryPage } from '../portal/entry-page';

const SCHEMAS = {
  app: v.object({ twoStepCode: OneTimeCode }),
  recovery: v.object({ twoStepCode: v.pipe(text(40), v.nonEmpty()) }),
};

interface SecondStepProps {
  onSubmit: (twoStepCode: string) => unknown;
  onBack: () => void;
}

export function SecondStep({ onSubmit, onBack }: SecondStepProps) {
  const { t } = useTranslation();
  const [source, toggleSource] = useToggle(['app', 'recovery'] as const);
  const form = useSchemaForm({
    schema: SCHEMAS[source],
    initialValues: { twoStepCode: '' },
    fieldOfRefusal: { WRONG_TWO_STEP_CODE: 'twoStepCode' },
  });
  const field = { ...form.getInputProps('twoStepCode'), size: 'md', autoFocus: true };

  function switchSource() {
    form.reset();
    toggleSource();
  }

  return (
    <EntryPage title={t('auth.secondStep.title')} prompt={t(`auth.secondStep.${source}.prompt`)}>
      <form noValidate onSubmit={form.submit(({ twoStepCode }) => onSubmit(twoStepCode))}>
        <Stack>
          <FormFailure>{form.failure}</FormFailure>
          {source === 'app' ? (
            <CodeField {...field} />
          ) : (
            <TextInput
              {...field}
              label={t('auth.secondStep.recoveryCode')}
              dir="ltr"
              autoComplete="off"
              spellCheck={false}
            />
          )}
          <Button type="submit" size="md" loading={form.submitting}>
            {t('entry.verify')}
          </Button>
          <Group justify="space-between" gap="xs">
            <Button variant="subtle" size="compact-sm" onClick={switchSource}>
              {t(`auth.secondStep.${source}.instead`)}
            </Button>
            <Button variant="subtle" size="compact-sm" color="gray" onClick={onBack}>
              {t('entry.backToSignIn')}
            </Button>
          </Group>
        </Stack>
      </form>
    </EntryPage>
  );
}
