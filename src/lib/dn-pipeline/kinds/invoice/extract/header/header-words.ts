/** The words of an invoice's head and totals, in the pattern of `layout/languages/language.ts`. */
import { JOB_LABELS } from "../../../../extract/header/job";
import type { Lesson } from "../../../../model/lessons";
import type { InvoiceLabel, Phrases } from "../../../../layout/languages/language";
import { lazyPhraseIndex, type PhraseIndex } from "../../../../layout/text/phrase-index";
import type { Token } from "../../../../layout/types";

const NO = "(no|number|num|nr|nummer|nbr|id|ref|reference|n|numéro|número|nro)";
const NO_OF = "(no|n|nr|num|numéro|nummer) (de|de la|d|du|del|der|di|della|)";
const INVOICE = "(invoice|inv|rechnung|rechnungs|facture|factura|fattura|factuur)";

const LABELS: Record<InvoiceLabel | "otherDate" | "otherReference", Phrases> = {
  invoiceNumber: `(our|tax|vat|sales|pro forma|) (invoice|inv) ${NO}, (billing|invoice|accounting) (document|doc) (${NO}|), (bill|billing|fee note) ${NO},
    (application|rechnungs|rechn|rg|re|fact|fra|fatt|faktura) (no|nr|number|nummer|n),
    ${NO_OF} (fact|fra|fatt), (référence|réf) (de la|) facture, serie (y|) número, invoice credit (note|) ${NO}`,
  creditNumber: `(our|) (credit|credit note|credit memo|cn|crn|cr note|gutschrifts|korrektur|credit nota) ${NO}`,
  earlierInvoice: `(original|orig|previous|related|credited|your|against|re|ref|reference|for|on|to|of|credits|crediting|corrects|cancels|replaces|reversal of) (our|original|) (invoice|inv) (${NO}|),
    invoice (credited|being credited), (zu|zur|für|bezug|ursprüngliche|ursprungs|original|bezug auf) (unserer|) (rechnung|rechnungs) (${NO}|),
    (sur|sur la|de la|annule la) facture (${NO}|), facture (d origine|initiale|concernée|rectifiée) (${NO}|), factura (original|rectificada|de origen) (${NO}|), rectifica (a|) (la|) factura (${NO}|),
    (rif|riferimento|storno|a storno) (ns|) fattura (${NO}|), (oorspronkelijke|originele|betreft|op) factuur (${NO}|)`,
  invoiceDate: `(tax|) (invoice|inv|bill|billing) (date|dated) (tax point|), (invoice|inv) (tax date|tax point date|issue date), date (of invoice|invoiced), invoiced on, (date|) tax point (invoice|inv) date,
    (rechnungs|rechn|rg|re|faktura|factuur) datum, datum (der|) ${INVOICE}, date (de|de la|) (facture|facturation), (fecha|f) (de|de la|) (factura|facturación|fra), data (della|) fattura`,
  creditDate: `(credit|credit note|credit memo|cn) date, date (of credit|credited), (gutschrifts|gutschrift|creditnota|credit) datum, date (de l|d|) avoir, fecha (de|del|) abono, data nota (di credito|)`,
  taxPointDate: "(date|) tax point (date|), tax date, time of supply",
  dueDate: `(payment|invoice|net|) due (date|by|on|), date due, payment is due (by|on|), (please|) (pay|payable|to be paid) (by|before|on or before), pay by date, due for payment (on|by|),
    fällig (am|bis|zum|), fälligkeit, fälligkeits datum, (zahlbar|zahlung) (ohne abzug|netto|) bis (zum|), (ohne abzug|netto) bis (zum|), (date d|) échéance (le|), date limite (de paiement|de règlement|), (à régler|à payer|payable) (avant|) le,
    (fecha (de|)|) (vencimiento|vto), (data (di|)|) scadenza, (verval|uiterste betaal) (datum|dag), te betalen (voor|vóór), betalen voor`,
  job: JOB_LABELS,
  otherDate: `(original|orig|previous) (invoice|inv) date, (billing|invoice|hire|service|charge|rental|) period (from|ending|), (week|period|month) (ending|ended|commencing), we date, (on|off) hire (date|),
    (leistungs|abrechnungs|liefer) zeitraum, zeitraum, période, periodo, periode`,
  otherReference: `(payment|remittance|mandate|creditor) ${NO}, (hire|agreement|valuation|policy|meter|tax|gst|abn|cis|verification|registered|charity) (no|number)`,
};

const VAT = "(vat|tax|gst|hst|mwst|ust|tva|iva|btw)";

