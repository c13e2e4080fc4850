import { Checkbox, Select, Stack } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { DateOrderSelect, DecimalMarkSelect } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import type { ProfileEditing } from './profile-edits';

const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')];

/** How a layout writes its dates, times and amounts. */
export function NotationFields({ profile, onChange }: Omit<ProfileEditing, 'file'>) {
  const { t } = useTranslation();
  const ownZone = useSession().institution.timeZone;
  const { timeZone } = profile;

  return (
    <Stack>
      <DateOrderSelect
        isOptional
        value={profile.dateOrder}
        onChange={(dateOrder) => onChange({ ...profile, dateOrder })}
      />
      <DecimalMarkSelect
        isOptional
        value={profile.decimalMark}
        onChange={(decimalMark) => onChange({ ...profile, decimalMark })}
      />
      <Select
        label={t('importMapping.notation.zone')}
        placeholder={t('importMapping.notation.ownZone', { zone: ownZone })}
        searchable
        clearable
        limit={50}
        data={[...new Set(timeZone ? [timeZone, ...ZONES] : ZONES)]}
        value={timeZone ?? null}
        onChange={(zone) => onChange({ ...profile, timeZone: zone ?? undefined })}
      />
      <Checkbox
        label={t('importMapping.notation.minorUnits')}
        description={t('importMapping.notation.minorUnitsHint')}
        checked={profile.isInMinorUnits}
        onChange={(event) => onChange({ ...profile, isInMinorUnits: event.target.checked })}
      />
    </Stack>
  );
}
