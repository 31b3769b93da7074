/** What hire notes say, in six languages. These words are looked for only on a note that speaks of hire. */
import type { Phrases } from "../../../layout/languages/language";

/** In a folded word. */
export const SPEAKS_OF_HIRE = /hire|rental|miet|location|alquiler|noleggio|huur/;

interface Side {
  /** Labels of the day on which hire starts, or ends. */
  date: Phrases;
  /** Labels of the note's number. */
  number: Phrases;
  /** What such a note says of every hire. */
  remarks: Phrases;
}

const NO = "(no|number|nr|ref|reference)";

export const ON_HIRE: Side = {
  date: `on hire (date|from|on), date on hire, (hire|rental) (start|starts|started|begins|commences|commenced|commencement) (date|on|from|),
    (hire|hired|rental) from, start of (hire|rental), start date, date hired, mietbeginn, miete ab, (date de|) début de (la|) location,
    (fecha de|) inicio (de|del|) alquiler, (data|) inizio noleggio, (ingangsdatum|start|aanvang) huur, huur vanaf`,
  number: `on hire ${NO}`,
  remarks: `on hire, (charged|chargeable|invoiced|billed) (weekly|daily|monthly|per week|per day|by the week|by the day|),
    (hire|hire charges|charges) (continue|continues|run|runs|apply), until (off hired|off hire|collected|returned|further notice),
    (delivered|supplied) (to site|on hire), open ended`,
};

export const OFF_HIRE: Side = {
  date: `off (hire|hired) (date|from|on), date (off hire|off hired), (hire|rental) (end|ends|ended|ceases|ceased|finishes|finished|terminated) (date|on|),
    end of (hire|rental), last (chargeable|hire) day, mietende, freimeldung (am|zum), (date de|) fin de (la|) location,
    (fecha de|) fin (de|del|) alquiler, (data|) fine noleggio, (einddatum|einde) huur, afmelddatum`,
  number: `(off hire|collection) ${NO}`,
  remarks: `off (hire|hired), (collected|uplifted|removed) (from site|), returned (to depot|to yard|)`,
};

/** Labels of a day that is only a plan. */
export const PLANNED_DATES: Phrases = `(expected|estimated|est|anticipated|planned|provisional) (off hire|return|end|hire end) (date|),
  due back, voraussichtliches mietende`;

export const CONTRACT_NUMBERS: Phrases = `(hire|rental|) (contract|agreement) (${NO}|), hire ${NO}, mietvertrag (nr|), contrat (no|),
  contrato (no|), contratto (n|), (huur|) contract (nr|nummer)`;

/** What either note may say, and the words that join remarks. */
export const EITHER_REMARKS: Phrases = `machine, machines, plant, equipment, item, items, goods, all, the, above, is, are, and, has been, have been,
  in good (order|condition|working order)`;

/** Headings of what is noted of a machine as it comes and goes. */
export const READINGS: Phrases = `(engine|clock|meter|machine|) (hours|hrs) (in|out|), (hour|hours|) (meter|clock) (reading|), fuel (level|in|out|),
  mileage, betriebsstunden, tank, heures, compteur, carburant, horas, combustible, ore, carburante, (draai|) uren, brandstof`;

export const FLEET_NUMBERS: Phrases = `(fleet|plant|asset|machine|equipment|serial) (${NO}|id|), (geräte|maschinen|inventar) (nr|nummer),
  no de parc, matrícula, matricola, (machine|object) nummer`;

/** What comes with a machine, in its rate. */
export const ACCESSORY =
  /\b(?:buckets?|forks|keys?|hitch|hoses?|leads?|löffel|godets?|cazos?|benna|benne)$/iu;