/** What a word in the caption of an amount says of it. */
export type AmountWord =
  | "tax"
  | "without"
  | "with"
  | "ofWhich"
  | "after"
  | "net"
  /** The part of the net that one rate applies to. */
  | "base"
  | "gross"
  | "total"
  | "due"
  | "charge"
  | "discount"
  | "paid"
  /** Kept back from the payment: retention, or tax under the Construction Industry Scheme. */
  | "withheld"
  | "rate"
  | "zeroRate"
  /** No part of this invoice's totals: a discount for early payment, the account's balance, a weight. */
  | "aside"
  | "reverseCharge"
  | "noReverseCharge"
  | "currency"
  | "proForma"
  | "selfBilling"
  | "paymentTerms";

const AMOUNT_WORDS: Record<AmountWord, Phrases> = {
  tax: `${VAT}, taxes, (sales|output|value added) tax, igst, cgst, sgst, (umsatz|mehrwert|) steuer (betrag|), (mwst|ust|btw) (betrag|bedrag), taxe, impuesto, impuestos, cuota, igic, imposta, imposte, omzetbelasting`,
  without:
    "ex, exc, excl, excluding, exclusive, before, without, pre, net of, ohne, exkl, vor, hors, sin, antes de, senza, esclusa, exclusief, zonder",
  with: "inc, incl, including, inclusive, with, mit, inkl, inklusive, einschl, einschließlich, avec, comprise, con, incluido, incluidos, inclusa, compresa, inclusief, met",
  ofWhich:
    "includes, included, of which, enthaltene, enthalten, enthält, darin, davon, dont, di cui, waarvan",
  after: "after, nach, après, después, dopo, na",
  net: `net, nett, sub total, goods, untaxed, netto (betrag|summe|wert|), zwischensumme, (waren|positions) (wert|summe), summe (der|) positionen, gesamtnetto, rechnungssumme ohne ust,
    ht, hors taxes, sous total, neto, subtotale, merce, subtotaal, nettobedrag`,
  base: "taxable, vatable, base, basis (betrag|), bemessungsgrundlage, steuerpflichtig, assiette, imponible, imponibile, grondslag, subject to vat",
  gross: `gross, (grand|invoice|credit|credit note|document) total, (total|this) (invoice|credit|credit note), (invoice|credit) (amount|value), total (new|current) charges,
    brutto (betrag|summe|), (rechnungs|end|gutschrifts|gutschrift) (betrag|summe|endbetrag), gesamtbrutto, ttc, toutes taxes comprises, total (facture|factura|général|avoir|abono), totale (fattura|documento|complessivo),
    (factuur|eind) (bedrag|totaal), totaal factuur`,
  total: "total, totals, sum, summe, gesamt (betrag|summe|preis|), suma, totale, totaal (bedrag|)",
  due: `due, (net|) (payable|to pay|payment due|amount due|amount payable), please pay, balance, outstanding, owing, remaining credit, credit remaining, (zahl|rest|überweisungs) betrag, (noch|) zu (zahlen|zahlender), fälliger,
    (net|reste|) à (payer|régler), solde, dû, (líquido|) a pagar, pendiente, (netto|) (a|da) pagare, dovuto, te (betalen|voldoen)`,
  charge: `carriage, delivery, freight, shipping, postage, packing, packaging, p p, handling, haulage, transport, surcharge, levy, charge, charges, fee, fees, insurance, waiver, rounding, round off, pallet deposit,
    fracht (kosten|), versand (kosten|), verpackung, porto, zuschlag, zuschläge, maut, pfand, rundung, port, frais, emballage, éco (participation|contribution), arrondi, portes, envío, gastos, recargo,
    trasporto, spese, imballo, bollo, arrotondamento, (vracht|verzend|transport|order) kosten, vracht, toeslag, afronding`,
  discount:
    "discount, discounts, disc, rebate, allowance, mcd, voucher, (previously|already) (invoiced|certified|applied for|claimed), previous (applications|valuations|invoices), abschlags (zahlung|zahlungen|rechnung|rechnungen), rabatt, nachlass, abschlag, abschläge, remise, rabais, ristourne, descuento, dto, sconto, abbuono, korting",
  paid: `paid, prepaid, prepayment, deposit, (payment|payments|amount) (received|made|applied|on account), payments, less payment, (credits|credit) (applied|to invoices), less credits,
    anzahlung, anzahlungen, bezahlt, gezahlt, vorauszahlung, acompte, acomptes, payé, réglé, anticipo, pagado, a cuenta, acconto, pagato, aanbetaling, betaald, voldaan`,
  withheld:
    "retention, retainage, cis, citb, withholding (tax|), tax deducted, (sicherheits|) einbehalt, bauabzugsteuer, retenue, retención, irpf, ritenuta, inhouding, g rekening",
  rate: "rate, percent, satz, (steuer|mwst|ust) satz, taux, tipo, aliquota, aliq, tarief, percentage",
  zeroRate: `zero, exempt, no vat, non taxable, outside (the|) scope, steuerfrei, exonéré, exento, esente, vrijgesteld`,
  aside: `settlement, (prompt|early) (payment|settlement), if (paid|settled|payment), may (be deducted|deduct), (carried|brought) (forward|fwd|over), c fwd, b fwd, cf, bf, page total, continued,
    (previous|account|opening|statement) balance, (balance|outstanding|owing|due|total) (on|of) (your|the|) account, account (total|stands),
    overdue, past due, arrears, aged, (last|previous) (bill|statement), last (invoice|payment), credit (limit|available), available credit, (insured|insurance|replacement|declared|customs) value,
    (share|) capital, interest, late payment, compensation, exchange, equivalent, you (saved|save),
    (total|net|nett|gross|) (weight|wt|tonnes|tonnage|qty|quantity|hours|litres|volume), to date, (contract|order) (sum|value),
    skonto (betrag|), übertrag, (stamm|grund) kapital, (gesamt|) (gewicht|menge), kurs, verzugszinsen, escompte, (à|) reporter, report, poids, indemnité, pénalités, recouvrement, pronto pago, suma (y sigue|anterior), peso,
    riporto, a riportare, capitale, cap soc, (betalings|) korting bij, kredietbeperking, te transporteren`,
  reverseCharge: `reverse (charge|charged|charging), drc, (customer|recipient|contractor) (to|must|will|is to) (pay|account for) (the|this|) (output|) (vat|tax), (section|s) 55a, to hmrc,
    steuerschuldnerschaft, steuerschuldner, 13b, autoliquidation, inversión (del|de|) sujeto pasivo, inversione contabile, (btw|) verlegd`,
  noReverseCharge:
    "reverse charge (does not apply|not applicable|not applied|no), (not|no) (subject to|) (the|) (domestic|) (vat|) reverse charge",
  currency:
    "currency, (amounts|prices|values) (are|) in, währung, devise, monnaie, moneda, divisa, valuta, munteenheid",
  proForma: "pro forma (invoice|rechnung|factuur|)",
  selfBilling:
    "self (billing|billed|bill), gutschrifts verfahren, gutschrift (gemäß|nach|gem|im sinne) (des|) 14, selbst ausgestellte, autofacturation",
  paymentTerms: `terms, payment, payable, due, pay, net, nett, strictly, zahlbar, zahlungs (ziel|bedingungen|bedingung), netto, ohne abzug, paiement, règlement, échéance, pago, vencimiento, pagamento, betaling, betalings (termijn|conditie|voorwaarden), betalen`,
};

