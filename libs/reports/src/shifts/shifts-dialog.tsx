import { ActionIcon, Button, Group, Text, TextInput } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { MAX_SHIFTS, shiftEndpoints, type Shift } from '@tajir/contracts';
import { crossesMidnight, readTimeOfDay } from '@tajir/domain';
import { DialogForm, FormDialog, showToast, TimeField, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

const USUAL_SHIFTS = [
  { word: 'morning', start: '06:00', end: '14:00' },
  { word: 'evening', start: '14:00', end: '22:00' },
  { word: 'night', start: '22:00', end: '06:00' },
] as const;

interface ShiftsFormProps {
  shifts: Shift[];
  onClose: () => void;
  onSaved: () => void;
}

export function ShiftsDialog({ opened, ...props }: ShiftsFormProps & { opened: boolean }) {
  const { t } = useTranslation();

  return (
    <FormDialog opened={opened} title={t('shifts.title')} width={600} onClose={props.onClose}>
      <ShiftsForm {...props} />
    </FormDialog>
  );
}

function endsNextDay(typed: Shift): boolean {
  const [start, end] = [readTimeOfDay(typed.start), readTimeOfDay(typed.end)];
  return start !== undefined && end !== undefined && crossesMidnight({ start, end });
}

function ShiftsForm({ shifts, onClose, onSaved }: ShiftsFormProps) {
  const { t } = useTranslation();
  const usual = USUAL_SHIFTS.map(({ word, ...hours }) => ({
    name: t(`shifts.usual.${word}`),
    ...hours,
  }));
  const form = useSchemaForm({
    schema: shiftEndpoints.replaceShifts.body,
    initialValues: { shifts: shifts.length > 0 ? shifts : usual },
  });
  const rows = form.values.shifts;

  const save = form.submit(async (body) => {
    await call(shiftEndpoints.replaceShifts, { body });
    showToast(t('shifts.form.saved'));
    onSaved();
    onClose();
  });

  const fieldOf = (index: number, key: keyof Shift) => ({
    ...form.getInputProps(`shifts.${index}.${key}`),
    label: index === 0 ? t(`shifts.form.${key}`) : undefined,
    'aria-label': t('shifts.form.field', { field: t(`shifts.form.${key}`), number: index + 1 }),
  });

  return (
    <DialogForm form={form} onSubmit={save} submitLabel={t('shifts.form.save')} onCancel={onClose}>
      <Text size="sm" c="dimmed">
        {t('shifts.form.hint')}
      </Text>
      {rows.map((row, index) => (
        <Group key={index} gap="xs" align="flex-start" wrap="nowrap">
          <TextInput {...fieldOf(index, 'name')} flex={1} />
          <TimeField {...fieldOf(index, 'start')} w={130} />
          <TimeField
            {...fieldOf(index, 'end')}
            w={130}
            description={endsNextDay(row) && t('shifts.form.nextDay')}
            inputWrapperOrder={['label', 'input', 'description', 'error']}
          />
          <ActionIcon
            variant="subtle"
            color="gray"
            size="input-sm"
            mt={index === 0 ? 25 : 0}
            aria-label={t('shifts.form.remove', { number: index + 1 })}
            onClick={() => form.removeListItem('shifts', index)}
          >
            <IconTrash size={16} aria-hidden />
          </ActionIcon>
        </Group>
      ))}
      <Button
        variant="subtle"
        me="auto"
        leftSection={<IconPlus size={16} aria-hidden />}
        disabled={rows.length >= MAX_SHIFTS}
        onClick={() =>
          form.insertListItem('shifts', { name: '', start: rows.at(-1)?.end ?? '', end: '' })
        }
      >
        {t('shifts.form.add')}
      </Button>
    </DialogForm>
  );
}
