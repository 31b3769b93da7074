/** The words of an invoice's table of lines, in the pattern of `layout/languages/language.ts`. */
import { lazyPhraseIndex } from "../../../../layout/text/phrase-index";

export type InvoiceColumnRole =
  | "position"
  | "code"
  /** Holds a position, a code or a description, and only its content says which. */
  | "item"
  | "description"
  | "date"
  | "note"
  | "order"
  | "job"
  /** Holds a ticket, an order or a code, and only its content says which. */
  | "reference"
  | "quantity"
  /** What was ordered, is to follow, or was weighed with the lorry. */
  | "otherQuantity"
  | "unit"
  /** What the price is for: a unit, or 100 of them. */
  | "per"
  | "price"
  | "discount"
  | "net"
  /** The line's amount, with VAT or without. */
  | "amount"
  | "gross"
  /** A rate, a code or an amount of VAT. */
  | "vat"
  | "from"
  | "to"
  | "weeks"
  | "days"
  | "period"
  | "other";

/** What the words of a row say about it. */
export type RowMarker =
  | "total"
  | "carried"
  | "tax"
  | "discount"
  /** Why a row with a quantity has no amount. */
  | "notCharged"
  | "note"
  | "order"
  | "job"
  | "otherReference"
  /** The row is about the lines over it. */
  | "above"
  | "weeks"
  | "days"
  | "per";

const NO = "(no|nos|number|num|nr|nummer|ref|reference|id|)";
const NUMERO = "(no|n|nr|num|numero|ref|vs|)";
const VAT = "(vat|tax|gst|mwst|ust|tva|iva|btw)";
// These lists are multiplied together, so each is flat and short.
const WITHOUT_VAT =
  "(net|nett|netto|neto|ht|hors taxes|ex|excl|ex vat|exc vat|excl vat|excl tax|before tax|ohne ust|ohne mwst|sin iva|excl btw)";
const WITH_VAT =
  "(gross|brutto|bruto|ttc|ivato|inc|incl|inc vat|incl vat|incl tax|inkl mwst|inkl ust|con iva|incl btw)";
const AMOUNT =
  "(amount|amt|value|total|line total|betrag|gesamt|summe|wert|gesamtpreis|montant|importe|importo|totale|valore|bedrag|totaal)";
const PRICE =
  "(price|unit price|rate|cost|unit cost|preis|einzelpreis|prix|prix unitaire|prix unit|pu|precio|precio unitario|prezzo|prezzo unitario|prijs|stukprijs)";
const QTY = "(qty|quantity|qnty|quant)";

const LATIN_NOTE =
  "(bl|bon|bon de livraison|bon de pesée|livraison|albarán|alb|nota de entrega|ddt|bolla|documento di trasporto)";
const LATIN_ORDER = "(commande|cde|bon de commande|pedido|ordine)";
/** In full, and as forms cut it short. */
const SENDING = `(delivery|deliv|dely|delv|dlv|del|despatch|desp|dispatch|disp|advice|adv|conveyance|conv|consignment|cons|collection|coll|weighbridge|weigh|transfer|packing|pack|shipping|shipment|ship|load)`;
const NOTE = `(our|) (ticket|tickets|tkt|tckt|docket|dkt|dn|d note|del note|dely note|pod|gdn|grn|wb|wtn|waybill|bol) ${NO},
  (our|) ${SENDING} (note|notes|nte|ticket|tkt|docket|dkt|slip|advice|adv|list|doc|document) ${NO},
  (delivery|advice|adv|despatch|dispatch|shipment|conveyance) ${NO}, (del|deliv|dely|desp|note|slip|load) (no|number|ref),
  (lieferschein|lieferscheine|liefersch|lfs|ls|wiegeschein|lieferung) ${NO},
  (no|n|num|numero) (de|du|) ${LATIN_NOTE}, ${LATIN_NOTE} ${NUMERO},
  (pakbon|leverbon|afleverbon|weegbon|vrachtbrief|leveringsbon|levering|bon) ${NO}`;
const ORDER = `(your|yr|customer|cust|client|) (order|ord|po|purchase order|order ref) ${NO}, (your|yr|customer|cust|client) (ref|reference),
  (ihre|) (bestellung|bestell|best) ${NO}, (ihr|) (auftrag|auftrags) ${NO}, ihre referenz, ihr zeichen,
  (no|n|num|numero) (de|) ${LATIN_ORDER}, (votre|v|su|s|vostro|vs|) ${LATIN_ORDER} ${NUMERO}, (votre|su) (ref|référence|referencia), vs rif,
  (uw|) (order|bestelling|inkooporder|opdracht) ${NO}, uw (ref|referentie)`;