const OWN_NUMBER = ["invoiceNumber", "creditNumber"] as const;
const OWN_DATE = ["invoiceDate", "creditDate"] as const;

export const invoiceLabels = lazyPhraseIndex(LABELS);
/** With the labels that clerks have taught for one supplier. */
export function invoiceLabelsWith(lessons: Lesson[]): ReturnType<typeof invoiceLabels> {
  const taught = lessons.filter((lesson) => lesson.kind === "label");
  if (taught.length === 0) return invoiceLabels();
  const index = lazyPhraseIndex(LABELS)();
  for (const { field, label } of taught)
    for (const meaning of field === "number" ? OWN_NUMBER : OWN_DATE) index.add(label, meaning);
  return index;
}

export const ownInvoiceWords = lazyPhraseIndex({
  ownInvoice: `(our|this|unsere|notre|nuestra|nostra|ns|onze) ${INVOICE}`,
});
export const amountWords = lazyPhraseIndex(AMOUNT_WORDS);

export interface Phrase<Meaning> {
  meanings: Meaning[];
  /** Where it starts among the words, and where the next word does. */
  from: number;
  end: number;
}

/** The phrases among some words. `mayBeMisread` says whether a phrase may have a wrong letter in these words. */
export function phrasesIn<Meaning>(
  index: PhraseIndex<Meaning>,
  tokens: readonly Token[],
  mayBeMisread: (token: Token) => boolean,
): Phrase<Meaning>[] {
  // A reader runs a caption into its rate, as in "VAT@20%".
  const words = tokens.map((token) =>
    /^\p{L}{3,}\W*\d[\d.,]*%/u.test(token.text) ? { ...token, key: token.key.replace(/\d+$/, "") } : token,
  );
  const isUnsure = tokens.some(mayBeMisread);
  const phrases: Phrase<Meaning>[] = [];
  for (let from = 0; from < words.length; from++) {
    const exact = index.match(words, from);
    const match = exact ?? (isUnsure ? index.match(words, from, true) : null);
    if (!match || !(exact ?? tokens.slice(from, from + match.length).some(mayBeMisread))) continue;
    phrases.push({ meanings: match.meanings, from, end: from + match.length });
    from += match.length - 1;
  }
  return phrases;
}

/** The meanings of all the phrases among some words. */
export function meaningsIn<Meaning>(
  index: PhraseIndex<Meaning>,
  tokens: readonly Token[],
  scanned = false,
): Set<Meaning> {
  return new Set(phrasesIn(index, tokens, () => scanned).flatMap(({ meanings }) => meanings));
}
