import { NumberInput, Select, type SelectProps } from '@mantine/core';
import {
  ALL_SHEETS,
  DATE_ORDERS,
  DECIMAL_MARKS,
  MAX_HEADER_ROW,
  type DateOrder,
  type DecimalMark,
  type ReadingReport,
} from '@tajir/contracts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

interface ChoiceProps<Value> extends Pick<SelectProps, 'description' | 'disabled'> {
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
  /** Offers to leave it to the file, as the value `undefined`. */
  isOptional?: boolean;
}

function NotationSelect<Value extends string>(
  props: ChoiceProps<Value> & { label: string; options: { value: Value; label: string }[] },
) {
  const { t } = useTranslation();
  const { value, onChange, isOptional, options, ...select } = props;
  const automatic = { value: 'automatic', label: t('fileImport.automatic') };

  return (
    <Select
      {...select}
      inputWrapperOrder={['label', 'input', 'description']}
      allowDeselect={false}
      data={isOptional ? [automatic, ...options] : options}
      value={value ?? automatic.value}
      onChange={(chosen) => onChange(options.find((option) => option.value === chosen)?.value)}
    />
  );
}

export function DateOrderSelect(props: ChoiceProps<DateOrder>) {
  const { t } = useTranslation();
  const options = DATE_ORDERS.map((value) => ({
    value,
    label: t(`fileImport.dateOrder.${value}`),
  }));
  return <NotationSelect {...props} label={t('fileImport.dateOrder.label')} options={options} />;
}

export function DecimalMarkSelect(props: ChoiceProps<DecimalMark>) {
  const { t } = useTranslation();
  const options = DECIMAL_MARKS.map((value) => ({
    value,
    label: t(`fileImport.decimalMark.${value === '.' ? 'point' : 'comma'}`),
  }));
  return <NotationSelect {...props} label={t('fileImport.decimalMark.label')} options={options} />;
}

export function SheetSelect({
  sheets,
  ...props
}: ChoiceProps<string> & Pick<ReadingReport, 'sheets'>) {
  const { t } = useTranslation();
  const options = [
    ...sheets.map(({ name }) => ({ value: name, label: name })),
    { value: ALL_SHEETS, label: t('fileImport.allSheets') },
  ];
  return <NotationSelect {...props} label={t('fileImport.sheet')} options={options} />;
}

interface HeaderRowFieldProps {
  value: number;
  onChange: (row: number) => void;
  disabled?: boolean;
}

/** Each change reads the file again, so it is made on leaving the field or on Enter. */
export function HeaderRowField({ value, onChange, disabled }: HeaderRowFieldProps) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState<string | number>();

  function apply() {
    const row = Number(typed);
    setTyped(undefined);
    if (row >= 1 && row !== value) onChange(Math.min(row, MAX_HEADER_ROW));
  }

  return (
    <NumberInput
      label={t('fileImport.headerRow')}
      hideControls
      allowDecimal={false}
      allowNegative={false}
      disabled={disabled}
      value={typed ?? value}
      onChange={setTyped}
      onBlur={apply}
      onKeyDown={({ key }) => key === 'Enter' && apply()}
    />
  );
}
