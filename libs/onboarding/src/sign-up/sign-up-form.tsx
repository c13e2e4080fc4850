import { Button, NativeSelect, Stack } from '@mantine/core';
import { call } from '@tajir/api-client';
import {
  beginSession,
  describeDevice,
  digestPassword,
  recordResendWait,
  waitFromNow,
  type Institutions,
} from '@tajir/auth-session';
import { accountEndpoints, Email, Phone } from '@tajir/contracts';
import {
  ConfirmedPassword,
  EmailField,
  FormFailure,
  NewPasswordFields,
  PhoneField,
  useSchemaForm,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { LegalConsent } from './legal-consent';

const SignUpValues = v.intersect([
  v.object({ fiCode: v.string(), email: Email, phoneNbr: Phone }),
  ConfirmedPassword,
]);

async function signUp({
  fiCode,
  email,
  phoneNbr,
  newPassword,
}: v.InferOutput<typeof SignUpValues>) {
  const answer = await call(accountEndpoints.signUp, {
    body: {
      ...describeDevice(),
      application: 'merchant',
      fiCode,
      email,
      phoneNbr,
      password: digestPassword(newPassword),
    },
  });
  beginSession(answer);
  recordResendWait(waitFromNow(answer.resendAfterSeconds));
}

export function SignUpForm({ institutions }: { institutions: Institutions }) {
  const { t } = useTranslation();
  const [first] = institutions;
  const form = useSchemaForm({
    schema: SignUpValues,
    initialValues: {
      fiCode: first.code,
      email: '',
      phoneNbr: '',
      newPassword: '',
      confirmation: '',
    },
    fieldOfRefusal: { EMAIL_TAKEN: 'email', PHONE_TAKEN: 'phoneNbr' },
  });
  const { phonePrefix } = institutions.find(({ code }) => code === form.values.fiCode) ?? first;

  return (
    <form noValidate onSubmit={form.submit(signUp)}>
      <Stack>
        <FormFailure>{form.failure}</FormFailure>
        {institutions.length > 1 && (
          <NativeSelect
            {...form.getInputProps('fiCode')}
            label={t('auth.institution')}
            size="md"
            data={institutions.map(({ code, name }) => ({ value: code, label: name }))}
          />
        )}
        <EmailField
          {...form.getInputProps('email')}
          label={t('auth.email')}
          size="md"
          autoComplete="username"
          autoFocus
        />
        <PhoneField
          {...form.getInputProps('phoneNbr')}
          label={t('entry.phone')}
          prefix={phonePrefix}
          size="md"
        />
        <NewPasswordFields form={form} label={t('auth.password')} size="md" />
        <Button type="submit" size="md" mt={4} loading={form.submitting}>
          {t('entry.signUp.submit')}
        </Button>
        <LegalConsent fiCode={form.values.fiCode} />
      </Stack>
    </form>
  );
}
