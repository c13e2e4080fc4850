import { LIMITS, merchantRecordEndpoints as endpoints } from '@tajir/contracts';
import { buffer } from 'node:stream/consumers';
import { route } from '../../../platform/http/route';
import type { Acting } from '../applications/locked-application';
import { changeOwner } from './change-owner';
import { describeMerchant } from './describe-merchant';
import { addMerchantDocument, readDocument } from './documents';
import { merchantListing } from './merchant-rows';
import { changeMerchant, openByIdOrCode, openMerchant, type OpenMerchant } from './open-merchant';
import { addOutlet, updateOutlet } from './outlets';
import { addTerminal, updateTerminal } from './terminals';
import { updateMerchant } from './update-merchant';

const changeDirectory = <Result>(
  context: Acting & { params: { merchantId: string } },
  change: (merchant: OpenMerchant) => Promise<Result>,
) => changeMerchant(context, context.params, change, { touchesDirectory: true });

export const merchantRecordRoutes = [
  route(endpoints.listInstitutionMerchants, ({ services, caller, query }) =>
    merchantListing(caller, { ...query, onlyValidated: false }).page(services.db, query),
  ),

  route(endpoints.listApprovedMerchants, ({ services, caller, query }) =>
    merchantListing(caller, { ...query, onlyValidated: true }).page(services.db, query),
  ),

  route(endpoints.getMerchant, async (context) =>
    describeMerchant(await openByIdOrCode(context, context.params.id)),
  ),

  route(endpoints.getMerchantByCode, async (context) =>
    describeMerchant(await openMerchant(context, context.params)),
  ),

  route(endpoints.updateMerchant, ({ body, ...acting }) =>
    changeMerchant(
      acting,
      { id: body.id },
      async (merchant) => describeMerchant(await updateMerchant(merchant, body)),
      { touchesDirectory: Boolean(body.mainMerchantId) },
    ),
  ),

  route(endpoints.changeMerchantOwner, ({ params, body, language, ...acting }) =>
    changeMerchant(acting, params, async (merchant) => {
      await changeOwner(merchant, { ...body, language: body.language ?? language });
      return describeMerchant(merchant);
    }),
  ),

  route(endpoints.uploadMerchantDocument, async (context) => {
    // Read whole before the lock is taken, so that a slow line holds up no one.
    const { stored, fields } = await context.receiveUpload(LIMITS.documentBytes, async (file) => ({
      fileName: file.fileName,
      content: await buffer(file.content),
    }));
    return changeMerchant(context, context.params, (merchant) =>
      addMerchantDocument(merchant, { ...fields, ...stored }),
    );
  }),

  route(endpoints.downloadMerchantDocument, async ({ params, ...acting }) =>
    readDocument(await openMerchant(acting, params), params.documentId),
  ),

  route(endpoints.addOutlet, (context) =>
    changeDirectory(context, (merchant) => addOutlet(merchant, context.body)),
  ),

  route(endpoints.updateOutlet, (context) =>
    changeDirectory(context, (merchant) =>
      updateOutlet(merchant, context.params.outletId, context.body),
    ),
  ),

  route(endpoints.addTerminal, (context) =>
    changeDirectory(context, (merchant) => addTerminal(merchant, context.body)),
  ),

  route(endpoints.updateTerminal, (context) =>
    changeDirectory(context, (merchant) =>
      updateTerminal(merchant, context.params.terminalId, context.body),
    ),
  ),
];
