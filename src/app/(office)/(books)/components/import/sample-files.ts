import type { ImportKind } from "@/lib/ledger";

/** CSV files to fill in. Their examples agree with each other, so they import in this order as they are. */
export const SAMPLE_FILES: Partial<Record<ImportKind, string>> = {
  suppliers: `Name,VAT number,Country,Account reference,Nominal code,Payment terms,Email
Demo Builders Merchants Ltd,GB000000140,GB,DEMO01,5000,30 days from month end,merchant@example.com
Pretend Plant Hire Ltd,GB000444425,GB,PRET01,7700,30 days,hire@example.com
`,
  sites: `Job number,Name,Address,Department
J101,Mill Lane Houses,"Mill Lane, Anytown, AN3 1ML",101
J102,Station Road School,"Station Road, Anytown, AN4 8SR",102
`,
  orders: `PO number,Order date,Supplier,Job,Item code,Description,Quantity,Unit,Unit price,Cost code
PO-5101,2026-11-16,Demo Builders Merchants Ltd,J101,BLK100,Dense concrete block 100mm,1440,each,1.85,BRICK
PO-5101,2026-11-16,Demo Builders Merchants Ltd,J101,CEM25,Portland cement 25kg,120,bag,6.40,BRICK
PO-5104,2026-11-16,Pretend Plant Hire Ltd,J102,DU30,Swivel dumper 3t,8,week,215.00,PLANT
`,
  budgets: `Job,Cost code,Description,Budget
J101,BRICK,Brickwork,6000
J102,PLANT,Plant hire,3000
`,
};
