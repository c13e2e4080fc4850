import { ordersReport } from '@tajir/contracts';
import { ReportHeader } from '@tajir/data-kit';
import { NotEnabledNotice } from '../shared/not-enabled-notice';
import { useInvoicingScope } from '../shared/use-invoicing-scope';
import { NewOrderButton } from './new-order-button';
import { OrderList } from './order-list';

export function OrdersScreen() {
  const { outlets, outletName, may } = useInvoicingScope();
  const addButton = may('invoicing:sell') && outlets.length > 0 && <NewOrderButton />;

  return (
    <>
      <ReportHeader report={ordersReport} scopeName={outletName} actions={addButton} />
      <NotEnabledNotice refusal="ORDERS_NOT_ENABLED" />
      <OrderList firstAction={addButton} />
    </>
  );
}