const JOB = `(your|) (job|site|project|contract|baustelle|bauvorhaben|bv|projekt|kommission|chantier|affaire|obra|proyecto|cantiere|commessa|werk) (no|number|nr|ref|code|name|)`;
const WEEKS =
  "weeks, week, wks, wk, wochen, woche, semaines, semaine, sem, semanas, semana, settimane, settimana, weken";
const DAYS = "(working|) (days|day), dys, tage, tag, jours, jour, días, día, giorni, giorno, gg, dagen, dag";
const DISCOUNT = `(trade|line|less|) (discount|disc|dsc|dis|rebate) (amount|amt|value|rate|1|2|), rabatt, rab, nachlass, remise, rem, descuento, dto, desc to, sconto, sconti, sc, korting`;

/** Where a heading has two roles, the earlier wins. */
const COLUMNS: Record<InvoiceColumnRole, string> = {
  position: "(line|ln|pos|position|sr|sl|seq|lfd|ligne|línea|riga|regel) (no|nr|), no, nr",
  date: `(delivery|del|deliv|despatch|dispatch|ticket|supply|service|order|tax|) date, date (delivered|of supply|de livraison),
    (liefer|leistungs|lever|) datum, fecha (de entrega|), data (consegna|ddt|)`,
  code: `(item|product|prod|stock|part|article|art|cat|material|our|mix|artikel|produkt) (code|no|number|ref|id|nr|nummer), code, sku, part,
    código, cod, codice (articolo|), code (article|produit), (ref|référence) article`,
  item: "item, items, product, products, material, materials, article, articles, artikel, produkt, produit, artículo, producto, articolo, prodotto, service, services, activity, product service",
  description: `(item|product|goods|material|mix|service|) (description|desc|descr|details|name), description of (goods|services|work|goods and services), particulars, narrative,
    equipment, plant, mix, (artikel|leistungs|) (bezeichnung|beschreibung), leistung, text, désignation, libellé, descripción, concepto, detalle, descrizione, (artikel|) omschrijving, beschrijving`,
  note: NOTE,
  order: `${ORDER}, o n`,
  job: JOB,
  reference:
    "(our|) (ref|reference), (doc|document|trans|transaction) (no|ref|), beleg (nr|), referenz, referencia, rif, riferimento, referentie",
  quantity: `${QTY} (invoiced|inv|delivered|del|supplied|shipped|despatched|billed|credited|returned|), (invoiced|inv|delivered|supplied|shipped|ship|billed|credited|despatched) (${QTY}|),
    (net|nett|) (weight|wt), (net|nett|) (tonnes|tonnage|tons), volume, vol, litres, m3, m2, hours, hrs, (hrs|hours) ${QTY}, ${QTY} (hrs|hours), pcs, no off,
    (liefer|) menge, anzahl, anz, stück, stunden, (netto|) gewicht, quantité, qté, qte livrée, nombre, poids (net|), cantidad, cant, uds, unidades, quantità, qtà, peso (netto|neto|), aantal, hoeveelheid, uren`,
  otherQuantity: `(${QTY}|) (ordered|ord|to follow|back order|back ordered|outstanding|bo), (order|ordered) ${QTY}, (gross|tare) (weight|wt), tare, tara,
    bestellt, bestellmenge, qté commandée, besteld, packs, pallets, pack size`,
  unit: "unit, units, uom, um, unit of (measure|sale), einheit, einh, me, unité, unidad, ud, unità, eenheid, eenh",
  per: "per, price (per unit of|unit|basis|uom), pe, preiseinheit, je, pro, par, por",
  price: `(net|nett|gross|list|trade|sale|hire|weekly|daily|hourly|day|week|unit|) ${PRICE}, ${PRICE} (each|ea|per|per unit), ${PRICE} ${WITHOUT_VAT}, ${PRICE} ${WITH_VAT},
    (price|rate) (per|) (tonne|t|m3|week|wk|day|hour|item|litre), each, list, ppl, pence per litre, unit (amount|net|value),
    (e|stück|listen|netto) preis, ep, tarif, tarifa, p unit, prezzo unit, precio unit, (eenheids|netto) prijs, prijs per (stuk|eenheid), tarief`,
  discount: DISCOUNT,
  net: `(line|) ${WITHOUT_VAT}, (total|line|) (net|nett|netto) ${AMOUNT}, ${AMOUNT} ${WITHOUT_VAT}, goods (value|total|amount|), taxable (amount|value|), sub total, base (imponible|), imponibile, subtotal, sous total, subtotale, subtotaal`,
  amount: `(line|) ${AMOUNT}, (total|line|ext|extended) (price|cost|amount|value), extension, ext, (hire|) charge, g preis, gp, prix total, precio total, prezzo totale, totaalprijs, regeltotaal`,
  gross: `(line|) ${WITH_VAT}, (total|line|) (gross|brutto) ${AMOUNT}, ${AMOUNT} ${WITH_VAT}`,
  vat: `(code|cod|taux|tipo|aliquota|aliq|montant|importe|total|) ${VAT} (rate|code|cd|amount|amt|value|satz|betrag|tarief|bedrag|), vc, tc, v, taxes, steuer (satz|), impuestos, imposte`,
  from: "(hire|charged|charge|date|period|) from, on hire (date|), start (date|), von, mietbeginn, du, début, desde, dal, van",
  to: "(hire|charged|charge|date|period|) to, off hire (date|), end (date|), until, bis, mietende, au, fin, hasta, al, tot",
  weeks: `${WEEKS}, no of weeks`,
  days: `${DAYS}, no of days`,
  period:
    "(hire|charge|rental|) (period|duration), (weeks|wks|w) (days|dys|d), (miet|) (zeitraum|dauer), période, durée, periodo, durata, duración, periode",
  other: `(vehicle|veh|lorry|truck) (reg|no|), reg, registration, haulier, driver, time, (fleet|serial|asset|plant|batch) (no|number), batch, ean, branch, depot, quarry, source,
    (our|sales) order (no|), nominal, account, kennzeichen, kfz, véhicule, matrícula, targa, kenteken`,
};

