import { terminalsReport } from '@tajir/contracts';
import { Fault } from '../../../platform/tabular/reader/problems';
import type { Feed } from './feed';

/** The processor's list of outlets and terminals. A row with no terminal lists an outlet alone. */
export const terminalFeed: Feed = {
  kind: 'terminals',
  report: terminalsReport,
  otherHeaders: {
    groupCode: ['Group Code', 'Group ID'],
    chainCode: ['Chain Code', 'Chain ID'],
    model: ['Terminal Model'],
  },
  required: [],
  telltales: ['outletId', 'terminalId'],
  defaultType: 'terminal',
  stores: [],

  complete(_row, cells) {
    if (cells.has('outletId') || cells.has('terminalId')) return;
    const field = cells.layout.texts.outletId ? 'outletId' : 'terminalId';
    cells.refuse(field, new Fault('required'));
  },

  example: {
    type: 'terminal',
    terminalId: '90000001',
    model: 'PAX A920',
    serialNumber: 'SN0820000001',
    groupCode: 'G1',
    chainCode: 'C1',
  },
};
