/** The words of statements, a line for each language: English, German, French, Spanish, Italian and Dutch. */
import type { EntryType } from "@/lib/ledger";
import { lazyPhraseIndex } from "../../../layout/text/phrase-index";
import type { Token } from "../../../layout/types";

const HEADINGS = {
  date: `(invoice|inv|document|doc|transaction|trans|tran|posting|item|) date, tax point,
    (beleg|rechnungs|buchungs|re|) datum,
    date (de|) (facture|pièce),
    fecha (factura|documento|emisión|),
    data (documento|doc|fattura|registrazione|),
    (factuur|boek) datum`,
  dueDate: `due (date|on|by), date due, payment due, days (overdue|), age,
    fällig (am|), fälligkeit, tage,
    (date d|) échéance, jours,
    (fecha|) (vencimiento|vto), días,
    (data|) scadenza, giorni,
    vervaldatum, vervaldag, dagen`,
  type: `(transaction|trans|tran|document|doc|) type, tp, code, (beleg|) art, typ, nature, tipo, causale, soort`,
  text: `details, description, particulars, narrative, activity, transaction, memo,
    (buchungs|) text, bezeichnung, vorgang, libellé, désignation, concepto, descripción, descrizione, omschrijving`,
  number: `(invoice|inv|document|doc|transaction|trans|tran|item) (no|number|num|ref|reference), invoice, document, our (ref|reference) (no|),
    (beleg|rechnung|rechnungs|re) (nr|nummer|), unser zeichen,
    (no|numéro|) (de|) (facture|pièce), (notre|n) (réf|référence),
    (no|número|núm|) (de|) (factura|documento), nuestra (ref|referencia),
    (n|nr|numero|num|) (fattura|documento|doc), (ns|nostro) (rif|riferimento),
    (factuur|boekstuk|document) (nr|nummer|), ons kenmerk, onze (ref|referentie)`,
  reference: `(ref|reference) (no|), no, number, num, nr, nummer, referenz, numéro, referencia, rif, riferimento, referentie, kenmerk`,
  buyerReference: `(your|customer|cust|client) (ref|reference|order|po|order ref) (no|number|), (purchase|) order (no|number|ref|), po (no|number|ref|),
    (job|site|contract|project|ticket|delivery|delivery note|account) (no|ref|),
    (ihre|) (bestellung|bestell nr|bestellnummer), ihr zeichen, ihre referenz, auftrag, baustelle, lieferschein,
    (votre|v) (réf|référence|commande), (no|) commande, chantier,
    (su|s) (ref|referencia|pedido), (no|) pedido, obra, albarán,
    (vs|vostro) (rif|riferimento|ordine), ordine, cantiere, ddt,
    uw (ref|referentie|kenmerk|order), ordernummer, werk`,
  amount: `(original|orig|invoice|inv|gross|total|document|transaction|) (amount|amt|value), original, gross, (invoice|) total,
    (rechnungs|brutto|ursprungs|) betrag, brutto, montant (ttc|initial|), ttc, importe (total|original|), importo (originale|), totale, (factuur|) bedrag`,
  debit: `debit, debits, dr, charges, invoices, invoiced, soll, belastung, debe, cargo, cargos, dare, debet`,
  credit: `credit, credits, cr, haben, gutschrift, haber, abono, abonos, avere`,
  paid: `(amount|) paid, payment, payments, received, receipts, allocated,
    bezahlt, zahlung, zahlungen, réglé, règlement, règlements, pagado, cobrado, pagos, pagato, incassato, betaald`,
  outstanding: `(amount|amt|balance|) (outstanding|due), (outstanding|open|remaining) (amount|balance|), unpaid, o s,
    offen, offener betrag, (rest|) restbetrag, reste (dû|à payer), restant dû, (importe|) pendiente, residuo, (da pagare), openstaand (bedrag|)`,
  balance: `(running|cumulative|) balance, running total, saldo (progressivo|acumulado|), solde (progressif|cumulé|)`,
};

/** Words and codes that say what an entry is. A code also counts as the prefix of a number. */
const TYPES: Record<EntryType, string> = {
  invoice: `(sales|tax|) (invoice|invoices), inv, si, sin, sinv, in, debit note,
    rechnung, rechnungen, re, rg, facture, factures, fac, fact, fa, factura, facturas, fra, fattura, fatture, fatt, ft, factuur, facturen`,
  credit_note: `(sales|) (credit|cr) (note|notes|memo), credit, crn, crd, cn, sc, scn, cm, cred,
    gutschrift, gutschriften, rechnungskorrektur, gs, gu, avoir, avoirs, av, avo, note de crédit,
    abono, abonos, (factura|) rectificativa, nota de crédito, nota (di|) credito, nc, creditnota, creditfactuur`,
  payment: `payment, payments, paid, (sales|) receipt, receipts, received, remittance, thank you, cash, cheque, check, (bank|) transfer, direct debit,
    (credit|debit|) card, bacs, chaps, fps, eft, ach, wire, sepa, dd, chq, csh, pay, pmt, pymt, pyt, rec, rcp, rct, rcpt, sr, sa, on account,
    zahlung, zahlungen, zahlungseingang, überweisung, lastschrift, scheck, za, ze, zlg,
    règlement, règlements, paiement, virement, prélèvement, encaissement, vir, rgt, reg, regl,
    pago, pagos, cobro, transferencia, recibo, pagamento, pagamenti, bonifico, incasso, riba, pag,
    betaling, betalingen, ontvangst, overboeking, bet`,
  adjustment: `(settlement|) discount, interest, refund, adjustment, adj, journal, jnl, write off, contra,
    (returned|bounced|unpaid|reversed) (cheque|payment|direct debit), (cheque|payment|direct debit) (returned|reversed|reversal),
    skonto, zinsen, verzugszinsen, mahngebühr, erstattung, rücklastschrift, impayé, escompte, intérêts, remboursement,
    descuento, intereses, ajuste, sconto, insoluto, abbuono, interessi, korting, rente`,
};

