/**
 * The kinds of a class of goods. An order that names only the class takes any of them, and one that names a kind takes
 * no other. What is cheaper than its class commonly is, as caulk is among sealants, does not belong here.
 */
// prettier-ignore
export const KINDS: Record<string, string> = {
  "aggregate": "gravel,chipping",
  "paving": "slab,sett",
  "timber": "joist,rafter",
  "insulation": "mineral wool,quilt",
  "felt": "cap sheet",
  "tap": "bib tap",
  "light": "bulkhead,downlight,floodlight,spotlight,task light,high bay",
  "lock": "deadlock,sashlock,nightlatch",
  "rod": "studding",
  "sealant": "silicone",
  "mulch": "bark,woodchip",
};
