/** What each feature of a proposal is worth to `chooser.ts`. Tuned with `npm run score -- sweep`. */

export const NUMBER_WEIGHTING = {
  weights: {
    taughtLabel: 20,
    /** "Ticket no", "Delivery note no". */
    noteLabel: 10,
    /** "Delivery note 48213". */
    afterTitle: 9,
    /** A word of the title with a word for "number": "Challan no" under "Delivery challan". */
    titleWordLabel: 9,
    /** "Shipment no", which may number the lorry's whole load. */
    shipmentLabel: 8,
    /** "No.", "Document". */
    bareLabel: 7,
    /** Beside or under the title. */
    byTitle: 6,
    /** Some accounts programs number a packing slip only by its invoice. */
    invoiceLabel: 6,
    /** "Our ref", or a kind of number that no language lists: "Silo no". */
    vagueLabel: 3,
    /** No label, and larger than the page's other print. */
    largeType: 3,
    /** Without a good label, it holds letters that stand for a delivery note: "DN-48213". */
    notePrefix: 3,
    /** Without a good label, it has the label, shape and place of a number that a person posted. */
    usualPlace: 3,
    /** Without a good label, on a page whose "Note no" has no value. */
    emptyLabelElsewhere: -2,
    /** An unknown word stands before its label, and may make it another document's. */
    qualifiedLabel: -4.25,
    /** The same before a title, where it more often names the goods: "Asphalt delivery note no". */
    qualifiedTitle: -3.13,
    /** "Delivery no 2" counts an order's loads. */
    countsLoads: -4.25,
    /** A bare label under a table's headings, as a tool's "Serial no" is. */
    underTable: -2,
    /** "SO-5555". */
    salesOrderPrefix: -2,
    /** "Previous delivery note no". */
    earlierDocument: -20,
    /** Part of a line, as the pipe size "DN 250" is. */
    amongGoods: -20,
    /** Without a good label, it is the buyer's order. */
    isBuyersOrder: -20,
  },
  minScore: 1,
  sureScore: 6,
  clearLead: 1.5,
};

export const DATE_WEIGHTING = {
  weights: {
    /** "Off-hire date", "Hire starts". A machine may be collected days after its hire has ended. */
    hireLabel: 25,
    taughtLabel: 20,
    deliveryLabel: 10,
    despatchLabel: 8,
    /** "Document date". */
    noteLabel: 6,
    /** It follows the title or the note's number: "No. 48213 of 3/11/26". */
    afterNumber: 6,
    /** "Date". */
    bareLabel: 5,
    /** No label, in the header. */
    unlabelled: 3,
    /** No label, at the foot beside the note's number, as a till prints it. */
    byNumber: 3,
    /** It stands by words that no language lists: "Enquiry date". */
    unknownLabel: 2,
    /** "Date" just after an order's number may well be the order's date. */
    afterOrder: -1,
    /** An unknown word stands before a label of delivery or despatch, and may make it a plan. */
    qualifiedLabel: -4.5,
    /** "Original delivery date". */
    earlierDocument: -20,
  },
  minScore: 2,
  sureScore: 3,
  clearLead: 1,
};

export const ORDER_WEIGHTING = {
  weights: {
    /** It is an order with the note's supplier. */
    onFile: 10,
    /** It is not, but is printed as a further order beside one that is. */
    furtherOrder: 7.5,
    /** "Your order". */
    buyerLabel: 3,
    /** "Order", which may be either side's. */
    orderLabel: 2,
    /** "Reference". */
    referenceLabel: 1,
    /** It is not on file, and starts with "PO". */
    orderPrefix: 1.5,
  },
  minScore: 1,
  sureScore: 10,
  // Wider than any label's weight, so that two orders on one note always go to a person.
  clearLead: 4,
};

export const SUPPLIER_WEIGHTING = {
  weights: {
    vatNumber: 8,
    name: 5,
    /** A scanned name with a letter or two wrong. */
    misreadName: 4,
    /** One of its orders is on the note. Below `sureScore`, since an order never identifies a supplier alone. */
    order: 3,
    /** The name is within a sentence or a description. */
    nameInText: 2,
    /** A logo or a web address that shows the start of the name. */
    partOfName: 2,
    /** The name is in large type, or labelled as the supplier's. */
    prominent: 1.5,
  },
  minScore: 1,
  sureScore: 4,
  clearLead: 2,
};

