import { lazyPhraseIndex } from "../../../layout/text/phrase-index";

const PREMISES = "(yard|works|depot|warehouse|premises|factory|store|stores|vehicle|lorry|van|wagon|truck)";

/**
 * The words that tell a report on one delivery from what a supplier prints on every note. They leave a word's
 * sense as it is. Only `general` lets text post, so a language gets those once it has all the others.
 */
const CUES = {
  /** A count in words. */
  number: `one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, thirty, forty, fifty, dozen, half, both, several, some, few,
    zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, deux, trois, quatre, cinq, huit, dix, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez,
    tre, quattro, cinque, sei, sette, otto, nove, dieci, twee, drie, vijf, zes, zeven, negen, tien`,
  /** Makes the figure after it a limit, and no count. */
  limit: `from, least, than, up to, minimum, maximum, max, min, over, under, above, below, after, beyond, first, then, thereafter, exceeding, excess, every,
    mindestens, ab, moins, minimo, almeno, minimaal`,
  /** Says where the goods went, or stayed. */
  whereabouts: `(left|tipped|dropped|unloaded|offloaded|handed|given|moved|taken|went|gone|put) (at|with|to|in|into|outside|next door|off at|away),
    (is|are|still|remain|remains|stay|stays|stayed|stored|kept) (at|in|on) (our|the) ${PREMISES}, (is|are|still) with (our|the|us)`,
  /** Says that nothing came, or that nobody took it. */
  absence: "nothing, nobody, noone, locked, nichts, niemand, rien, nada, nadie, niente, nessuno, niets",
  /** Says that the figures are not what came. */
  reckoning: `(quantities|quantity|figures|counts) (are|is|shown|shown are|listed are) (per|for each|for one|in (packs|boxes|pallets|bundles|dozens|hundreds|thousands))`,
  /** Points at this note or at a day. */
  pointing: `this, these, those, that, here, herewith, above, below, enclosed, attached, listed, marked, following, shown, today, tonight, now, still, again, next, last, when,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday`,
  /** Stands for the goods, their carriage, this paper or who pays. */
  subject: `it, they, them, all, everything, nothing, none, each, only, stock, lot, load, loads, figure, figures, line, lines, order, orders, unit, units, weights,
    deliver, delivery, deliveries, despatch, dispatch, collect, collection, consignment, shipment, vehicle, lorry, van, wagon, truck, driver, address,
    note, ticket, docket, document, paperwork, copy, site, gate, gates, road, roads, invoice, bill, pay, pays, account, prices, costs, behalf, buyer, client, contractor, subcontractor, supplier`,
  /** A verb in the past that does not end in -ed. */
  past: "has, have, took, taken, went, gone, came, left, kept, gave, given, got, said, told, brought, sold, made, put, set, ran, fell, found",
  /** Words of a contract, which no driver's or storeman's report has. */
  legal:
    "deemed, applies, apply to, non (returnable|refundable), (exclusive|inclusive) of, (exclude|excludes|excluding) vat, prior (agreement|approval|consent|authorisation)",
  /** Opens what the receiver signs for. */
  declaration: "confirm, confirms, acknowledge, acknowledges, certifies, signing, signifies, indicates",
  /** What goes back after any delivery. */
  returnable: "copy, slip, portion, counterfoil, empty, empties, packaging, recycle, recycling",
  /** Marks a sentence in the present about the supplier, its customers or its hours. */
  general: `we, our, us, you, your, are, always, never, do not, opens, closes, reopen, reopens, shutdown, christmas, easter, new year, holiday, holidays, greetings`,
};

export type Cue = keyof typeof CUES;

export const cueIndex = lazyPhraseIndex(CUES);
