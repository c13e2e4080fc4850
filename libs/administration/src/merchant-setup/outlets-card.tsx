import { Checkbox, Divider, ScrollArea, SimpleGrid, Stack, Text } from '@mantine/core';
import { SetupChanges, type InvoicingSetup } from '@tajir/contracts';
import { DialogForm, Identifier, StatusBadge, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { SetupCard, type CardProps, type SetupFormProps } from './setup-card';

/** A chain's other outlets are left to the dialog. */
const SHOWN_OUTLETS = 12;

function OutletName({ outletId, outletName }: InvoicingSetup['outlets'][number]) {
  return (
    <>
      <bdi>{outletName}</bdi>{' '}
      <Text span inherit c="dimmed" mx={4}>
        <Identifier value={outletId} />
      </Text>
    </>
  );
}

function OutletsForm({ setup, save, onCancel }: SetupFormProps) {
  const { t } = useTranslation();
  const { outlets, enabledOutletsInvoicing } = setup;
  const form = useSchemaForm({ schema: SetupChanges, initialValues: { enabledOutletsInvoicing } });

  const chosen = form.values.enabledOutletsInvoicing.length;
  const isAll = chosen === outlets.length;
  const toggleAll = () =>
    form.setFieldValue('enabledOutletsInvoicing', isAll ? [] : outlets.map((it) => it.outletId));

  return (
    <DialogForm form={form} onSubmit={form.submit(save)} onCancel={onCancel}>
      {outlets.length > 1 && (
        <>
          <Checkbox
            label={t('merchantSetup.outlets.all')}
            checked={isAll}
            indeterminate={chosen > 0 && !isAll}
            onChange={toggleAll}
          />
          <Divider />
        </>
      )}
      <ScrollArea.Autosize mah="50dvh" m={-4}>
        <Checkbox.Group {...form.getInputProps('enabledOutletsInvoicing')}>
          <Stack gap="sm" p={4}>
            {outlets.map((outlet) => (
              <Checkbox
                key={outlet.outletId}
                value={outlet.outletId}
                label={<OutletName {...outlet} />}
              />
            ))}
          </Stack>
        </Checkbox.Group>
      </ScrollArea.Autosize>
      <Text size="sm" c="dimmed">
        {t(outlets.length > 0 ? 'merchantSetup.outlets.hint' : 'merchantSetup.outlets.noOutlets')}
      </Text>
    </DialogForm>
  );
}

export function OutletsCard(props: CardProps) {
  const { t } = useTranslation();
  const { outlets, enabledOutletsInvoicing, isInvoicingEnabled } = props.setup;
  const enabled = outlets.filter(({ outletId }) => enabledOutletsInvoicing.includes(outletId));
  const hidden = enabled.length - SHOWN_OUTLETS;

  const status = (
    <StatusBadge tone={isInvoicingEnabled && enabled.length === 0 ? 'waiting' : 'neutral'}>
      {t('merchantSetup.outlets.share', { enabled: enabled.length, total: outlets.length })}
    </StatusBadge>
  );

  return (
    <SetupCard {...props} subject="outlets" status={status} Form={OutletsForm}>
      {enabled.length === 0 && <Text size="sm">{t('merchantSetup.outlets.none')}</Text>}
      <SimpleGrid cols={2} verticalSpacing="xs" fz="sm">
        {enabled.slice(0, SHOWN_OUTLETS).map((outlet) => (
          <div key={outlet.outletId}>
            <OutletName {...outlet} />
          </div>
        ))}
        {hidden > 0 && <div>{t('merchantSetup.outlets.more', { hidden })}</div>}
      </SimpleGrid>
    </SetupCard>
  );
}