/** What an amount is that belongs to no entry. */
const SUMS = {
  opening: `(balance|bal|) (brought forward|brought fwd|b f|b fwd|bfwd), (balance|bal) (forward|fwd), (opening|previous|prior|starting|beginning) balance,
    balance from (last|previous) statement, last statement,
    (saldo|) vortrag, anfangssaldo, alter saldo, (solde|) (reporté|antérieur|à nouveau), solde (initial|précédent), ancien solde, report (à nouveau|),
    saldo (anterior|inicial), suma anterior, saldo (precedente|iniziale), riporto, beginsaldo, vorig saldo, openingssaldo`,
  balance: `(closing|account|current|new|statement|ending|outstanding|total) balance, (total|) (balance|amount|total) (now|) (due|outstanding|owing|owed|payable|to pay),
    please pay, payment due, to pay,
    endsaldo, schlusssaldo, gesamtsaldo, neuer saldo, offener (betrag|saldo), (gesamt|summe) (offen|offene posten), zu zahlen, gesamtbetrag,
    (solde|total|montant|reste|net) (dû|à payer|à régler), nouveau solde, solde final,
    (saldo|total|importe) (pendiente|a pagar|adeudado), saldo (actual|total), saldo finale, (totale|saldo) (dovuto|da pagare),
    eindsaldo, (totaal|) (openstaand|te betalen), nieuw saldo`,
  total: `balance, (grand|sub|) (total|totals), (balance|) (carried forward|c f|c fwd),
    saldo, (zwischen|) summe, gesamt, übertrag, solde, à reporter, suma (y sigue|), totale, totali, totaal, subtotaal, transport`,
  part: `overdue, past due, not (yet|) due, current, days, months, older, credit limit, available, disputed, in query, enclosed, (this|for the) (month|period),
    überfällig, davon, tage, kreditlimit, échu, dont, jours, vencido, días, scaduto, a scadere, giorni, vervallen, dagen`,
};

const DATES = {
  statement: `statement date, date of statement, auszugsdatum, date du relevé, fecha del extracto, data estratto (conto|), datum overzicht`,
  plain: `date, dated, issued, datum, vom, le, fecha, data`,
  asAt: `as (at|of|on), (period|month) (end|ending|ended), up to, to (date|), stand, stichtag, per, zum, bis, au, arrêté, al, hasta, tot`,
  from: `from (date|), since, von, ab, du, desde, dal, vanaf`,
  other: `due (date|by|on|), (pay|payable) by, last payment, (received|payments) (after|up to), printed, fällig, zahlbar, échéance, vencimiento, scadenza, vervaldatum`,
};

const SLIP = {
  slip: `remittance (advice|slip|), payment (slip|advice|stub), (please|) (detach|tear off), (tear|cut) (here|along), return this (portion|slip|part),
    zahlungsavis, zahlschein, abtrennen, (coupon|talon|papillon) (de|à) (règlement|paiement|joindre|retourner), à détacher,
    aviso de pago, avviso di pagamento, tagliando, betaalstrook, betalingsspecificatie`,
};

export interface Phrase<Meaning> {
  meaning: Meaning;
  tokens: Token[];
}

/** Returns a function that lists the phrases among some tokens, each as long as it can be. */
function phraseFinder<Meaning extends string>(
  lists: Record<Meaning, string>,
): (tokens: Token[]) => Phrase<Meaning>[] {
  const index = lazyPhraseIndex(lists);
  return (tokens) => {
    const phrases: Phrase<Meaning>[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const match = index().match(tokens, at, tokens[at]!.word.confidence < 1);
      if (!match) continue;
      phrases.push({ meaning: match.meanings[0]!, tokens: tokens.slice(at, at + match.length) });
      at += match.length - 1;
    }
    return phrases;
  };
}

export type HeadingRole = keyof typeof HEADINGS;
export type SumRole = keyof typeof SUMS;
export type DateRole = keyof typeof DATES;

export const headingPhrases = phraseFinder(HEADINGS);
export const typePhrases = phraseFinder(TYPES);
export const sumPhrases = phraseFinder(SUMS);
export const datePhrases = phraseFinder(DATES);
export const slipPhrases = phraseFinder(SLIP);
