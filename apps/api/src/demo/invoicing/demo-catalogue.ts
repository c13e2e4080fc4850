import type { Language } from '@tajir/domain';
import type { Picture } from './product-pictures';

export const [MANSOUR, KARRADA, BASRA, ERBIL, ONLINE] = [
  '100001',
  '100002',
  '100003',
  '100004',
  '100005',
] as const;

/** The stock is what the shop opened with. A SKU that starts with `US` is priced in dollars. */
type DemoProduct = [
  sku: string,
  name: string,
  costPrice: string,
  salePrice: string,
  stock: number,
  picture?: Picture,
];

type DemoCustomer = [name: string, mailbox: string, language: Language, street: string];

export interface DemoShop {
  outletId: string;
  city: string;
  products: DemoProduct[];
  customers: DemoCustomer[];
}

export const LOW_STOCK_THRESHOLD = 10;

export const currencyOfSku = (sku: string) => (sku.startsWith('US') ? 'USD' : 'IQD');

export const DEMO_SHOPS: DemoShop[] = [
  {
    outletId: MANSOUR,
    city: 'بغداد',
    products: [
      ['RIC-010', 'رز عنبر المشخاب 10 كغم', '27500', '34000', 180, ['amber', 'sack']],
      ['DAT-001', 'تمر برحي فاخر 1 كغم', '5250', '7500', 240, ['brown', 'box']],
      ['DAT-002', 'دبس تمر 900 غم', '2812.5', '4250', 160, ['brown', 'jar']],
      ['TEA-500', 'شاي سيلاني بالهيل 500 غم', '6400', '8750', 200, ['red', 'box']],
      ['OIL-001', 'Olive oil, Bashiqa, 1 L', '9200', '12500', 150, ['green', 'bottle']],
      ['TAH-800', 'راشي الموصل 800 غم', '4100', '6000', 130, ['amber', 'jar']],
      ['COF-250', 'Arabic coffee, 250 g', '5600', '8000', 120],
      ['FLR-025', 'طحين صفر 25 كغم', '21000', '25000', 110, ['blue', 'sack']],
      ['SWT-001', 'من السما بالفستق 1 كغم', '13500', '19000', 18, ['green', 'box']],
      ['SAF-005', 'Saffron, 5 g', '16000', '22500', 12, ['red', 'jar']],
      ['NUM-200', 'نومي بصرة 200 غم', '1350', '2250', 7],
      ['US-HMP-1', 'Corporate gift hamper', '41.20', '59.90', 100, ['blue', 'box']],
      ['US-SAM-1', 'Brass samovar, 5 L', '88', '125', 14],
    ],
    customers: [
      ['أحمد علي', 'ahmed.ali', 'ar', 'شارع 14 رمضان'],
      ['زهراء الموسوي', 'zahraa.m', 'ar', 'شارع الأميرات'],
      ['Layla Hassan', 'layla.hassan', 'en', 'Al-Rowad Street'],
      ['مرتضى الربيعي', 'murtadha.r', 'ar', 'حي اليرموك'],
      ['Yousif Matti', 'y.matti', 'en', 'Al-Kindi Street'],
      ['إسراء الدليمي', 'israa.d', 'ar', 'حي الجامعة'],
    ],
  },
  {
    outletId: KARRADA,
    city: 'بغداد',
    products: [
      ['RIC-005', 'رز بسمتي 5 كغم', '12750', '16500', 140, ['green', 'sack']],
      ['KLE-001', 'كليجة بالتمر 1 كغم', '6000', '10000', 120, ['amber', 'box']],
      ['AMB-500', 'عمبة 500 غم', '1600', '2750', 150, ['amber', 'jar']],
      ['POM-750', 'دبس رمان شهربان 750 مل', '4300', '6500', 110, ['red', 'bottle']],
      ['PIS-001', 'فستق محمص 1 كغم', '19500', '26000', 100],
      ['BAH-250', 'بهارات برياني 250 غم', '2100', '3500', 130],
      ['GHE-002', 'دهن حر 2 كغم', '31000', '40000', 0],
    ],
    customers: [
      ['حسين الخفاجي', 'hussein.k', 'ar', 'الكرادة داخل'],
      ['مريم يعقوب', 'maryam.y', 'ar', 'شارع أبي نؤاس'],
      ['Omar Al-Hadithi', 'omar.hadithi', 'en', 'Arasat Street'],
    ],
  },
  {
    outletId: BASRA,
    city: 'البصرة',
    products: [
      ['DAT-010', 'تمر حلاوي 10 كغم', '24000', '32000', 120, ['brown', 'sack']],
      ['HAL-001', 'حلاوة نهر خوز 1 كغم', '7500', '11000', 100, ['brown', 'jar']],
      ['SHR-001', 'روبيان مجفف 1 كغم', '17000', '23500', 100],
      ['HEN-250', 'حناء الفاو 250 غم', '2500', '4000', 9],
    ],
    customers: [
      ['علي المالكي', 'ali.maliki', 'ar', 'شارع الكورنيش'],
      ['فاطمة العيداني', 'fatima.e', 'ar', 'شارع الجزائر'],
    ],
  },
  {
    outletId: ERBIL,
    city: 'هەولێر',
    products: [
      ['HON-001', 'هەنگوینی چیا 1 کگم', '36000', '48000', 100, ['amber', 'jar']],
      ['WAL-001', 'گوێزی هەورامان 1 کگم', '11000', '15000', 120, ['brown', 'sack']],
      ['CHE-500', 'پەنیری کوردی 500 گم', '5200', '7500', 110],
      ['SUM-250', 'سماقی ئاکرێ 250 گم', '2400', '4000', 140, ['red', 'jar']],
    ],
    customers: [
      ['ئاراس محەمەد', 'aras.m', 'ckb', 'شەقامی گوڵان'],
      ['ژیان کەریم', 'zhyan.k', 'ckb', 'بەختیاری'],
      ['Rebin Salih', 'rebin.salih', 'en', 'Ankawa Main Street'],
    ],
  },
  {
    outletId: ONLINE,
    city: 'Baghdad',
    products: [
      ['US-DAT-2', 'Medjool dates gift box', '14.35', '24.50', 200, ['brown', 'box']],
      ['US-TEA-6', 'Istikan tea set for six', '18.10', '32', 120, ['blue', 'box']],
      ['US-SPC-9', 'Iraqi spice collection', '11.60', '19.99', 150, ['red', 'box']],
      ['US-ROS-1', 'Rose water, 500 ml', '2.45', '5.25', 180, ['red', 'bottle']],
      ['US-DAL-1', 'Copper dallah', '27', '45', 0],
    ],
    customers: [
      ['Dina Al-Khalidi', 'dina.khalidi', 'en', 'Palestine Street'],
      ['Samer Naji', 'samer.naji', 'en', 'Al-Rubaie Street'],
    ],
  },
];
