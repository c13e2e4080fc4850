import { Button, Checkbox, Pill, SimpleGrid } from '@mantine/core';
import { InstitutionChange } from '@tajir/contracts';
import { dayInZone, isDay, WEEKDAY_NAMES, type Day } from '@tajir/domain';
import { formatDay, formatList, useLanguage } from '@tajir/i18n';
import { DayField, DetailList, DialogForm, useSchemaForm } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { InstitutionCard, type CardProps, type SettingsFormProps } from './institution-card';

const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];

function useCalendarWords() {
  const { language } = useLanguage();
  return {
    nameOfWeekday: (weekday: number) => WEEKDAY_NAMES[language][weekday] ?? '',
    nameOfDay: (day: Day) => formatDay(day, language),
    listOf: (items: string[]) => formatList(items, language) || '—',
  };
}

function CalendarForm({ settings, save, onCancel }: SettingsFormProps) {
  const { t } = useTranslation();
  const { nameOfWeekday, nameOfDay } = useCalendarWords();
  const form = useSchemaForm({
    schema: InstitutionChange,
    initialValues: { weekend: settings.weekend.map(String), holidays: settings.holidays },
  });
  const { holidays } = form.values;
  const [typed, setTyped] = useState('');

  /** Returns the holidays with the typed day among them, unless it is no date. */
  function addTyped() {
    if (!isDay(typed)) return void form.setFieldError('holidays', t('forms.date.invalid'));
    const added = [...new Set([...holidays, typed])].toSorted();
    form.setFieldValue('holidays', added);
    setTyped('');
    return added;
  }

  // A day that was typed but not yet added is meant too.
  async function saveAll(change: InstitutionChange) {
    const all = typed ? addTyped() : holidays;
    if (all) await save({ ...change, holidays: all });
  }

  return (
    <DialogForm form={form} onSubmit={form.submit(saveAll)} onCancel={onCancel}>
      <Checkbox.Group {...form.getInputProps('weekend')} label={t('institutions.fields.weekend')}>
        <SimpleGrid cols={4} spacing="xs" my={6}>
          {WEEKDAYS.map((weekday) => (
            <Checkbox key={weekday} value={String(weekday)} label={nameOfWeekday(weekday)} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <DayField
        label={t('institutions.fields.holidays')}
        value={typed}
        error={form.errors.holidays}
        onChange={setTyped}
      >
        <Button variant="default" flex="none" onClick={addTyped}>
          {t('institutions.calendar.add')}
        </Button>
      </DayField>
      <Pill.Group>
        {holidays.map((day, index) => (
          <Pill
            key={day}
            size="md"
            withRemoveButton
            removeButtonProps={{
              'aria-label': t('institutions.calendar.remove', { day: nameOfDay(day) }),
              'aria-hidden': false,
              tabIndex: 0,
            }}
            onRemove={() => form.removeListItem('holidays', index)}
          >
            {nameOfDay(day)}
          </Pill>
        ))}
      </Pill.Group>
    </DialogForm>
  );
}

export function CalendarCard(props: CardProps) {
  const { t } = useTranslation();
  const { nameOfWeekday, nameOfDay, listOf } = useCalendarWords();
  const { weekend, holidays, timeZone } = props.settings;
  const [today] = useState(() => dayInZone(new Date(), timeZone));

  const items = [
    { label: t('institutions.fields.weekend'), value: listOf(weekend.map(nameOfWeekday)) },
    {
      label: t('institutions.calendar.upcoming'),
      value: listOf(holidays.filter((day) => day >= today).map(nameOfDay)),
    },
  ];

  return (
    <InstitutionCard {...props} subject="calendar" Form={CalendarForm}>
      <DetailList items={items} />
    </InstitutionCard>
  );
}
