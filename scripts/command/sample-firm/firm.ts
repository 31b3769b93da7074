/** The sample firm's suppliers, jobs, orders and budgets. All of it is invented. */
import Papa from "papaparse";
import type { ImportKind, Month } from "@/lib/ledger";

export const FIRM = { name: "Example Construction Ltd", address: "1 High Street, Anytown, AN1 1AA" };

export interface Supplier {
  name: string;
  address: string;
  phone: string;
  vatNumber: string;
  reference: string;
  account: string;
  bankAccount: string;
  /** The colours of its letterhead and of its tickets' paper. */
  colour: string;
  paper: string;
}

export const MERCHANT: Supplier = {
  name: "Demo Builders Merchants Ltd",
  address: "14 Canal Street, Anytown, AN2 4JW",
  phone: "01632 960101",
  vatNumber: "GB000000140",
  reference: "DEMO01",
  account: "5000",
  bankAccount: "00001111",
  colour: "#1c4587",
  paper: "#ffffff",
};
export const QUARRY: Supplier = {
  name: "Imaginary Quarries Ltd",
  address: "Crag Road, Anytown, AN7 9QY",
  phone: "01632 960202",
  vatNumber: "GB000222279",
  reference: "IMAG01",
  account: "5000",
  bankAccount: "00222200",
  colour: "#38571a",
  paper: "#fffbe3",
};
export const CONCRETE: Supplier = {
  name: "Fictional Concrete Ltd",
  address: "Unit 3, Works Way, Anytown, AN5 3RM",
  phone: "01632 960303",
  vatNumber: "GB000333352",
  reference: "FICT01",
  account: "5000",
  bankAccount: "00033330",
  colour: "#8f1d21",
  paper: "#fff3f3",
};
export const PLANT: Supplier = {
  name: "Pretend Plant Hire Ltd",
  address: "Depot Road, Anytown, AN6 2PH",
  phone: "01632 960404",
  vatNumber: "GB000444425",
  reference: "PRET01",
  account: "7700",
  bankAccount: "04444000",
  colour: "#8a4a00",
  paper: "#f3f9ff",
};

export interface Job {
  code: string;
  name: string;
  address: string;
  /** By cost code. */
  budget: Partial<Record<CostCode, string>>;
}

const COST_CODES = {
  BRICK: "Brickwork",
  CARP: "Carpentry",
  CONC: "Concrete",
  GROUND: "Groundworks",
  PLANT: "Plant hire",
};
type CostCode = keyof typeof COST_CODES;

export const HOUSES: Job = {
  code: "J101",
  name: "Mill Lane Houses",
  address: "Mill Lane, Anytown, AN3 1ML",
  budget: { BRICK: "6000" },
};
const SCHOOL: Job = {
  code: "J102",
  name: "Station Road School",
  address: "Station Road, Anytown, AN4 8SR",
  budget: { GROUND: "7000", CONC: "4500", PLANT: "3000" },
};
export const SURGERY: Job = {
  code: "J103",
  name: "Riverside Surgery",
  address: "Ferry Street, Anytown, AN8 5FS",
  budget: { CARP: "2500", BRICK: "500" },
};

export interface Item {
  code: string;
  description: string;
  unit: string;
  price: string;
  costCode: CostCode;
}

const item = (code: string, description: string, unit: string, price: string, costCode: CostCode): Item => ({
  ...{ code, description, unit, price, costCode },
});

export const ITEMS = {
  blocks: item("BLK100", "Dense concrete block 100mm", "each", "1.85", "BRICK"),
  lightBlocks: item("AIR140", "Aerated block 140mm", "each", "2.60", "BRICK"),
  cement: item("CEM25", "Portland cement 25kg", "bag", "6.40", "BRICK"),
  ties: item("TIE225", "Stainless wall ties 225mm", "box", "42.00", "BRICK"),
  dpc: item("DPC100", "Damp proof course 100mm", "roll", "7.50", "BRICK"),
  joists: item("TIM200", "Timber joist C24 47x200 4.8m", "each", "24.50", "CARP"),
  osb: item("OSB18", "OSB3 board 18mm", "sheet", "21.90", "CARP"),
  subBase: item("MOT1", "Type 1 sub-base", "t", "22.50", "GROUND"),
  gravel: item("GRV20", "Gravel 20mm", "t", "28.00", "GROUND"),
  concrete: item("RC35", "Concrete C28/35", "m3", "118.00", "CONC"),
  excavator: item("EX30", "Mini excavator 3t", "week", "350.00", "PLANT"),
  dumper: item("DU30", "Swivel dumper 3t", "week", "215.00", "PLANT"),
};

/** What a supplier prints to say whom a document is for. With no order, `number` is what stands in its place. */
export interface Purchase {
  number: string;
  supplier: Supplier;
  job: Job;
}

function order(
  number: string,
  supplier: Supplier,
  job: Job,
  quantities: Partial<Record<keyof typeof ITEMS, string>>,
): Purchase & { lines: [Item, string][] } {
  const lines = Object.entries(quantities).map(([name, quantity]): [Item, string] => [
    ITEMS[name as keyof typeof ITEMS],
    quantity,
  ]);
  return { number, supplier, job, lines };
}

export const ORDERS = {
  brickwork: order("PO-5101", MERCHANT, HOUSES, { blocks: "1440", cement: "120", ties: "10", dpc: "20" }),
  stone: order("PO-5102", QUARRY, SCHOOL, { subBase: "200", gravel: "40" }),
  concrete: order("PO-5103", CONCRETE, SCHOOL, { concrete: "40" }),
  plant: order("PO-5104", PLANT, SCHOOL, { excavator: "2", dumper: "8" }),
  timber: order("PO-5105", MERCHANT, SURGERY, { joists: "40", osb: "40" }),
};

/** The files to import, in order. */
export function masterDataFiles(month: Month): { kind: ImportKind; name: string; bytes: Uint8Array }[] {
  const jobs = [HOUSES, SCHOOL, SURGERY];
  const tables = {
    suppliers: [MERCHANT, QUARRY, CONCRETE, PLANT].map(({ name, vatNumber, reference, account }) => ({
      ...{ name, vat_number: vatNumber, country: "GB", account_ref: reference, account },
      terms: "30 days from month end",
    })),
    sites: jobs.map(({ code, name, address }) => ({ code, name, address, department: code.slice(1) })),
    orders: Object.values(ORDERS).flatMap(({ number, supplier, job, lines }) =>
      lines.map(([{ code, description, unit, price, costCode }, quantity]) => ({
        ...{ po_number: number, order_date: `${month}-01`, supplier: supplier.name, site: job.code },
        ...{ item_code: code, description, quantity, unit, unit_price: price, cost_code: costCode },
      })),
    ),
    budgets: jobs.flatMap(({ code: job, budget }) =>
      Object.entries(budget).map(([code, amount]) => ({
        ...{ job, cost_code: code, description: COST_CODES[code as CostCode], budget: amount },
      })),
    ),
  };
  return Object.entries(tables).map(([kind, rows]) => ({
    kind: kind as ImportKind,
    name: `${kind}.csv`,
    bytes: Buffer.from(Papa.unparse<object>(rows)),
  }));
}
