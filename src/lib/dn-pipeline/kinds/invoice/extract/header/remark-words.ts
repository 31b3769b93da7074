/** The words of an invoice's remarks, in the pattern of `layout/languages/language.ts`. */
import type { Phrases } from "../../../../layout/languages/language";
import { lazyPhraseIndex } from "../../../../layout/text/phrase-index";

/** What a remark may say of the invoice itself. The longest phrase wins, so "be paid" hides "paid". */
export type RemarkWord =
  /** The invoice is not owed as it stands. It warns even in a sentence that reads like a condition of sale. */
  | "status"
  /** A status too, unless the reason is that the supplier collects the money itself. */
  | "noPayment"
  /** It warns unless its sentence is a rule for all invoices. */
  | "warning"
  /** It warns as a label. Any news may have it ("our revised hours"), so a sentence must name the invoice too. */
  | "weakWarning"
  /** A warning on an invoice, and what any credit note may say of one. */
  | "creditReason"
  | "harmless";

const REMARK_WORDS: Record<RemarkWord, Phrases> = {
  status: `(do not|dont|not to) (post|process|book), nothing (to pay|is due|due), not (for payment|payable|a (request|demand) for payment), (paid|received) with thanks, (already|now|has been|was) (paid|settled|cancelled|credited|replaced|withdrawn),
    this (invoice|bill|document|credit note|) is (now|fully|hereby|) (paid|settled|cancelled|credited|void|withdrawn|replaced), no longer (payable|valid|due),
    not (a|an) (valid|) (vat|tax|) invoice, (replaces|replacing|supersedes|cancels|in place of) (our|the|) (previous|earlier|original|) (invoice|inv|credit note), (replaced|superseded) by,
    (bank|account|payment) (details|account) (have|has) (now|recently|) changed, (new|changed|updated) (bank|banking) (details|account), change of bank,
    (bitte|) nicht buchen, (bereits|schon) (bezahlt|beglichen), betrag (dankend|) erhalten, ersetzt (die|unsere|) rechnung, (neue|geänderte) bankverbindung,
    annule et remplace, (déjà|facture) (payée|réglée|acquittée), (nouvelles coordonnées bancaires|nouveau rib), sustituye a, annulla e sostituisce, reeds (betaald|voldaan), nieuw rekeningnummer`,
  noPayment: `(do not|dont|not to) pay, no payment (is|) (required|due|needed), (for|) information only,
    (bitte|) nicht (bezahlen|zahlen|überweisen), ne pas (payer|régler), no pagar, non pagare, niet betalen`,
  warning: `cancelled, canceled, voided, superseded, replacement invoice, reissued, unapproved,
    (test|sample|training|dummy) (invoice|only|print|document|mode), (for|) (reference|customs purposes|your records) only, written off,
    paid, prepaid, settled, (payment|cash) (received|taken),
    storniert, ungültig, bezahlt, beglichen, annulé, annulée, payé, payée, acquitté, acquittée, anulada, anulado, pagada, pagado, cobrado,
    annullata, annullato, pagata, pagato, saldato, geannuleerd, vervallen, ongeldig, betaald, voldaan`,
  weakWarning: `void, invalid, deleted, withdrawn, supersedes, replaces, amended, revised, corrected, draft, provisional, preliminary, specimen,
    on hold, disputed, (in|under) (dispute|query), disregard, ignore, entwurf, vorläufig, ersetzt, brouillon, provisoire, borrador, bozza`,
  creditReason: `reversed, refunded, credited, in error, overcharged, (credit|credit note) (to follow|raised|issued|due|requested), short delivered, not (delivered|received|supplied|ordered), storno`,
  harmless: `(be|being|until|till|unless|if|when|once|not|not yet|is|are) (fully|) (paid|settled|credited|refunded|cancelled|amended), paid (for|within|into|to|up|late|after|on time|promptly|in by), (paid|settled|cancelled) (invoices|bills|accounts|orders),
    (carriage|freight|duty|postage|tax|vat|levy) (paid|prepaid),
    (last|previous) (bill|invoice|balance) (was|has been) (paid|settled), (tva|taxe|iva|btw) (payée|acquittée|pagado|pagata|betaald|voldaan), reverse (charge|charged),
    (amount|date) paid, void (former|formers|filler), draft excluder, (bankers|bank) draft, (ignore|disregard) (this|) if, (vollständig|) bezahlt (werden|ist|sind), être (payé|payée), (worden|zijn|is) (betaald|voldaan), (betaald|voldaan) (te|) (worden|zijn)`,
};

/** What the rest of a sentence says about a warning or an amount in it. */
export type ContextWord =
  /** It tells of what may happen, and not of what has. */
  | "hypothetical"
  /** So does the rest of its clause. */
  | "general"
  /** It opens with such a word, and tells of what has. */
  | "actual"
  | "invoice"
  /** The invoice in hand, or its delivery. */
  | "thisOne"
  | "past"
  | "directDebit"
  /** The amount is a price or a threshold for whoever orders. */
  | "tariff"
  /** The amount is to be added, taken off, or paid in the total's place. */
  | "change";

const CONTEXT_WORDS: Record<ContextWord, Phrases> = {
  hypothetical: `if, unless, never, should, in the event, beware, falls, sofern, sollte, sollten, wenn, si, en cas, en caso, qualora, in caso, indien`,
  general: `until, till, once, when, before, cannot, any, who, claiming, solange, jusqu à, tant que, hasta, fino a, finché, totdat, zodra, zolang`,
  actual: "until further notice, once again, should (be|read|have been)",
  invoice:
    "invoice, inv, bill, credit note, document, copy, amount, total, figures, quantity, quantities, rechnung, betrag, facture, montant, factura, importe, fattura, importo, factuur, bedrag",
  thisOne: `this (invoice|bill|document|one|delivery|order|load|job|is|replaces|supersedes), the above, (it|this) (has been|was),
    (diese|dieser) (rechnung|lieferung), cette (facture|livraison), esta (factura|entrega), questa (fattura|consegna), deze (factuur|levering)`,
  past: "(has|have) been, was, were, wurde, wurden, a été, se ha, è stato, werd",
  directDebit:
    "direct debit, (sepa|) lastschrift, abgebucht, eingezogen, prélèvement, domiciliación, domiciliado, addebito diretto, (automatische|) incasso",
  tariff: `per, each, (a|an) (day|week|month|year|hour|tonne|load|bag), (orders|order|deliveries|loads|spend|purchases) (over|above|under|below|of), up to, minimum, min, free, offer, save, win,
    je, pro, ab, mindestens, kostenlos, frei, par, à partir de, dès, offert, franco, por, cada, a partir de, desde, gratis, cadauno, a partire da, vanaf`,
  change: `extra, additional, add, added, plus, on top, deduct, deducted, deduction, less, reduced, knock off, (take|taken) off, to follow, not included, (to be|will be) (invoiced|charged|billed), owe, owed,
    (please|only) (pay|remit), pay only, agreed, instead, should (be|read|have been), refund, credit of, overcharge, undercharged, short,
    zuzüglich, zzgl, abzüglich, zusätzlich, en sus, à déduire, à ajouter, supplément, adicional, a deducir, menos, in più, da detrarre, aggiuntivo, bijkomend, in mindering`,
};

export const remarkWords = lazyPhraseIndex(REMARK_WORDS);
export const contextWords = lazyPhraseIndex(CONTEXT_WORDS);
