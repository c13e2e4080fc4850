import { Group, Radio, Textarea } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import {
  SERVICES_OF,
  type ServiceType,
  type Session,
  type WorkRequestType,
} from '@tajir/contracts';
import { CountField, PhoneField } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { FormFrame } from './form-frame';
import { RefundFields, SaleFields } from './money-fields';
import { OutletField, TerminalField } from './place-fields';
import { useRequestForm, type RequestForm } from './use-request-form';

const MESSAGE_LABELS: Partial<Record<string, 'fault' | 'need' | 'saleDetails'>> = {
  posMaintenance: 'fault',
  service: 'need',
  sale: 'saleDetails',
};

function servicesOf(type: WorkRequestType, { permissions }: Session): ServiceType[] {
  if (type !== 'refundSale' && type !== 'service') return [];
  return SERVICES_OF[type].filter((service) => {
    if (service === 'gateway') return permissions?.isEcommerceEnabled;
    return service === 'sale' || service === 'receipt' ? permissions?.isPosEnabled : true;
  });
}

function Particulars({ type, form }: { type: WorkRequestType; form: RequestForm }) {
  const { t } = useTranslation();

  switch (type) {
    case 'newPos':
    case 'posRolls':
      return (
        <Group grow align="flex-start">
          <OutletField form={form} />
          <CountField
            {...form.getInputProps('quantity')}
            label={t(type === 'newPos' ? 'requests.form.terminals' : 'requests.form.rolls')}
          />
        </Group>
      );
    case 'posMaintenance':
      return <TerminalField form={form} />;
    case 'refundSale':
      return form.values.serviceType === 'sale' ? (
        <SaleFields form={form} />
      ) : (
        <RefundFields form={form} />
      );
    case 'service':
      return <OutletField form={form} isOptional />;
  }
}

interface WorkRequestFormProps {
  type: WorkRequestType;
  /** The one to start on, if the type has it. */
  service: string | null;
}

export function WorkRequestForm({ type, service }: WorkRequestFormProps) {
  const { t } = useTranslation();
  const session = useSession();
  const services = servicesOf(type, session);
  const form = useRequestForm(type, services.find((each) => each === service) ?? services[0]);
  const { serviceType } = form.values;

  return (
    <FormFrame form={form} onSubmit={form.send}>
      {services.length > 1 && (
        <Radio.Group
          label={t('requests.form.service')}
          value={serviceType}
          onChange={(chosen) => {
            form.setValues({ serviceType: chosen, transactionId: '', terminalId: '' });
            form.clearErrors();
          }}
        >
          <Group mt={6}>
            {services.map((each) => (
              <Radio
                key={each}
                value={each}
                label={t(`reports.requests.choices.serviceType.${each}`)}
              />
            ))}
          </Group>
        </Radio.Group>
      )}
      <Particulars type={type} form={form} />
      <Textarea
        {...form.getInputProps('message')}
        label={t(
          `requests.form.${MESSAGE_LABELS[type] ?? MESSAGE_LABELS[serviceType] ?? 'message'}`,
        )}
        rows={4}
        resize="vertical"
      />
      <PhoneField
        {...form.getInputProps('phone')}
        label={t('requests.form.phone')}
        prefix={session.institution.phonePrefix}
      />
    </FormFrame>
  );
}
