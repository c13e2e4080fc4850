import { Accordion, Stack } from '@mantine/core';
import {
  fieldsOfKind,
  isAmountField,
  isMapped,
  missingFields,
  requiredFieldsOf,
  typesBySide,
  type FeedField,
} from '@tajir/contracts';
import { SettingsCard } from '@tajir/ui-kit';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AmountMapper } from './amount-mapper';
import { NotationFields } from './notation-fields';
import type { ProfileEditing } from './profile-edits';
import { TextMapper } from './text-mapper';
import { useFieldWords } from './use-field-words';

/** A fee that goes unread overstates every net, so this one is never folded away. */
const ALWAYS_SHOWN: FeedField = 'mdr';

interface ProfileFieldsProps extends ProfileEditing {
  /** Marks the required fields that are missing, as after an attempt to save. */
  showsFaults: boolean;
  /** Shown with the merchant's field, for a file that names none. */
  merchantOfFile?: ReactNode;
}

/** All that a profile can say: what is required first, then what is mapped, and the rest folded. */
export function ProfileFields({ showsFaults, merchantOfFile, ...editing }: ProfileFieldsProps) {
  const { t } = useTranslation();
  const { profile } = editing;
  const { labelOf, hintOf } = useFieldWords(profile.kind);
  // By the profile as it first was, so that no field jumps to another section while it is edited.
  const [first] = useState(profile);

  const required: FeedField[] = [...requiredFieldsOf(profile.kind), 'merchantId'];
  const optional = fieldsOfKind(profile.kind).filter((field) => !required.includes(field));
  const found = optional.filter((field) => field === ALWAYS_SHOWN || isMapped(first, field));
  const others = optional.filter((field) => !found.includes(field));
  const namesNotation =
    first.isInMinorUnits || (first.dateOrder ?? first.decimalMark ?? first.timeZone);

  function mapperOf(key: FeedField) {
    const isMissing = showsFaults && missingFields(profile).includes(key);
    const sides = key === 'type' ? typesBySide(profile) : undefined;
    const field = {
      label: labelOf(key),
      hint: sides
        ? t('importMapping.hints.typeBySide', {
            credit: t(`importMapping.choices.${sides.credit}`),
            debit: t(`importMapping.choices.${sides.debit}`),
          })
        : hintOf(key),
      isRequired: required.includes(key) && !sides,
      error: isMissing ? t('importMapping.fieldMissing') : undefined,
    };
    return isAmountField(key) ? (
      <AmountMapper key={key} field={{ ...field, key }} {...editing} />
    ) : (
      <TextMapper key={key} field={{ ...field, key }} {...editing}>
        {key === 'merchantId' && merchantOfFile}
      </TextMapper>
    );
  }

  return (
    <Stack>
      <SettingsCard title={t('importMapping.sections.required')}>
        {required.map(mapperOf)}
      </SettingsCard>
      {found.length > 0 && (
        <SettingsCard
          title={t('importMapping.sections.found')}
          description={t('importMapping.sections.foundHint')}
        >
          {found.map(mapperOf)}
        </SettingsCard>
      )}
      <Accordion
        multiple
        variant="contained"
        order={2}
        defaultValue={namesNotation ? ['notation'] : []}
      >
        {others.length > 0 && (
          <Accordion.Item value="more" bg="transparent">
            <Accordion.Control>{t('importMapping.sections.more')}</Accordion.Control>
            <Accordion.Panel>{others.map(mapperOf)}</Accordion.Panel>
          </Accordion.Item>
        )}
        {profile.kind !== 'terminals' && (
          <Accordion.Item value="notation" bg="transparent">
            <Accordion.Control>{t('importMapping.sections.notation')}</Accordion.Control>
            <Accordion.Panel>
              <NotationFields {...editing} />
            </Accordion.Panel>
          </Accordion.Item>
        )}
      </Accordion>
    </Stack>
  );
}