const MARKERS: Record<RowMarker, string> = {
  total: `(sub|grand|net|nett|goods|invoice|page|order|ticket|delivery|site|job|) (total|totals), net (amount|value|goods), goods (value|amount), untaxed amount, (amount|balance) (due|payable), to pay,
    (zwischen|gesamt|end|netto|rechnungs|positions|) summe, (netto|gesamt|rechnungs|end|brutto) betrag, warenwert, (positions|netto) wert, gesamt,
    sous total, montant (ht|total|ttc), net à payer, suma, base imponible, importe (total|neto), (sub|) totale, imponibile, (sub|eind|) totaal, te betalen`,
  carried: `(balance|total|sub total|amount|) (carried|brought) (forward|fwd|over), (balance|total|sub total|amount|) (c fwd|b fwd|cf|bf|from previous page), übertrag, vortrag, (à|) (reporter|report),
    suma (y sigue|anterior), (a|) (riportare|riporto), transport van, over te (brengen|dragen), overgebracht, te transporteren, getransporteerd`,
  tax: `(total|plus|zzgl|montant|) ${VAT}, umsatzsteuer, mehrwertsteuer, sales tax`,
  discount: DISCOUNT,
  notCharged: `foc, free (of charge|), no charge, nc, included, incl, to follow, back order, back ordered, kostenlos, ohne berechnung, inklusive, gratuit, offert, inclus,
    sin cargo, gratis, incluido, omaggio, incluso, inbegrepen`,
  note: NOTE,
  order: ORDER,
  job: JOB,
  otherReference: `(our|sales|unser|unsere|notre|nuestro|nostro|ns|onze) (order|auftrag|auftrags|commande|pedido|ordine) ${NO},
    (original|) (invoice|inv|rechnung|rechnungs|facture|factura|fattura|factuur) ${NO}, (fleet|serial|asset|plant|hire contract|quote|batch|ean) ${NO}`,
  above: `(all|) (the|) (goods|items|) above, foregoing, (die|) (obige|vorstehende), vorstehend, (articles|marchandises|) ci dessus,
    lo anterior, (artículos|líneas) anteriores, quanto sopra, (merce|articoli) (di cui|) sopra, bovenstaand, bovenstaande`,
  weeks: `${WEEKS}, w`,
  days: `${DAYS}, d`,
  per: "per, je, pro, par, por, le, les",
};

export const columnWords = lazyPhraseIndex(COLUMNS);
export const rowWords = lazyPhraseIndex(MARKERS);
