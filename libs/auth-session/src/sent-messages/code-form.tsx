import { Button, Stack } from '@mantine/core';
import { call } from '@tajir/api-client';
import { accountEndpoints, OneTimeCode, type EndpointResponse } from '@tajir/contracts';
import { CodeField, FormFailure, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';

export type CodeAnswer = EndpointResponse<typeof accountEndpoints.verifyCode>;

const CodeValues = v.object({ otp: OneTimeCode });

interface CodeFormProps {
  phone: string;
  reason: 'verifyPhone' | 'resetPassword';
  onAccepted: (answer: CodeAnswer) => unknown;
}

/** Takes the code that was texted to a phone. A refusal says how many tries are left. */
export function CodeForm({ phone, reason, onAccepted }: CodeFormProps) {
  const { t } = useTranslation();
  const form = useSchemaForm({
    schema: CodeValues,
    initialValues: { otp: '' },
    fieldOfRefusal: { WRONG_CODE: 'otp', CODE_EXPIRED: 'otp', CODE_EXHAUSTED: 'otp' },
  });

  const submit = form.submit(async ({ otp }) => {
    const body = { phoneNbr: phone, otp, otpGenerationReason: reason };
    await onAccepted(await call(accountEndpoints.verifyCode, { body }));
  });

  return (
    <form noValidate onSubmit={submit}>
      <Stack>
        <FormFailure>{form.failure}</FormFailure>
        <CodeField {...form.getInputProps('otp')} size="md" autoFocus />
        <Button type="submit" size="md" loading={form.submitting}>
          {t('entry.verify')}
        </Button>
      </Stack>
    </form>
  );
}
