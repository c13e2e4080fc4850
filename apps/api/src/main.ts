#!/usr/bin/env node
import { Command } from 'commander';
import { setFlagsFromString } from 'node:v8';
import { createAdminCommand } from './cli/create-admin-command';
import { demoCommand } from './cli/demo-command';
import { endRefundCommand } from './cli/end-refund-command';
import { importCommand } from './cli/import-command';
import { institutionCommand } from './cli/institution-command';
import { migrateCommand } from './cli/migrate-command';
import { reportFailure } from './cli/report-failure';
import { restoreAccessCommand } from './cli/restore-access-command';
import { serveCommand } from './cli/serve-command';

/** The build fills it in. */
declare const PACKAGE_VERSION: string;

// By default V8 lets the heap grow fourfold between collections, and a large file's garbage fills it.
setFlagsFromString('--heap-growing-percent=70');

const program = new Command('tajir')
  .description('A merchant portal and back office for a card-payment provider.')
  .version(PACKAGE_VERSION)
  .addCommand(demoCommand())
  .addCommand(serveCommand())
  .addCommand(migrateCommand())
  .addCommand(createAdminCommand())
  .addCommand(restoreAccessCommand())
  .addCommand(institutionCommand())
  .addCommand(endRefundCommand())
  .addCommand(importCommand());

try {
  await program.parseAsync();
} catch (error) {
  reportFailure(error);
}
