import { ActionIcon, Input, Text } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { productEndpoints } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { toDecimal } from '@tajir/domain';
import { formatCount } from '@tajir/i18n';
import { CountField, Money, type SchemaForm } from '@tajir/ui-kit';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { ProductImage } from '../../products/product-image';
import { FieldError } from '../../shared/field-error';
import { minorOf } from '../order-sums';
import classes from './order-form.module.css';
import { quantityOf, type DraftLine, type OrderValues } from './order-values';

interface LineRowProps {
  form: SchemaForm<OrderValues>;
  line: DraftLine;
  index: number;
}

/** A line that came with the order has yet to learn its product's picture and stock. */
function useProductOf({ itemId: id, product }: DraftLine) {
  const { data } = useQuery(product ? null : id, (signal) =>
    call(productEndpoints.getProduct, { params: { id } }, { signal, silent: true }),
  );
  return product ?? data;
}

export function LineRow({ form, line, index }: LineRowProps) {
  const { t } = useTranslation();
  const errorId = useId();
  const product = useProductOf(line);
  const { currency } = form.values;
  const { name, price } = line;

  const available = product && line.held + (product.deleted ? 0 : product.stock);
  const quantityPath = `items.${index}.quantity`;
  // Only a warning: more may have come in since, and the server decides.
  const shortage =
    available !== undefined &&
    quantityOf(line) > available &&
    t('validation.notEnoughStock', { expected: formatCount(available) });
  const error = form.errors[quantityPath] ?? shortage;

  return (
    <li className={classes.line}>
      <ProductImage id={product?.images[0]} size={40} />
      <div className={classes.lineWords}>
        <Text size="sm" fw={500}>
          <bdi>{name}</bdi>
        </Text>
        <Text size="xs" c="dimmed">
          <Money amount={price} currency={currency} />
          {available !== undefined && ` · ${t('orders.form.inStock', { stock: available })}`}
        </Text>
        {error && (
          <Input.Error id={errorId} mt={4}>
            {error}
          </Input.Error>
        )}
        <FieldError {...form.getInputProps(`items.${index}.itemId`)} />
      </div>
      <CountField
        {...form.getInputProps(quantityPath)}
        aria-label={t('orders.form.quantityOf', { name })}
        // Mantine's wrapper would overwrite a plain `aria-describedby`.
        attributes={{ input: { 'aria-errormessage': error ? errorId : undefined } }}
        error={Boolean(error)}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Text size="sm" fw={500} ta="end">
        <Money
          amount={toDecimal(minorOf(price, currency) * BigInt(quantityOf(line)), currency)}
          currency={currency}
        />
      </Text>
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={t('orders.form.remove', { name })}
        onClick={() => {
          form.removeListItem('items', index);
          form.getInputNode('items')?.focus();
        }}
      >
        <IconX size={16} aria-hidden />
      </ActionIcon>
    </li>
  );
}
