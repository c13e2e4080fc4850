import accountMessages from './ar/account-messages.json' with { type: 'json' };
import analytics from './ar/analytics.json';
import application from './ar/application.json' with { type: 'json' };
import applicationWords from './ar/application-words.json' with { type: 'json' };
import applicationMessages from './ar/application-messages.json' with { type: 'json' };
import review from './ar/review.json' with { type: 'json' };
import announcements from './ar/announcements.json' with { type: 'json' };
import audit from './ar/audit.json' with { type: 'json' };
import auth from './ar/auth.json' with { type: 'json' };
import authorizations from './ar/authorizations.json';
import bulk from './ar/bulk.json' with { type: 'json' };
import common from './ar/common.json' with { type: 'json' };
import invoicing from './ar/invoicing.json' with { type: 'json' };
import products from './ar/products.json' with { type: 'json' };
import customers from './ar/customers.json' with { type: 'json' };
import orders from './ar/orders.json' with { type: 'json' };
import dashboard from './ar/dashboard.json' with { type: 'json' };
import dataKit from './ar/data-kit.json' with { type: 'json' };
import forms from './ar/forms.json' with { type: 'json' };
import entry from './ar/entry.json' with { type: 'json' };
import errors from './ar/errors.json' with { type: 'json' };
import exceptions from './ar/exceptions.json' with { type: 'json' };
import downloads from './ar/downloads.json' with { type: 'json' };
import fileImport from './ar/file-import.json' with { type: 'json' };
import readingNotes from './ar/reading-notes.json' with { type: 'json' };
import importMapping from './ar/import-mapping.json' with { type: 'json' };
import importProblems from './ar/import-problems.json' with { type: 'json' };
import imports from './ar/imports.json' with { type: 'json' };
import mail from './ar/mail.json' with { type: 'json' };
import inbox from './ar/inbox.json' with { type: 'json' };
import landing from './ar/landing.json' with { type: 'json' };
import legal from './ar/legal.json' with { type: 'json' };
import merchants from './ar/merchants.json' with { type: 'json' };
import merchantSetup from './ar/merchant-setup.json' with { type: 'json' };
import links from './ar/links.json' with { type: 'json' };
import payments from './ar/payments.json' with { type: 'json' };
import refunds from './ar/refunds.json' with { type: 'json' };
import requests from './ar/requests.json' with { type: 'json' };
import apply from './ar/apply.json' with { type: 'json' };
import directory from './ar/directory.json';
import documents from './ar/documents.json' with { type: 'json' };
import notifications from './ar/notifications.json' with { type: 'json' };
import payer from './ar/payer.json' with { type: 'json' };
import paymentMessages from './ar/payment-messages.json' with { type: 'json' };
import payouts from './ar/payouts.json' with { type: 'json' };
import statements from './ar/statements.json' with { type: 'json' };
import profile from './ar/profile.json' with { type: 'json' };
import reports from './ar/reports.json' with { type: 'json' };
import fuel from './ar/fuel.json';
import shifts from './ar/shifts.json';
import wallets from './ar/wallets.json';
import worklist from './ar/worklist.json' with { type: 'json' };
import search from './ar/search.json' with { type: 'json' };
import shell from './ar/shell.json' with { type: 'json' };
import table from './ar/table.json' with { type: 'json' };
import team from './ar/team.json' with { type: 'json' };
import transactions from './ar/transactions.json' with { type: 'json' };
import ui from './ar/ui.json' with { type: 'json' };
import managers from './ar/managers.json' with { type: 'json' };
import institutions from './ar/institutions.json' with { type: 'json' };
import users from './ar/users.json' with { type: 'json' };
import validation from './ar/validation.json' with { type: 'json' };

export const ar = {
  accountMessages,
  analytics,
  application,
  applicationWords,
  applicationMessages,
  review,
  announcements,
  audit,
  auth,
  authorizations,
  bulk,
  common,
  invoicing,
  products,
  customers,
  orders,
  dashboard,
  dataKit,
  forms,
  entry,
  errors,
  exceptions,
  downloads,
  fileImport,
  readingNotes,
  importMapping,
  importProblems,
  imports,
  mail,
  inbox,
  landing,
  legal,
  merchants,
  merchantSetup,
  links,
  payments,
  refunds,
  requests,
  apply,
  directory,
  documents,
  notifications,
  payer,
  paymentMessages,
  payouts,
  statements,
  profile,
  reports,
  shell,
  fuel,
  shifts,
  wallets,
  worklist,
  search,
  table,
  team,
  transactions,
  ui,
  managers,
  institutions,
  users,
  validation,
};
