import type { Language } from "./language";

const QTY = "(quantità|qtà|qt)";

export const italian: Language = {
  decimalMark: ",",
  numbered: "* (n|no|nr|numero|num), (n|no|nr|numero|num) (di|del|d|) *",
  titles: {
    deliveryTitle:
      "documento di (trasporto|consegna) (ddt|), ddt (di vendita|vendita|), (bolla|buono|nota) di (consegna|accompagnamento|pesata), bolla, scontrino di pesata",
    invoiceTitle:
      "fattura (accompagnatoria|immediata|differita|proforma|di vendita|di cortesia|elettronica|), autofattura",
    creditTitle: "nota di (credito|accredito)",
    returnsTitle: "(ddt|bolla|documento|nota) di (reso|ritiro), reso merce",
    statementTitle: "estratto conto",
    otherTitle:
      "preventivo, offerta, conferma (d|di|) ordine, ordine di acquisto, lista di prelievo, scheda (tecnica|di sicurezza), dichiarazione di (conformità|prestazione), sollecito, (bolla|contratto) di noleggio",
  },
  references: {
    noteNumber: "#consegna, #spedizione",
    anyNumber: "numero, documento",
    ownReference: "(ns|nostro) (rif|riferimento)",
    buyerOrder:
      "(rif|riferimento|) (vs|vostro) (ordine|ord|rif|riferimento), (rif|riferimento|) ordine (cliente|di acquisto), (rif|riferimento) cliente, oda",
    anyOrder: "(rif|riferimento|) ordine (web|)",
    anyReference: "riferimento, rif",
    otherReference:
      "(ns|nostro) (ordine|ord), (codice|cod) (cliente|fiscale), telefono, p iva, partita iva, rea, targa, automezzo, commessa, #colli, #lotto, cig, cup, rimorchio, cellulare, codice (sdi|destinatario)",
  },
  labels: {
    deliveryDate: "data (di|) consegna, consegnato il, (consegnata|consegnati|consegnate) il, consegna del",
    despatchDate: "data (di|) (spedizione|partenza|ritiro), spedito il",
    noteDate:
      "data (del|di|) (documento|doc|ddt|bolla|emissione|fattura), (data|data e ora|) inizio (del|) trasporto",
    anyDate: "data (e ora|)",
    otherDate:
      "data (dell|) ordine, data (di|) (stampa|produzione|scadenza), scadenza, stampato il, consegna prevista",
    supplier: "mittente, fornitore, cedente",
    buyer:
      "destinatario, cessionario, (luogo di|) destinazione (merce|), spettabile, spett le, cantiere, intestatario, indirizzo di (consegna|spedizione)",
    haulier: "vettore, trasportatore, trasporto a cura (del|), corriere",
    signature: "firma (del|) (destinatario|conducente|vettore|cessionario), per ricevuta",
    stamp: "ricevuto, pervenuto",
    amountDue: "(totale|netto) (da|a) pagare, totale fattura",
    product: "prodotto, materiale, descrizione, merce",
    productCode: "codice (prodotto|articolo)",
    thisLoad: `${QTY} (consegnata|caricata|erogata)`,
    anyQuantity: QTY,
    net: "peso netto",
    gross: "(peso|) lordo",
    tare: "tara",
    meterStart: "(lettura|contatore) iniziale",
    meterEnd: "(lettura|contatore) finale",
    sentBack: "quantità resa, calcestruzzo reso",
    otherFigure: `${QTY} ordinata, progressivo, residuo, ora, autista, causale (del trasporto|), porto, aspetto (esteriore|) dei beni`,
  },
  columns: {
    position: "riga",
    code: "(codice|cod) (articolo|art|prodotto|)",
    item: "articolo, prodotto",
    description: "descrizione (dei beni|della merce|merce|materiale|articolo|prodotto|), denominazione",
    size: "dimensioni, misure, colore, lunghezza, spessore",
    unit: "um, udm, unità (di misura|)",
    thisDelivery: "questa consegna",
    delivered: `(${QTY}|) (consegnata|consegnato|cons|spedita|spedito|evasa|evaso)`,
    quantity: `${QTY}, pezzi`,
    received: `(${QTY}|) ricevuta`,
    ordered: `(${QTY}|) (ordinata|ordinato|richiesta)`,
    toFollow: `(${QTY}|) (residua|residuo|da consegnare|da evadere|saldo)`,
    previous: "già (consegnata|consegnato|evasa), progressivo",
    sentBack: "(quantità|qtà) resa",
    packs: "(n|) (colli|bancali|confezioni)",
    perPack: "(pz|pezzi) per (collo|confezione)",
    weight: "peso (netto|totale|)",
    tare: "tara",
    price: "prezzo (unitario|), importo, sconto, totale",
    other: "lotto, colata, note, lordo, peso lordo",
  },
  markers: {
    total: "totale, totali, subtotale, peso (netto|lordo|totale), riporto, a riportare",
    totalCount: "totale (quantità|pezzi)",
    notDelivered:
      "(merce|articoli|quantità) (da consegnare|in sospeso|non consegnata|residue), saldo da consegnare",
    detail: "lotto, colata, matricola, paese di origine",
    heading: "annotazioni, ordine, rif, grazie, causale, aspetto",
    continues: "segue, continua, a riportare",
    earlier: "precedente, ultimo, ultima, sostituisce, vedi, prossima",
    own: "nostro, nostra, ns",
    copy: "copia, originale",
    continued: "riporto, segue da",
    page: "pagina, pag, foglio",
    terms: "condizioni generali (di vendita|)",
    complaint: "rotto, rotti, rotta, rotte, reso",
    fault:
      "danneggiato, danneggiati, difettoso, manca, mancano, mancante, mancanti, rifiutato, non (consegnato|ricevuto)",
  },
  months: [
    "gennaio, gen",
    "febbraio",
    "marzo",
    "aprile",
    "maggio, mag",
    "giugno, giu",
    "luglio, lug",
    "agosto",
    "settembre, set",
    "ottobre, ott",
    "novembre",
    "dicembre",
  ],
  of: "di",
  legalForms: "srl, srls, spa, snc, sas, scarl",
};
