import type { SiteDetails } from "../model/types";
import { SiteIndex, withFormerNames } from "../master-data/parties";
import { SITES } from "../storage/tables";
import { numberReadings } from "./cells";
import { importParties, type Importer } from "./importer";
import type { ImportColumns } from "./column-mapping";
import type { ImportRow } from "./rows";

const columns = {
  code: {
    label: "Code",
    names: "code,site code,job number,job no,project code,contract number,reference,ref",
    required: true,
  },
  name: { label: "Name", names: "name,site name,site,job name,project name,project,description" },
  address: { label: "Address", names: "address,site address,delivery address" },
  latitude: { label: "Latitude", names: "latitude,lat", type: "number" },
  longitude: { label: "Longitude", names: "longitude,lon,lng,long", type: "number" },
  department: { label: "Department", names: "department,department code,dept,tracking option,cost centre" },
} satisfies ImportColumns;

type Field = keyof typeof columns;

function degrees(row: ImportRow<Field>, field: Field, limit: number): number | null {
  // No position runs to thousands, so 53.675 is never in doubt.
  const [within] = Object.values(numberReadings(row.cell(field))).filter((value) => value.abs().lte(limit));
  const text = row.text(field);
  if (within || text === null) return within?.toNumber() ?? null;
  return row.reportProblem(field, `"${text}" is not a number of degrees from -${limit} to ${limit}.`);
}

/** An empty cell leaves what is on file. */
export const sitesImporter: Importer<Field> = {
  columns,
  apply(change, rows, tally) {
    const sites = new SiteIndex(change.masterData.sites);
    const formerCodes: string[] = [];
    importParties<SiteDetails, Field>(change, rows, tally, {
      noun: "site",
      table: SITES,
      index: sites,
      keyField: "code",
      read(row, isImported) {
        const code = row.required("code", row.reference("code"));
        const name = row.reference("name");
        const [latitude, longitude] = [degrees(row, "latitude", 90), degrees(row, "longitude", 180)];
        if (code === null) return null;

        const renamed = !sites.withCode(code) && sites.withAlias(code);
        // A site that an order brought in has its name for a code.
        const before =
          sites.withCode(code) ??
          sites.findByName(name ?? code).find((site) => site.code === site.name && !isImported(site));
        if (renamed && renamed !== before) {
          formerCodes.push(`${code} (now ${renamed.code})`);
          return null;
        }
        const base = before ?? sites.blank(code);
        const site = {
          ...base,
          code,
          name: name ?? base.name,
          address: row.text("address") ?? base.address,
          latitude: latitude ?? base.latitude,
          longitude: longitude ?? base.longitude,
          department: row.accountCode("department") ?? base.department,
        };
        return { before, after: withFormerNames(site, before) };
      },
    });
    tally.notice("Skipped, as they were renamed or merged", formerCodes);
  },
};
