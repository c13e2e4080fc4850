import type { Customer } from '@tajir/contracts';
import { isolated } from '@tajir/domain';
import { LANGUAGE_NAMES } from '@tajir/i18n';
import { DetailList, Identifier, type DetailItem } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './customers.module.css';

/** How a customer is reached. `lead` and `more` go before and after that. */
export function CustomerContact(props: {
  customer: Customer;
  lead?: DetailItem[];
  more?: DetailItem[];
}) {
  const { customer, lead = [], more = [] } = props;
  const { t } = useTranslation();
  const { street, building, floor, city, country } = customer;
  // Each part is isolated, as one may be in Arabic and the next in English.
  const parts = Object.fromEntries(
    Object.entries({ street, building, floor, city, country }).map(([name, part]) => [
      name,
      isolated(part),
    ]),
  );

  return (
    <div className={classes.contact}>
      <DetailList
        items={[
          ...lead,
          { label: t('customers.fields.email'), value: <Identifier value={customer.email} /> },
          {
            label: t('customers.fields.phone'),
            value: <Identifier value={customer.phone} copyable />,
          },
          { label: t('customers.address'), value: t('customers.addressLines', { replace: parts }) },
          { label: t('customers.language'), value: LANGUAGE_NAMES[customer.language] },
          ...more,
        ]}
      />
    </div>
  );
}
