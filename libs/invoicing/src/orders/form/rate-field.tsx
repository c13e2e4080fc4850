import { Group, SegmentedControl } from '@mantine/core';
import type { FieldIssue } from '@tajir/contracts';
import { AmountField, type SchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { OrderValues } from './order-values';

interface RateFieldProps {
  form: SchemaForm<OrderValues>;
  name: 'discount' | 'tax';
  /** What the live sums found wrong. */
  issues: readonly FieldIssue[];
}

/** A discount or a tax: a percentage, or an amount. */
export function RateField({ form, name, issues }: RateFieldProps) {
  const { t } = useTranslation();
  const valuePath = `${name}Value` as const;
  const issue = issues.find(({ path }) => path === valuePath);

  return (
    <AmountField
      {...form.getInputProps(valuePath)}
      label={t(`orders.sums.${name}`)}
      placeholder="0"
      error={
        issue
          ? t(`validation.${issue.fault}`, { expected: issue.expected })
          : form.errors[valuePath]
      }
      inputContainer={(input) => (
        <Group gap={6} wrap="nowrap" align="start">
          <div style={{ flex: 1 }}>{input}</div>
          <SegmentedControl
            aria-label={t(`orders.form.${name}Type`)}
            data={[
              { value: 'percentage', label: '%' },
              { value: 'amount', label: form.values.currency },
            ]}
            value={form.values[`${name}Type`]}
            onChange={(type) => {
              form.setFieldValue(`${name}Type`, type === 'amount' ? 'amount' : 'percentage');
              form.clearFieldError(valuePath);
            }}
          />
        </Group>
      )}
    />
  );
}
