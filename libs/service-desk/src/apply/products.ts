import {
  IconAddressBook,
  IconBuildingStore,
  IconChartLine,
  IconCreditCard,
  IconDeviceMobile,
  IconDeviceMobilePlus,
  IconFileInvoice,
  IconFileText,
  IconLink,
  IconMapPin,
  IconPackage,
  IconPlugConnected,
  IconReceipt,
  IconReceiptRefund,
  IconReportAnalytics,
  IconShoppingCart,
  IconSitemap,
  IconTool,
  IconWorld,
  type Icon,
} from '@tabler/icons-react';
import type { BankProduct, Permission } from '@tajir/contracts';
import type { ParseKeys } from 'i18next';
import { newRequestPath } from '../requests/request-paths';

type NameIn<Key> = Key extends `apply.features.${infer Name}.title` ? Name : never;

/** Where something is found once the product is on, and who may go there. */
interface Place {
  to: string;
  permission: Permission;
}

export interface Feature extends Place {
  name: NameIn<ParseKeys>;
  Icon: Icon;
}

const placeFor = (permission: Permission) => (to: string) => ({ to, permission });
const invoicing = placeFor('invoicing:read');
const report = placeFor('transactions:read');
const request = placeFor('requests:create');
const analytics = placeFor('analytics:read')('/analytics');
const onlineSales = report('/transactions?source=ecommerce');

export const PRODUCTS: Record<BankProduct, { Icon: Icon; start: Place; features: Feature[] }> = {
  invoicing: {
    Icon: IconLink,
    start: { to: '/payment-links/new', permission: 'invoicing:sell' },
    features: [
      { name: 'links', Icon: IconLink, ...invoicing('/payment-links') },
      { name: 'invoices', Icon: IconFileInvoice, ...invoicing('/orders') },
      { name: 'stock', Icon: IconPackage, ...invoicing('/products') },
      { name: 'customers', Icon: IconAddressBook, ...invoicing('/customers') },
    ],
  },
  ecommerce: {
    Icon: IconWorld,
    start: onlineSales,
    features: [
      {
        name: 'gateway',
        Icon: IconPlugConnected,
        ...request(newRequestPath('service', 'gateway')),
      },
      { name: 'onlineSales', Icon: IconShoppingCart, ...onlineSales },
      { name: 'declines', Icon: IconCreditCard, ...report('/authorizations?source=ecommerce') },
      {
        name: 'onlineRefunds',
        Icon: IconReceiptRefund,
        to: newRequestPath('refundSale'),
        permission: 'refunds:create',
      },
    ],
  },
  pos: {
    Icon: IconDeviceMobile,
    start: report('/terminals'),
    features: [
      { name: 'newPos', Icon: IconDeviceMobilePlus, ...request(newRequestPath('newPos')) },
      { name: 'rolls', Icon: IconReceipt, ...request(newRequestPath('posRolls')) },
      { name: 'maintenance', Icon: IconTool, ...request(newRequestPath('posMaintenance')) },
      { name: 'receipt', Icon: IconFileText, ...request(newRequestPath('service', 'receipt')) },
      { name: 'stats', Icon: IconChartLine, ...report('/dashboard') },
      { name: 'locations', Icon: IconMapPin, ...report('/terminals') },
    ],
  },
  analytics: {
    Icon: IconReportAnalytics,
    start: analytics,
    features: [
      { name: 'byOutlet', Icon: IconBuildingStore, ...analytics },
      { name: 'amex', Icon: IconCreditCard, ...analytics },
      { name: 'counts', Icon: IconDeviceMobile, ...analytics },
      { name: 'group', Icon: IconSitemap, ...analytics },
    ],
  },
};
