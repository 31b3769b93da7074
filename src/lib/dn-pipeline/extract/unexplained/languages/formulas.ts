import { fold } from "../../../layout/text/fold";

/**
 * The commonest sentences of the trade, which are too short or too like a remark for the classifier to be sure of. A sentence is one of them where it has a word of
 * each of the formula's `keys`, and no word beyond those, its `words` and the joining words.
 */
interface Formula {
  keys: string[];
  words: string;
  /** Whether a word or two of it may name the note's goods. */
  takesGoods?: true;
}

const JOINING = "a an the and or of to in on at for with your our all any please kindly";
const GOODS = "goods materials items products delivery deliveries";
const PERIOD = "within after working business day days hour hours hrs immediately";
const FAULTS =
  "shortage shortages damage damages damaged breakage breakages discrepancy discrepancies errors claim claims queries";

const FORMULAS: Formula[] = [
  { keys: ["thank thanks appreciate"], words: "we you many business custom order choosing shopping us" },
  {
    keys: ["check checked inspect inspected examine examined"],
    words: `${GOODS} ${FAULTS} ${PERIOD} must should be carefully before upon signing arrival receipt let us know report notify`,
  },
  {
    keys: [FAULTS, "must should within after unless cannot"],
    words: `${GOODS} ${PERIOD} no not can will be notified reported report notify made noted accepted considered entertained writing receipt us time tell if once`,
  },
  {
    keys: ["title property ownership ours", "paid payment"],
    words: `${GOODS} remain remains stay does not pass passes until seller company supplier us is are has been received made full fully`,
  },
  {
    keys: ["conditions terms", "subject apply request overleaf"],
    words: `${GOODS} are is sold supplied standard sale trading business copy which available see details we send`,
  },
  {
    keys: ["received accepted checked", "condition order confirm confirms acknowledge acknowledges signing"],
    words: `${GOODS} i we you by that above listed were have been good satisfactory full complete signature signed`,
  },
  {
    keys: ["receive find further against", "following order below"],
    words: `${GOODS} we have delivered supplied despatched dispatched enclosed purchase no number today by own transport as`,
  },
  { keys: ["quote"], words: "this delivery note ticket number reference correspondence queries enquiries" },
  { keys: ["keep retain", "note slip ticket copy docket"], words: "this delivery records reference" },
  { keys: ["not", "invoice"], words: "this is vat tax" },
  { keys: ["invoice", "follow follows"], words: "vat will by email post separately" },
  {
    keys: ["open opening"],
    words: "hours times gate from am pm morning weekdays monday friday saturday mon fri sat",
  },
  { keys: ["water", "added"], words: "site customer customers request litres" },
  { keys: ["computer", "generated"], words: "this is document note delivery" },
  {
    keys: ["rest balance remainder outstanding backordered", "follow sent ship delivered"],
    words: "order items goods will be separately later as soon they become available",
  },
  {
    keys: ["return returned", "copy slip portion counterfoil empty empties"],
    words: "be sign signed top white pink blue yellow green one this pallets drums reels crates",
  },
  {
    keys: ["store stack keep protect handle", "dry flat upright cover frost care high level"],
    words: "do not never more than under from off ground cool place pallets",
    takesGoods: true,
  },
  {
    keys: ["burns irritation wear"],
    words:
      "wet fresh cement concrete mortar can may cause causes serious skin eye eyes gloves boots goggles protective clothing protection suitable warning caution",
  },
  {
    keys: ["eigentum", "zahlung bezahlung"],
    words: "die gelieferte ware bleibt bis zur vollständigen unser",
  },
  { keys: ["reçu reçue reçues", "état"], words: "marchandise marchandises en bon" },
  { keys: ["erhalten", "ordnungsgemäß einwandfrei vollständig"], words: "ware waren und" },
];

const setOf = (words: string): Set<string> => new Set(words.split(" ").map(fold));

let index: { keys: Set<string>[]; words: Set<string>; takesGoods?: true }[] | undefined;

/** Whether these words, all of them, make one formula. `isAmong` may allow for a reader's slips. */
export function isFormula(
  words: { key: string; namesGoods: boolean }[],
  isAmong: (key: string, known: Set<string>) => boolean,
): boolean {
  index ??= FORMULAS.map(({ keys, words: own, takesGoods }) => ({
    keys: keys.map(setOf),
    words: setOf([JOINING, ...keys, own].join(" ")),
    takesGoods,
  }));
  return index.some(({ keys, words: known, takesGoods }) => {
    const strange = words.filter(({ key }) => !isAmong(key, known));
    return (
      keys.every((some) => words.some(({ key }) => isAmong(key, some))) &&
      strange.length <= (takesGoods ? 2 : 0) &&
      strange.every(({ namesGoods }) => namesGoods)
    );
  });
}
