import type { Language } from "./language";

export const german: Language = {
  decimalMark: ",",
  numbered: "* (nr|nummer|no), (nr|nummer) (des|der) *",
  titles: {
    deliveryTitle:
      "lieferschein, liefernachweis, lieferbeleg, lieferavis, (wiege|wäge) (schein|karte|beleg), packzettel, packliste, versand (anzeige|schein), warenbegleitschein, frachtbrief",
    invoiceTitle:
      "(schluss|teil|abschlags|anzahlungs|sammel|monats|miet|handels|waren|kosten|proforma|) rechnung, rechnungskopie",
    creditTitle: "gutschrift, rechnungskorrektur, (storno|korrektur) rechnung",
    returnsTitle:
      "(retouren|rückliefer|rücknahme|rücksende|rückgabe) (schein|beleg), retoure, rücklieferung, abholschein",
    onHireTitle: "miet (schein|lieferschein)",
    offHireTitle: "miet (rückgabe|rückgabeschein|rücklieferschein), freimeldung",
    statementTitle: "kontoauszug, kontenauszug, offene posten (liste|), saldenbestätigung",
    otherTitle:
      "angebot, auftragsbestätigung, bestellbestätigung, mahnung, zahlungserinnerung, kostenvoranschlag, bestellung, (abnahme|) prüfzeugnis, werkszeugnis, leistungserklärung, sicherheitsdatenblatt, preisliste, zahlungsavis, (kommissionier|pick) (liste|schein), mietvertrag",
  },
  references: {
    noteNumber: "#ls, #liefer, #lieferung, #lieferungs, #schein, #wiege",
    anyNumber: "nr, nummer, beleg, dokument",
    ownReference: "unser zeichen, unsere (referenz|zeichen)",
    buyerOrder:
      "(ihre|) bestellung, #(ihre|kunden|) (bestell|best), ihr auftrag, #ihre auftrags, ihre referenz, kunden (referenz|bestellung), bestellreferenz",
    anyOrder: "auftrag, #auftrags",
    anyReference: "referenz, ihr zeichen, ihre zeichen",
    otherReference: `unser auftrag, #unsere auftrags, #ab, #kunden, #kd, #kunde, #debitor, #lieferanten, telefon, telefax, ust id, ust idnr, #steuer, uid, hrb, hra, handelsregister,
      (kfz|) kennzeichen, fahrzeug, lkw, tour, projekt, kommission, #baustellen, #artikel, #art, #zolltarif, #sendungs, #chargen, #werk, konto, blz, kostenstelle, #waagen, #plomben, vorgang, #vorgangs, #sorten`,
  },
  labels: {
    deliveryDate: `(liefer|anliefer|leistungs|zustell) (datum|tag), geliefert am, lieferung (am|vom), liefertermin,
      (anlieferungs|auslieferungs) datum, (angeliefert|zugestellt|ausgeliefert) am, tag der lieferung`,
    despatchDate: "(versand|lade|warenausgangs) (datum|tag), (versandt|versendet|verladen) am",
    noteDate: "(beleg|lieferschein|ausstellungs|rechnungs|dokument) datum",
    anyDate: "datum (uhrzeit|), am, den",
    otherDate:
      "(bestell|auftrags|druck|fälligkeits|herstell|produktions|angebots) datum, (bestellt|gedruckt|fällig|erhalten) am, (bestellung|auftrag) vom, gültig bis, wunschtermin, mhd",
    supplier: "lieferant, absender, lieferwerk, verkäufer",
    buyer:
      "kunde, (waren|rechnungs|) empfänger, (liefer|rechnungs|versand) (adresse|anschrift), baustelle, besteller, auftraggeber, lieferung an, abladestelle",
    haulier: "spedition, spediteur, frachtführer, transporteur, fuhrunternehmer, versandart, hersteller",
    signature:
      "unterschrift, ware (ordnungsgemäß|vollständig|einwandfrei|) erhalten, empfangsbestätigung, empfang bestätigt, name in (druckbuchstaben|druckschrift), datum unterschrift, ort datum",
    stamp: "eingegangen, wareneingang, eingang, erhalten",
    amountDue: "rechnungsbetrag, zahlbetrag, zahlbar bis, zu zahlen",
    product: "material, produkt, sorte, betonsorte, artikel, ware, (material|artikel|) bezeichnung",
    productCode: "(artikel|art|sorten|material) (nr|nummer)",
    thisLoad: "liefermenge, gelieferte menge, abgabemenge, diese lieferung, lademenge, geliefert",
    anyQuantity: "menge, volumen",
    net: "netto (gewicht|)",
    gross: "brutto (gewicht|), (erst|zweit|1|2) (wägung|wiegung)",
    tare: "tara (gewicht|), leergewicht",
    meterStart: "(zählerstand|zähler) (alt|anfang|vorher)",
    meterEnd: "(zählerstand|zähler) (neu|ende|nachher)",
    sentBack: "rückbeton, rückmenge, restbeton",
    otherFigure:
      "bestellmenge, bestellt, restmenge, gesamtmenge, bisher geliefert, uhrzeit, fahrer, wasserzugabe",
  },
  columns: {
    position: "pos (nr|), position, lfd nr",
    code: "(artikel|art|material|mat|produkt|sach|teile|bestell) (nr|nummer|code), referenz",
    item: "artikel, art, produkt, ware",
    description:
      "(artikel|waren|material|produkt|) (bezeichnung|beschreibung), benennung, gegenstand, titel, text, leistung, sorte",
    size: "abmessung, abmessungen, maße, größe, farbe, güte, länge, breite, stärke, durchmesser",
    unit: "einheit, einh, me, mengeneinheit, eh",
    thisDelivery: "diese lieferung, jetzt geliefert",
    delivered: "(menge|) (geliefert|gel), (liefer|gelieferte|gel|versand) menge, erledigt",
    quantity: "menge, anzahl, anz, stück, stückzahl, stk",
    received: "erhalten",
    ordered: "(menge|) bestellt, (bestell|bestellte|auftrags|best|soll) menge, bedarf",
    toFollow: "(menge|) offen, rest (menge|), rückstand, offene menge, nachlieferung, ausstehend",
    previous: "(bereits|bisher|schon) (geliefert|gel), bisher",
    sentBack: "retour, zurück",
    packs: "paletten, gebinde, pakete, kolli, packstücke, bunde",
    perPack: "vpe, ve, inhalt, (stück|menge) (je|pro) (palette|paket)",
    weight: "(netto|gesamt|) gewicht, netto",
    tare: "tara",
    price: "(einzel|gesamt|e|g|) preis, betrag, summe, gesamt, rabatt, mwst, ust",
    other: "charge, chargen nr, lager (ort|platz|), bemerkung, bemerkungen, brutto, seriennummer, los",
  },
  markers: {
    total: "(zwischen|gesamt|end|) summe, gesamt (gewicht|menge|), übertrag, (netto|brutto) gewicht",
    totalCount: "gesamtmenge, anzahl positionen",
    notDelivered:
      "(offene|ausstehende|verbleibende|restliche) (positionen|mengen|artikel), nachlieferung, rückstand, rückstände, noch (nicht geliefert|zu liefern), wird nachgeliefert",
    detail:
      "charge, chargen nr, zolltarif (nr|nummer|), ursprungsland, ursprung, serien (nr|nummer), warennummer, ihre (artikel|art) nr",
    heading:
      "hinweis, hinweise, bemerkung, bemerkungen, bauteil, abschnitt, auftrag, vielen dank, bitte, die ware, versandart, lieferbedingungen",
    continues: "fortsetzung (auf|folgt|nächste), weiter auf seite",
    earlier:
      "vorheriger, vorherige, vorheriges, letzter, letzte, ursprünglicher, ursprüngliche, ursprüngliches, ersetzt, siehe, nächste, nächster",
    own: "unser, unsere",
    copy: "kopie, durchschlag, duplikat, (kunden|fahrer) exemplar",
    continued: "fortsetzung von",
    page: "seite, blatt",
    terms: "(allgemeine|) (geschäfts|verkaufs|verkaufs und liefer|liefer und zahlungs) bedingungen, agb",
    complaint: "bruch, gebrochen, gerissen, verbogen, nur, zurück, falsch, nass",
    fault: "beschädigt, defekt, kaputt, fehlt, fehlen, fehlmenge, verweigert, nicht (geliefert|erhalten)",
  },
  months: [
    "januar, jänner",
    "februar",
    "märz, mrz, mär",
    "april",
    "mai",
    "juni",
    "juli",
    "august",
    "september",
    "oktober, okt",
    "november",
    "dezember, dez",
  ],
  of: "von",
  legalForms: "gmbh, mbh, ag, kg, ohg, gbr, ek, ug, se",
};
