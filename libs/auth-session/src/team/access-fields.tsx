import { Group, Radio, Stack } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { TEAM_ROLES } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import { OutletPicker } from './outlet-picker';

interface AccessFieldsProps {
  form: {
    values: { outlets: string[] | null };
    getInputProps: (path: 'role' | 'outlets') => GetInputPropsReturnType;
  };
}

/** The fields `role` and `outlets`, which `TeamAccess` checks. */
export function AccessFields({ form }: AccessFieldsProps) {
  const { t } = useTranslation();
  const { outlets } = form.values;
  const outletsField = form.getInputProps('outlets');
  const setOutlets = outletsField.onChange as (outlets: string[] | null) => void;

  return (
    <>
      <Radio.Group {...form.getInputProps('role')} label={t('team.role')}>
        <Stack gap="xs" mt={4}>
          {TEAM_ROLES.map((role) => (
            <Radio
              key={role}
              value={role}
              label={t(`auth.roles.${role}`)}
              description={t(`team.roles.descriptions.${role}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      <Radio.Group
        label={t('team.outlets')}
        value={outlets ? 'some' : 'all'}
        onChange={(reach) => setOutlets(reach === 'some' ? [] : null)}
      >
        <Group gap="lg" mt={4}>
          <Radio value="all" label={t('team.access.allOutlets')} />
          <Radio value="some" label={t('team.access.someOutlets')} />
        </Group>
      </Radio.Group>
      {outlets && <OutletPicker {...outletsField} value={outlets} />}
    </>
  );
}
