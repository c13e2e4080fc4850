import { fuelCalls, fuelEndpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { askingOf, reportRoutes } from '../serving/report-routes';
import { fuelChoices } from './fuel-choices';
import { ofFuelStations } from './fuel-scope';
import { fuel } from './served-fuel';

export const fuelRoutes = [
  ...reportRoutes(fuel, fuelCalls),
  route(fuelEndpoints.getFuelChoices, async (call) =>
    fuelChoices(await ofFuelStations(await askingOf(call, call.body))),
  ),
];
