import { Autocomplete, Radio, Select, Stack, Textarea } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { fullName } from '@tajir/auth-session';
import {
  ChangeReason,
  FORMER_OWNER_FATES,
  merchantRecordEndpoints,
  OwnerChange,
  TEAM_ROLES,
  userEndpoints,
} from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { LANGUAGES } from '@tajir/domain';
import { LANGUAGE_NAMES } from '@tajir/i18n';
import { DialogForm, Identifier, showToast, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import type { MerchantProps } from '../merchant-props';

const TYPING_PAUSE_MS = 250;

/** The first members of the team whose name or email holds what was typed. */
function useMemberSearch(merchantId: string, typed: string) {
  const [search] = useDebouncedValue(typed.slice(0, 100), TYPING_PAUSE_MS);
  const query = { merchantId, search, filters: { userType: { in: [...TEAM_ROLES] } } };
  const { data } = useQuery(query, (signal) =>
    call(userEndpoints.listUsers, { query }, { signal, silent: true }),
  );
  return data?.data.filter(({ status }) => status !== 'removed') ?? [];
}

export function OwnerForm({
  merchant,
  onChanged,
  onCancel,
}: MerchantProps & { onCancel: () => void }) {
  const { t, i18n } = useTranslation();
  const { merchantId, owner, invitedOwner } = merchant;
  const form = useSchemaForm({
    schema: v.object({ ...OwnerChange.entries, reason: ChangeReason }),
    initialValues: {
      email: invitedOwner?.email ?? '',
      formerOwner: 'manager',
      language: i18n.language,
      reason: '',
    },
    fieldOfRefusal: { EMAIL_TAKEN: 'email' },
  });
  const members = useMemberSearch(merchantId, form.values.email);
  const memberAt = (email: string) => members.find((member) => member.email === email);

  const submit = form.submit(async (body) => {
    const params = { merchantId };
    const changed = await call(merchantRecordEndpoints.changeMerchantOwner, { params, body });
    showToast(t(changed.owner ? 'merchants.owner.changed' : 'merchants.owner.invitedDone'));
    onChanged();
  });

  return (
    <DialogForm form={form} onSubmit={submit} onCancel={onCancel}>
      <Autocomplete
        label={t('merchants.owner.email')}
        description={t('merchants.owner.emailHint')}
        dir="ltr"
        inputMode="email"
        openOnFocus={false}
        data={members.map(({ email }) => email)}
        filter={({ options }) => options}
        renderOption={({ option }) => {
          const member = memberAt(option.value);
          return (
            <span>
              <bdi>{member && fullName(member)}</bdi> · <Identifier value={option.value} />
            </span>
          );
        }}
        {...form.getInputProps('email')}
      />
      {!memberAt(form.values.email) && (
        <Select
          label={t('merchants.owner.language')}
          allowDeselect={false}
          data={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          {...form.getInputProps('language')}
        />
      )}
      {owner && (
        <Radio.Group
          label={t('merchants.owner.former', { name: owner.name })}
          {...form.getInputProps('formerOwner')}
        >
          <Stack gap="xs" mt="xs">
            {FORMER_OWNER_FATES.map((fate) => (
              <Radio key={fate} value={fate} label={t(`merchants.owner.fates.${fate}`)} />
            ))}
          </Stack>
        </Radio.Group>
      )}
      <Textarea label={t('merchants.reason')} rows={2} {...form.getInputProps('reason')} />
    </DialogForm>
  );
}
