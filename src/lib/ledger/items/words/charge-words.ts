/** What an invoice calls the things that are no goods, in six languages, in lower case and without accents. */

const pattern = (words: string): string =>
  words
    .trim()
    .split(/\s*,\s*/)
    .join("|");

/** Whole words and phrases. */
const WORDS = pattern(`
  charges?, fees?, carriage(?! bolts?), haulage, freight, cartage, postage, shipping, courier, transport, delivery, redelivery,
  collection, packing, packaging, handling, offload(?:ing)?, unloading, waiting, demurrage, overtime, out of hours,
  (?:standing|excess|extra|additional) time, time on site, (?:part|small|short|under|minimum) ?loads?, unused capacity,
  minimum order, levy, levies, tax, duty(?! \\p{L}), tolls?, deposits?, restocking, cancellation, call ?out, admin(?:istration)?,
  insurance, waiver, disposal, tipping, labour, hire, rental, discounts?, rebates?, allowance, retention, rounding,
  porto, maut, miete, skonto, anlieferung, lieferung, anfahrt, entladung, verpackung, entsorgung, nachlass, versand,
  frais, port, livraison, attente, dechargement, emballage, supplement, majoration, taxe, redevance, eco ?(?:participation|contribution|taxe),
  consignes?, caution, remise, rabais, ristourne, escompte, location, main d.?oeuvre,
  portes(?! \\p{L}), transporte, envio, gastos, espera, descarga, embalaje, recargos?, suplemento, tasas?, canon, impuesto, fianza,
  descuentos?, dto, bonificacion, alquiler, mano de obra, carga incompleta,
  spese, trasporto, consegna, attesa, sosta, scarico(?! \\p{L}), imballo, imballaggio, supplemento, maggiorazione, addebito, contributo,
  cauzione, bollo, sconto, abbuono, noleggio, manodopera,
  vracht, levering, bezorging, emballage, borg, huur
`);

/** Ends of compounds, as in "Energiezuschlag" and "brandstoftoeslag". */
const ENDINGS = pattern(`
  surcharges?, zuschlag, zuschlage, kosten, gebuhr(?:en)?, pauschale, fracht, pfand, abgabe, rabatt, wartezeit, standzeit, mindermenge,
  toeslag(?:en)?, heffing, bijdrage, korting, statiegeld, wachttijd, wachturen
`);

/** What is paid in order to be paid back. */
export const DEPOSIT_PATTERN =
  /(?:(?<!\p{L})(?:deposits?|refundable|consignes?|caution|fianza|cauzione|borg)|pfand|statiegeld)(?!\p{L})/iu;

export const CHARGE_PATTERN = new RegExp(`(?:(?<!\\p{L})(?:${WORDS})|${ENDINGS})(?!\\p{L})`, "u");
