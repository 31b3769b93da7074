const PACK =
  "(?:box(?:es)?|bx|packs?|pk|pkt|packet|bag|tub|carton|ctn|case|bundle|pallet|karton|paket|ve|vpe|boite|paquet|sachet|caja|paquete|bolsa|scatola|conf|confezione|doos|pak)";
const PIECES = "(?:pcs|pieces|no|nr|ea|st|stk|stuck|stuks|uds?|pz|pces?|u)";
/** A whole number that is no size: no unit, decimal or other side belongs to it. */
const COUNT = String.raw`(?<![\w.,/-]|\bx |\dx )(\d{1,2},\d{3}|\d{1,5})(?![.,]\d)`;
const ENDS = String.raw`(?![\w"'/]| ?x ?\d| (?:mm|cm|m|kg|l|ltr|litres?|ml|deep|long|wide|gang|way)\b)`;

const PACK_TEXTS = [
  String.raw`\b${PACK} (?:of |de |da |van |a |mit )?${COUNT}(?: ?${PIECES}\b)?${ENDS}`,
  String.raw`${COUNT} ?(?:${PIECES} ?)?(?:per |/ ?|pro |par |por )${PACK}\b`,
  String.raw`${COUNT}[ -]?(?:pack|pk)\b`,
  String.raw`\( ?${COUNT}(?:s| ?${PIECES}\.?)? ?\)`,
  String.raw`${COUNT} ?(?:pcs|pieces|stk|stuck|stuks|uds|pz|pces)\b`,
  String.raw`\b(?:pk|bx|ve)(\d{1,5})\b`,
  String.raw`(?<!with )${COUNT} ?x ?(?=[\d.]+ ?(?:ml|l|ltr|litre|kg)\b)`,
  String.raw`\bper ${COUNT}${ENDS}`,
].map((pattern) => new RegExp(pattern));
const THOUSAND = /\b(?:per |pro |le |por |al )?(?:thousand|tausend|mille|millar|duizend)\b/;

/** A two-pack paint is one kit of two parts. */
const TWO_PARTS =
  /\b2[ -]?(?:pack|pk)\b(?=.*(?:epoxy|paint|resin|filler))|(?<=(?:epoxy|paint|resin|filler).*)\b2[ -]?(?:pack|pk)\b/;

/** How a delivery was loaded says nothing of its goods, nor of their packs. */
const LOADING = /\b(?:delivered|supplied|packed|loaded) on (?:\d+ |a )?pallets?\b(?! of)/;

/** Takes "box of 200", "20/box" or "(100)" out of a lower-cased description. */
export function extractPack(description: string): { packSize: number | null; rest: string } {
  const text = description.replace(TWO_PARTS, "2 part").replace(LOADING, ";");
  for (const pattern of PACK_TEXTS) {
    const count = pattern.exec(text)?.[1];
    if (count) return { packSize: Number(count.replace(",", "")), rest: text.replace(pattern, " ") };
  }
  return { packSize: THOUSAND.test(text) ? 1000 : null, rest: text.replace(THOUSAND, " ") };
}