export const QUANTITY_COLUMN_WEIGHTING = {
  weights: {
    // What its heading calls it.
    thisDelivery: 14,
    delivered: 12,
    quantity: 10,
    received: 8,
    weight: 6,
    packs: 4,
    ordered: 2,
    /** Its heading is unknown, and on every line it is what was ordered less what is to follow. */
    balances: 11,
    /** It is the count of packs times their size, on every line. */
    multiplies: 9,
    /** Beside "Quantity", a heading that names a unit is another measure of the same goods. */
    namesUnit: -0.5,
    /** It is the earlier deliveries plus another column, on every line. */
    runningTotal: -9,
    /** It was filled in by hand, beside a printed column of what was sent. */
    handwritten: -20,
  },
  minScore: 1,
  sureScore: 3,
  clearLead: 0.75,
};

export const DECIMAL_MARK_WEIGHTING = {
  weights: {
    /** A figure among the lines proves it by its shape, as 12,50 does. */
    amongLines: 10,
    /** So does every such figure on the page. */
    onPage: 1.25,
    language: 1.1,
    country: 1,
  },
  minScore: 1,
  sureScore: 2,
  // Only a proof among the lines outweighs a sign of the other mark.
  clearLead: 5,
};

export const INVOICE_NUMBER_WEIGHTING = {
  weights: {
    /** "Invoice no" on an invoice, and "Credit note no" on a credit note. */
    ownLabel: 10,
    /** "Invoice 48213". */
    afterTitle: 9,
    /** "No.", "Document". */
    bareLabel: 7,
    /** Beside or under the title. */
    byTitle: 6,
    /** "Invoice no" on a credit note, which is its own number only where it has no other. */
    otherTypeLabel: 4,
    /** "Our ref", "Reference", or a kind of number that no language lists. */
    vagueLabel: 3,
    /** No label, and larger than the page's other print. */
    largeType: 3,
    /** Without a good label, it holds letters that stand for its type: "INV-48213", "CN-31". */
    typePrefix: 3,
    /** Among the lines or after them, or on a later page. */
    outsideHead: -2.5,
    /** In a sentence: "Please quote invoice 48213". */
    inSentence: -3,
    /** "Previous invoice no". */
    earlierDocument: -20,
  },
  minScore: 1,
  sureScore: 6,
  clearLead: 1,
};

export const INVOICE_DATE_WEIGHTING = {
  weights: {
    /** "Invoice date" on an invoice, and "Credit note date" on a credit note. */
    ownLabel: 10,
    /** "Document date", "Issued". */
    documentLabel: 9,
    /** It follows the title or the number: "Invoice 48213 of 3/11/26". */
    afterNumber: 8,
    /** "Date". */
    bareLabel: 7,
    taxPointLabel: 6,
    /** "Invoice date" on a credit note, which may be that of the invoice that it credits. */
    otherTypeLabel: 5,
    /** No label, in the head. */
    unlabelled: 4,
    /** It stands by words that no language lists. */
    unknownLabel: 2,
    /** "Date" just after an order's or a ticket's number may well be theirs. */
    afterReference: -3,
    /** Among the lines or after them, or on a later page. */
    outsideHead: -4,
  },
  minScore: 2,
  sureScore: 4,
  clearLead: 1,
};

/** A proposal is a net, a VAT and a gross together. */
export const INVOICE_TOTALS_WEIGHTING = {
  weights: {
    /** All three are printed, and net and VAT make the gross. */
    addsUp: 6,
    /** No VAT is charged, and the net is printed again as the gross. */
    netIsGross: 4,
    /** The VAT is the net at a rate that is printed. */
    rateFits: 1.5,
    /** The lines, with any charges among the totals, make the net or the gross. */
    linesAgree: 2,
    netCaption: 3,
    taxCaption: 3,
    grossCaption: 4,
    /** "Total". */
    totalCaption: 3.5,
    /** "Amount due", which may be less a deposit or include an older debt. */
    dueCaption: 3,
    /** One figure is worked out from several printed ones, as the VAT of two rates is. */
    summed: -1,
    /** One figure is the second reader's. */
    secondReading: -2.5,
    /** It has no VAT, though an amount of VAT is printed and there is no reverse charge. */
    ignoresTax: -8,
    /** It charges VAT that the gross does not hold, under the reverse charge. */
    notionalTax: -8,
    /** A later total is larger, so this is one section's or one rate's. */
    largerTotal: -5,
    /** Its gross is one of several under one heading, as those of a VAT summary are. */
    oneOfColumn: -3,
  },
  minScore: 3,
  sureScore: 3,
  clearLead: 0.5,
};

export const CURRENCY_WEIGHTING = {
  weights: {
    /** Beside the gross, or in its caption. */
    byGross: 6,
    /** "Currency: EUR". */
    labelled: 5,
    /** Beside more amounts and headings than any other. */
    commonest: 3,
  },
  minScore: 1,
  sureScore: 1,
  clearLead: 2,
};
