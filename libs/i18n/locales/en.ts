import accountMessages from './en/account-messages.json' with { type: 'json' };
import analytics from './en/analytics.json';
import application from './en/application.json' with { type: 'json' };
import applicationWords from './en/application-words.json' with { type: 'json' };
import applicationMessages from './en/application-messages.json' with { type: 'json' };
import review from './en/review.json' with { type: 'json' };
import announcements from './en/announcements.json' with { type: 'json' };
import audit from './en/audit.json' with { type: 'json' };
import auth from './en/auth.json' with { type: 'json' };
import authorizations from './en/authorizations.json';
import bulk from './en/bulk.json' with { type: 'json' };
import common from './en/common.json' with { type: 'json' };
import invoicing from './en/invoicing.json' with { type: 'json' };
import products from './en/products.json' with { type: 'json' };
import customers from './en/customers.json' with { type: 'json' };
import orders from './en/orders.json' with { type: 'json' };
import dashboard from './en/dashboard.json' with { type: 'json' };
import dataKit from './en/data-kit.json' with { type: 'json' };
import forms from './en/forms.json' with { type: 'json' };
import entry from './en/entry.json' with { type: 'json' };
import errors from './en/errors.json' with { type: 'json' };
import exceptions from './en/exceptions.json' with { type: 'json' };
import downloads from './en/downloads.json' with { type: 'json' };
import fileImport from './en/file-import.json' with { type: 'json' };
import readingNotes from './en/reading-notes.json' with { type: 'json' };
import importMapping from './en/import-mapping.json' with { type: 'json' };
import importProblems from './en/import-problems.json' with { type: 'json' };
import imports from './en/imports.json' with { type: 'json' };
import mail from './en/mail.json' with { type: 'json' };
import inbox from './en/inbox.json' with { type: 'json' };
import landing from './en/landing.json' with { type: 'json' };
import legal from './en/legal.json' with { type: 'json' };
import merchants from './en/merchants.json' with { type: 'json' };
import merchantSetup from './en/merchant-setup.json' with { type: 'json' };
import links from './en/links.json' with { type: 'json' };
import payments from './en/payments.json' with { type: 'json' };
import refunds from './en/refunds.json' with { type: 'json' };
import requests from './en/requests.json' with { type: 'json' };
import apply from './en/apply.json' with { type: 'json' };
import directory from './en/directory.json';
import documents from './en/documents.json' with { type: 'json' };
import notifications from './en/notifications.json' with { type: 'json' };
import payer from './en/payer.json' with { type: 'json' };
import paymentMessages from './en/payment-messages.json' with { type: 'json' };
import payouts from './en/payouts.json' with { type: 'json' };
import statements from './en/statements.json' with { type: 'json' };
import profile from './en/profile.json' with { type: 'json' };
import reports from './en/reports.json' with { type: 'json' };
import fuel from './en/fuel.json';
import shifts from './en/shifts.json';
import wallets from './en/wallets.json';
import worklist from './en/worklist.json' with { type: 'json' };
import search from './en/search.json' with { type: 'json' };
import shell from './en/shell.json' with { type: 'json' };
import table from './en/table.json' with { type: 'json' };
import team from './en/team.json' with { type: 'json' };
import transactions from './en/transactions.json' with { type: 'json' };
import ui from './en/ui.json' with { type: 'json' };
import managers from './en/managers.json' with { type: 'json' };
import institutions from './en/institutions.json' with { type: 'json' };
import users from './en/users.json' with { type: 'json' };
import validation from './en/validation.json' with { type: 'json' };

export const en = {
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
