import { lazyPhraseIndex } from "../../../layout/text/phrase-index";

const PREMISES = "(yard|works|depot|warehouse|premises|factory|store|stores|vehicle|lorry|van|wagon|truck)";

/**
 * The words that tell a report on one delivery from what a supplier prints on every note. They leave a word's
 * sense as it is.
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
  reckoning: `(quantities|quantity|figures|counts) (are|is|shown|shown are|listed are) (per|for each|for one|in (packs|boxes|pallets|bundles|dozens|hundreds|thousands)),
    (quantities|quantity|figures) (are|is|shown are|shown is) (as ordered|those ordered|ordered|cumulative|to date|total for|the total|totals),
    quantities (per|x|ordered only), quantity ordered only, (qty|quantity|quantities) in (100s|1000s|hundreds|thousands|dozens)`,
  /** Says of a line, even inside its description, that it has not come yet or is going back. */
  postponed: "on order, (order|ordered) only, due, eta, tba, tbc, b/o, t/f, oos, rtn, (ex|off|from) site",
  /** Says the same over some lines or beside one. */
  elsewhere: `reserved, quoted, optional, alternative, alternatives, recommended, to (collect|pick), for collection, please (order|collect), own (goods|materials), at (our|the|) (depot|yard),
    (second|last|next|later|other|another|separate) (load|delivery|drop|vehicle|lorry|wagon|van), (sent|delivered|supplied) to date, direct from, invoice only,
    made up of, comprising, comprises, (consisting|consists) of, (kit|pack|set) (contents|contains)`,
  /** Says the same where it is all that a heading or a cell says. */
  otherGoods: `or, options, contents, includes, including, ordered, required, (total|original) order, order total, call off, collected, picked up, empties, next day,
    monday, tuesday, wednesday, thursday, friday, saturday, cr, o/s, n/s, u/s`,
  /** Treats some goods otherwise than the rest. */
  singling: "separately, reorder, reordered, availability, next day, except, excluding",
  /** Heads a count that somebody made of the goods. */
  tally: "checked, counted, tally, signed for",
  /** Leads to the number of a note that has these goods already. */
  repeating: `(copy|duplicate|reprint|reissue) of, same (goods|load|delivery|) as, original (delivery|) (note|ticket|docket), (delivered|sent|supplied) on (delivery|) (note|ticket|docket)`,
  /** A status before the goods have left. */
  unfinished:
    "open, new, created, ordered, requested, due, planned, scheduled, booked, allocated, picking, picked",
  /** The title of a plan, or of a paper that repeats other notes. */
  otherTitle: "(revised|corrected|weekly|monthly) (delivery|despatch|dispatch), delivery (note|) summary",
  /** Says that the goods have not left, or went elsewhere, or that the firm does not owe for them. */
  undoing: `please (ignore|disregard), (ignore|disregard) this, to (arrange|book) delivery, collect from our, to be (despatched|dispatched|shipped), goods held,
    delivered to (our|) (depot|warehouse), delivered to our yard, goods (off site|to supplier), collected by (our|) driver, driver no access, rma,
    please (charge|invoice|bill), for your payment, payment by (card|cash), (terms|account) cash, discount 100`,
  /** Points at this note or at a day. */
  pointing: `this, these, those, that, here, herewith, above, below, enclosed, attached, listed, marked, following, shown, today, tonight, now, still, again, next, last, when,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday`,
  /** A verb in the past that does not end in -ed. */
  past: "has, have, took, taken, went, gone, came, left, kept, gave, given, got, said, told, brought, sold, made, put, set, ran, fell, found",
  /** Words of a contract, which no driver's or storeman's report has. */
  legal:
    "deemed, applies, apply to, non (returnable|refundable), (exclusive|inclusive) of, (exclude|excludes|excluding) vat, prior (agreement|approval|consent|authorisation)",
  /** Opens what the receiver signs for. */
  declaration: "confirm, confirms, acknowledge, acknowledges, certifies, signing, signifies, indicates",
  /** What goes back after any delivery. */
  returnable: "copy, slip, portion, counterfoil, empty, empties, packaging, recycle, recycling",
};

export type Cue = keyof typeof CUES;

export const cueIndex = lazyPhraseIndex(CUES);
