import { roleMay, shiftEndpoints as endpoints } from '@tajir/contracts';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { Refusal } from '../../../platform/refusal';
import { exportReport } from '../export/export-report';
import { ofFuelStations, soleMerchantOf } from '../fuel/fuel-scope';
import { askingOf } from '../serving/report-routes';
import { closeShift } from './close-shift';
import { closeSource } from './close-source';
import { replaceShifts, shiftsOf } from './merchant-shifts';

const mayEdit = ({ role, outletIds }: Caller) => roleMay(role, 'shifts:manage') && !outletIds;

const fuelAskingOf: typeof askingOf = async (call, request) =>
  ofFuelStations(await askingOf(call, request));

export const shiftRoutes = [
  route(endpoints.getShifts, async (call) => {
    const merchant = soleMerchantOf(await fuelAskingOf(call, call.query));
    const shifts = await shiftsOf(call.services.db, merchant.id);
    return { shifts, isEditable: mayEdit(call.caller) };
  }),

  route(endpoints.replaceShifts, async (call) => {
    const { services, caller, body } = call;
    if (!mayEdit(caller)) throw new Refusal('FORBIDDEN');
    const merchant = soleMerchantOf(await fuelAskingOf(call, {}));
    const shifts = await replaceShifts(services.db, caller, merchant.id, body.shifts);
    return { shifts, isEditable: true };
  }),

  route(endpoints.getShiftClose, async (call) => {
    const { close } = await closeShift(await fuelAskingOf(call, call.body), call.body);
    return close;
  }),

  route(endpoints.exportShiftClose, async (call) => {
    const { services, caller, body, query } = call;
    const { columns, language = call.language } = body;
    const source = await closeSource(await fuelAskingOf(call, body), body, language);
    return exportReport(services, caller, source, { format: query.type, language, columns });
  }),
];
