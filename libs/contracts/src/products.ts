import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import {
  Amount,
  Code,
  Currency,
  freeText,
  IdParams,
  Ignored,
  Instant,
  requiredText,
} from './fields';
import {
  blankable,
  exportFieldsOf,
  exportingCall,
  ignoredFields,
  omittable,
  OutletParams,
  placeFields,
  placeOfRecord,
  readingCall,
  scopeFields,
  TypedAmount,
  typedInteger,
} from './invoicing';
import { INVOICING_RULES } from './limits';
import { matchFilter, pageFields, pageOf, Search, sortBy } from './lists';
import type { ReportDefinition } from './report';

/** `low` is at or under the product's threshold, but not yet none. */
export const STOCK_LEVELS = ['in_stock', 'low', 'out'] as const;
export type StockLevel = (typeof STOCK_LEVELS)[number];

/** IDs of uploaded images. The first is the one that lists show. */
const ImageIds = v.pipe(v.array(v.string()), v.maxLength(INVOICING_RULES.productImages));

export const ProductFields = v.object({
  name: requiredText(200),
  sku: Code,
  description: blankable(freeText(1000)),
  /** Without it, the institution's own. */
  currency: v.optional(Currency),
  costPrice: TypedAmount,
  salePrice: TypedAmount,
  stock: typedInteger(0, INVOICING_RULES.stock),
  /** The merchant is alerted when an order takes the stock down to this. */
  threshold: blankable(typedInteger(0, INVOICING_RULES.stock)),
  images: v.optional(ImageIds),
});
export type ProductFields = v.InferOutput<typeof ProductFields>;

export const Product = v.object({
  id: v.string(),
  ...placeOfRecord,
  name: v.string(),
  sku: v.string(),
  description: v.nullable(v.string()),
  currency: v.string(),
  /** Left out for a cashier. */
  costPrice: v.optional(Amount),
  salePrice: Amount,
  stock: v.number(),
  threshold: v.nullable(v.number()),
  stockLevel: v.picklist(STOCK_LEVELS),
  images: v.array(v.string()),
  deleted: v.boolean(),
  createdAt: Instant,
  createdBy: v.string(),
  updatedBy: v.string(),
});
export type Product = v.InferOutput<typeof Product>;

export const productsReport = {
  name: 'products',
  columns: [
    { key: 'name', type: 'text' },
    { key: 'sku', type: 'code' },
    { key: 'description', type: 'text' },
    { key: 'costPrice', type: 'money' },
    { key: 'salePrice', type: 'money' },
    { key: 'currency', type: 'code' },
    { key: 'stock', type: 'count' },
    { key: 'threshold', type: 'count' },
    { key: 'stockLevel', type: 'choice' },
    { key: 'outletId', type: 'code' },
    { key: 'outletName', type: 'text' },
    { key: 'createdAt', type: 'instant' },
  ],
  mainColumns: ['name', 'sku', 'outletName', 'stockLevel', 'stock', 'salePrice'],
  sortKeys: ['createdAt', 'name', 'stock', 'salePrice'],
} as const satisfies ReportDefinition<keyof Product>;

export const ProductCriteria = v.object({
  /** Part of a name or SKU. */
  search: Search,
  filters: v.optional(
    v.strictObject({
      currency: matchFilter(Currency),
      stockLevel: matchFilter(v.picklist(STOCK_LEVELS)),
    }),
  ),
  sort: sortBy(productsReport.sortKeys, '-createdAt'),
});
export type ProductCriteria = v.InferOutput<typeof ProductCriteria>;

const listFields = { ...ProductCriteria.entries, ...pageFields };
const unusedFields = { ...ignoredFields, content: Ignored, documentId: Ignored };
const managingCall = { base: 'invoicing', permission: 'products:manage' } as const;

export const productEndpoints = {
  listProducts: defineEndpoint({
    ...readingCall,
    summary: "List the products of all of a merchant's outlets",
    path: '/item',
    query: v.object({ ...scopeFields, ...listFields }),
    response: pageOf(Product),
  }),

  listOutletProducts: defineEndpoint({
    ...readingCall,
    summary: "List an outlet's products",
    path: '/item/outlet/{outletId}',
    params: OutletParams,
    query: v.object(listFields),
    response: pageOf(Product),
  }),

  getProduct: defineEndpoint({
    ...readingCall,
    summary: 'Get a product',
    path: '/item/{id}',
    params: IdParams,
    response: Product,
  }),

  createProduct: defineEndpoint({
    ...managingCall,
    summary: 'Add a product to an outlet',
    method: 'POST',
    path: '/item',
    body: v.object({
      ...placeFields,
      ...ProductFields.entries,
      currency: omittable(Currency),
      images: omittable(ImageIds),
      ...unusedFields,
    }),
    status: 201,
    response: Product,
  }),

  updateProduct: defineEndpoint({
    ...managingCall,
    summary: 'Change the given fields of a product. Orders keep the price they were sold at',
    method: 'PATCH',
    path: '/item',
    body: v.object({
      id: v.string(),
      ...v.partial(ProductFields).entries,
      /** Goes after `images`, or after those that the product has. */
      imagesAdded: omittable(ImageIds),
      ...unusedFields,
    }),
    response: Product,
  }),

  deleteProduct: defineEndpoint({
    ...managingCall,
    summary: 'Delete a product. Orders keep their lines',
    method: 'DELETE',
    path: '/item/{id}',
    params: IdParams,
    response: 'empty',
  }),

  exportProducts: defineEndpoint({
    ...exportingCall,
    summary: 'Download products',
    path: '/item/export',
    body: v.object({ ...ProductCriteria.entries, ...exportFieldsOf(productsReport.columns) }),
  }),

  uploadProductImage: defineEndpoint({
    ...managingCall,
    summary: "Upload a JPEG or PNG, to be named in a product's images within a day",
    method: 'POST',
    path: '/item/images',
    isUpload: true,
    status: 201,
    response: v.object({ id: v.string() }),
  }),

  getProductImage: defineEndpoint({
    ...readingCall,
    summary: "Download a product's image",
    path: '/item/images/{id}',
    params: IdParams,
    // A list shows one in every row.
    rateLimit: 'none',
    response: 'file',
  }),
};
