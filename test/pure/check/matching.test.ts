import { expect, test } from "vitest";
import { orderMatcher } from "@/lib/ledger/items/matching/order-matcher";
import { matchNote } from "@/lib/dn-pipeline/kinds/delivery-note/matching/match-note";
import { rankOrders } from "@/lib/dn-pipeline/kinds/delivery-note/matching/rank-orders";
import { resolveLines } from "@/lib/dn-pipeline/kinds/delivery-note/lines";
import { inputOf, line, order, orderLine } from "./notes";
import { SAME_GOODS, SUBSTITUTES } from "./wording-pairs";

const item = (description, more) => ({ code: null, description, quantity: "7", unit: null, ...more });
function match(wanted, lines, lessons = []) {
  const orderLines = lines.map((one, at) => orderLine(at + 1, ...[one].flat()));
  return orderMatcher(order(orderLines), lessons)(typeof wanted === "string" ? item(wanted) : wanted);
}

test.each([
  ["DENSE CONC BLOCK 7.3N 440X215X100MM", "100mm dense concrete block"],
  ["18MM HWD PLY 2440X1220", "Hardwood plywood 18mm 8x4"],
  ["PIR board 2400x1200 (75mm)", "75mm PIR 2.4x1.2m"],
  ["Throughbolt BZP M12 x 100", "Through bolt anchor M12x100"],
  ["Mauersperrbahn 24 cm x 25 m", "Mauersperrbahn 240mm"],
  ["Tuyau PVC Ø110 3m", "Tube PVC 110 - 3 m"],
  ["Safety helmet, blue", "Hard hat blue"],
  ['Anchor 1/2" x 5-1/2"', "1/2 x 5 1/2 anchor"],
  ["Door with 3 screws", "Door"],
  ["SWA 3 Core 4.0mm", "Armoured cable 3c 4mm2"],
  ["3G 2-way rocker switch 10A", "Light switch 3 gang 2 way"],
  ["2G 1Way Plateswitch 10AX", "Light switch 2 gang 1 way"],
  ["IPE 200 S235JR L=4000", "IPE200 4 m"],
  ["47X150 C24 TRTD 3.6M", "6x2 C24 3.6m"],
  ["PLAQUE BA13 HYDRO 250X120", "BA13 hydrofuge 2500x1200"],
  ["RC28/35 S3 20MM", "C28/35 concrete"],
  ["Spaanplaatschroef verzinkt 5,0x60", "Schroeven 5x60"],
])("“%s” is “%s” in other words", (note, ordered) => {
  expect(match(note, ["Wheelbarrow", ordered]).orderLine).toBe(2);
});

test.each([
  ["Dense concrete block 7.3N 140mm", "Dense concrete block 7.3N 100mm"],
  ["Fence panel 6x6", "Fence panel 6ft x 4ft"],
  ["C16 treated 47x150 4.8m", "C24 treated 47x150 4.8m"],
  ["Concrete C28/35 S3", "Concrete C32/40 S3"],
  ["Type 3 sub-base", "Type 1 sub-base"],
  ["T&E LSZH 1.5mm", "2.5mm2 twin and earth LSZH"],
  ["1G 2Way plate switch", "Light switch 2 gang 2 way"],
  ["Heater 2kW", "Heater 500mm"],
  ["Cable 25mm", "Cable 2.5mm"],
  ['Valve 1 1/2"', 'Valve 1/2"'],
  ["Sharp sand bulk bag", "Building sand bulk bag"],
  ["Ballast bulk bag", "Slate chippings bulk bag"],
  ["Sealant grau 600 ml", "Sealant black 600ml"],
  ["Doorset 826 left hand", "Doorset 826 RH"],
  ["Pipe clip 110mm", "Pipe 110mm"],
  ["M12 washer zinc", "M12 nut zinc"],
  ["Moisture resistant plasterboard 12.5mm", "Plasterboard 12.5mm"],
  ["Thin coat angle bead 2.4m", "Stop bead 2.4"],
  ["Screw 5x50", "Screw 5x500"],
  ["Bordure T2", "Bordures P1"],
  ["Gutter brkt 112mm black", "Gutter 112mm black"],
  ["Acme Fixall 25kg", "Acme Levelit 25kg"],
  ["Concrete waiting time", "Concrete C32/40"],
])("“%s” is never taken for “%s”", (note, ordered) => {
  expect(match(note, [ordered]).orderLine).toBeNull();
});

test.each([
  ["Thin coat angle bead 2.4m", "Stop bead 2.4"],
  ["Cutting disc metal 115x1mm", "115mm grinding discs"],
  ["Acmeswell waterstop 20x10 mm 10 m", "Hydrophilic waterstop 20x10"],
])(
  "the ordered quantity does not make “%s” into “%s”, since a substitute comes in it too",
  (note, ordered) => {
    expect(match(item(note, { quantity: "100" }), [ordered]).orderLine).toBeNull();
  },
);

test.each([
  ["OSB2 18mm 2440x1220", "18mm OSB/3 8x4"],
  ["Rebar B500A 16mm 6m", "Rebar B500C 16mm 6m"],
  ["Doorset FD30 926x2040", "FD30S door set 926x2040"],
  ["Cement CEM II 25kg", "CEM I cement 25kg"],
  ["Brick class B 65mm", "Class A brick 65mm"],
  ["Radiator 1000 high x 600 long", "Radiator 600 high x 1000 long"],
  ["Tee 22 x 15 x 22", "Tee 22x22x15"],
  ["Plasterboard 15mm", "Fire rated plasterboard 15mm"],
  ["Screws 5x50 (100)", "Screws 5x50, box of 200"],
])("not even the ordered code makes “%s” into “%s”, and it is not proposed", (note, ordered) => {
  const lines = order([orderLine(1, ordered, { itemCode: "K-2041" })]);
  for (const code of [null, "K-2041"])
    expect(matchNote([item(note, { code, quantity: "100" })], lines, [])).toMatchObject([
      { orderLine: null, proposed: null },
    ]);
});

test.each([
  ["Wheelbarrow tyre 90L green", "Wheelbarrow 90L green"],
  ["Wheelbarrow 90L green", "Wheelbarrow tyre 90L green"],
  ["Unperforated drain 100mm", "Perforated drain 100mm"],
  ["Copper pipe 22mm", "Plastic pipe 22mm"],
  ["Pipe insulation 22mm 2m grey", "Pipe 22mm 2m grey"],
  ["Wall tile white 300x300", "Floor tile white 300x300"],
  ["Joist 47x200 4.8m", "Joist 47x200 4.8m C24"],
  ["Bolt M12x50", "Stainless bolt M12x50"],
  ["Sand 25kg bag", "Sand bulk bag"],
  ["Screw 4x50", "Screw 5x40"],
  ["Paint brush", "Paint"],
  ["Gutter end 112mm", "Gutter 112mm"],
  ["Ply faced MDF 18mm 2440x1220", "Plywood 18mm 2440x1220"],
  ["Nails for nail gun", "Nail gun"],
  ["Timber 47x100 C16/C24", "Timber 47x100 C24"],
  ["Elbow 45 22mm", "Elbow 90 22mm"],
])("“%s” has a word that may matter, or lacks one of “%s”", (note, ordered) => {
  expect(match(item(note, { quantity: "100" }), [ordered]).orderLine).toBeNull();
});

test.each([
  ["BOLT HEX GALV M12X50 DIN 933 (BOX OF 50)", "M12x50 bolts, 50 per box"],
  ["Channel S355J2 150x75", "S355 channel 150x75"],
  ["Fleece jacket navy / M FJ400-NV-M", "Navy fleece jacket, medium"],
  ["Grout 25kg Batch 77120 Origin DE", "Grout 25kg"],
  ["Coachboit M10x100", "Coach bolts M10x100"],
  ["Malta kg 25", "Malta 25 kg"],
  ["Gate 1200 wide c/w latch and keep", "Gate 1.2m"],
  ["Fleece jacket navy / M", "Navy fleece jacket, medium"],
])("“%s” says all that “%s” says, and nothing against it", (note, ordered) => {
  expect(match(note, ["Wheelbarrow", ordered]).orderLine).toBe(2);
});

// Each row has an order's wording, a note's for the same goods, and a note's for a substitute that looks much the same.
test.each([
  ["Fire rated downlight 5W", "F/RATED D/LIGHT 5W", "N/RATED D/LIGHT 5W"],
  ["End feed stop end 15mm", "E/FEED STOP END 15MM", "S/RING STOP END 15MM"],
  ["Radiator welded brackets", "RADIATOR WLDD BRACKETS", "Radiator w/brackets"],
  ["Soft grip scraper 75mm", "S/G SCRAPER 75MM", "S/H SCRAPER 75MM"],
  ["Long radius bend 110mm", "BEND LR 110MM", "BEND SR 110MM"],
  ["Blue outdoor paint 5L", "BLUE O/DOOR PAINT 5L", "PAINT 5L B/O"],
  ["Variable air volume box 250", "VAV BOX 250", "CAV BOX 250"],
  ["Coach screws M8x60", "CCHSCRW M8X60", "CCHBLT M8X60"],
  ["Sanding block 70mm", "SAND BLOCK 70MM", "SAND 70MM"],
  ["Masking tape 24mm", "MASK TAPE 24MM", "MASK 24MM"],
  ["Frame fixings 10x100", "FRAME FIX 10X100", "FRAME 10X100"],
  ["Rocker pipe 150mm", "R0CKER PIPE 150MM", "ROCKER PIPE 15OOMM"],
  ["Solvent cement 500ml", "CEMENT SOLVENT 500ML", "CEMENT 500ML"],
  ["Oak door panel", "DOOR PANEL OAK", "OAK PANEL DOOR"],
  ["Non corrosive batten", "NON-CORR BATTEN", "BATTEN NC"],
  ["Pipe lubricant 2kg", "LUBRICANT PIPE 2KG", "PIPE 2KG"],
  ["Wall mounted cabinet 600", "WALL CABINET 600", "FLOOR CABINET 600"],
  ["Brush applied primer", "PRIMER BRUSH APPLIED", "PRIMER BRUSH"],
  ["Foil faced slab 50mm", "FOIL SLAB 50MM", "SLAB FOIL 50MM"],
  ["Copper tube 28x1", "COPPER TUBE 28MM X 1MM WALL", "COPPER TUBE 28MM X 1MM INSTALLATION"],
  ["Valve 25mm", "25MM VALVE 2 OUTLET", "25MM VALVE 2 OUTLETS"],
  ["Gipskartonplatte 15 mm", "GKB Wandplatte 15 mm", "GKF Wandplatte 15 mm"],
  ["Gate valve DN80", 'GATE VALVE 3"', 'GATE VALVE 4"'],
  ['Gate valve 6"', "GATE VALVE 150NB", "GATE VALVE 125NB"],
  ["DPM 1000 gauge", "DPM 250MU", "DPM 300MU"],
  ["Grille 300 x 300", "GRILLE 300SQ", "GRILLE 300 X 200"],
  ["Post 75 square", "POST 75X75", "POST 75X50"],
  ["Class 6F1 capping", "6F1 CAPPING", "6F2 CAPPING"],
  ["Steel tube 50mm", "SEAMLESS STEEL TUBE 50MM", "SLOTTED STEEL TUBE 50MM"],
  ["Emulsion white 5L", "WASHABLE EMULSION WHITE 5L", "INTUMESCENT EMULSION WHITE 5L"],
  ["Lamp 9W", "Lamp 230V 9W", "Lamp 24V 9W"],
  ["Heater 3kW", "Heater 110/230V 3kW", "Heater 400V 3kW"],
  ["Flex 1.5mm", "Flex 1.5mm 300/500V", "Flex 1.5mm 12V"],
  ["Cordless drill", "Cordless drill 18V", "Drill 110V"],
  ["Latch 76mm", "Tubular latch 76mm", "Sliding latch 76mm"],
  ["Trap 32mm", "Swivel trap 32mm", "Anti syphon trap 32mm"],
  ["50mm lost heads", "Lost head nail 50mm", "Lost head nail punch 50mm"],
  ["Emergency lights", "Emergency bulkhead 3hr", "Emergency bulkhead bracket"],
  ["Clear sealant 310ml", "Clear silicone 310ml", "Clear caulk 310ml"],
  ["Line marker blue", "Line marking paint blue", "Line marking tape blue"],
  ["100mm Thermalites", "Aircrete block 100mm", "Dense block 100mm"],
  ["Pipe 16mm", "MULTILAY PIPE 16MM", "DAMAG PIPE 16MM"],
  ["Steel beam 6m", "STEEL BEAM 6M CTL", "STEEL BEAM 6M OOS"],
  ["Gate 900", "Gate olive green 900", "Gate green oak 900 seconds"],
  ["OSB 11mm", "11MM OSB3", "9MM OSB3"],
  ["SMA10 10mm", "SMA 10 SURF", "SMA 14 SURF"],
  ["Plugs 7mm (100s)", "Plugs 7mm box of 100", "Plugs 7mm box of 50"],
  ["Sand 25kg", "Sand 25kg delivered on 3 pallets", "Sand 25kg left on 3 pallets"],
])("an order for “%s” takes “%s”, and not “%s”", (ordered, same, substitute) => {
  expect([same, substitute].map((note) => match(note, [ordered]).orderLine)).toEqual([1, null]);
});

test("an abbreviation that the order could spell out in two ways is spelled out in neither", () => {
  expect(match("S/LOCK BLOCK", ["Springlock block"]).orderLine).toBe(1);
  expect(match("S/LOCK S/LOCK BLOCK", ["Springlock snaplock block"]).orderLine).toBeNull();
});

test("a line that lacks the note's thing is no close second, while one that only says more is", () => {
  expect(match("HVO fuel", ["Diesel in bowser", "HVO in bowser"]).orderLine).toBe(2);
  expect(match("Concrete post", ["Concrete fence post", "Slotted concrete post"]).orderLine).toBeNull();
});

test("a closer wording of another size stops a match, unless the matching line orders the note's size", () => {
  const note = "Red dense block 7.3N 140mm";
  expect(match(note, ["Red dense block 7.3N 100mm", "Block 140mm"]).orderLine).toBe(2);
  expect(match(note, ["Red dense block 7.3N 100mm", "Block"]).orderLine).toBeNull();
});

test("a closer wording of another colour stops a match, unless the matching line orders the note's colour", () => {
  const note = "Contract matt emulsion cream 10L";
  expect(match(note, ["Contract matt emulsion white 10L", "Cream emulsion"]).orderLine).toBe(2);
  expect(match(note, ["Contract matt emulsion white 10L", "Emulsion"]).orderLine).toBeNull();
});

test("a line for another thing is no close second where it is only like the note by what both imply", () => {
  expect(match("Derv", ["Diesel", "HVO fuel"]).orderLine).toBe(1);
  expect(match("Derv", ["HVO fuel"]).orderLine).toBeNull();
});

test("a word for either zinc coating lets the ordered code stand, and is no match without it", () => {
  const matched = (note, code) =>
    match(item(note, { code }), [["Galvanised bolt M12x50", { itemCode: "K-2041" }]]).orderLine;
  expect(matched("Boulon zingué M12x50", "K-2041")).toBe(1);
  expect(matched("Boulon zingué M12x50", null)).toBeNull();
  expect(matched("Bolt BZP M12x50", "K-2041")).toBeNull();
});

test.each([
  ["C28/35 DC-2 CIIIA", "C28/35 S3 concrete", 1],
  ["GEN3 concrete", "ST3 concrete", null],
  ["Helmet peak white", "Helmet white", 1],
  ["Helmet clip white", "Helmet white", null],
  ["Sleeve coupler 48mm swivel", "Swivels 48mm", 1],
])("“%s” is not matched to “%s”, and the line proposed is %s", (note, ordered, proposed) => {
  expect(matchNote([item(note)], order([orderLine(1, ordered)]), [])).toMatchObject([
    { orderLine: null, proposed },
  ]);
});

test("two close candidates mean review, with both suggested", () => {
  expect(match("Concrete post", ["Cement", "Concrete post 8ft", "Concrete post 9ft"])).toMatchObject({
    orderLine: null,
    suggestions: [2, 3],
  });
});

test("a quantity never chooses between two different items", () => {
  expect(
    match("Concrete post", [["Concrete post 8ft", { ordered: "7" }], "Concrete post 9ft"]).orderLine,
  ).toBeNull();
});

test("an item that is ordered twice goes to the line that still waits, if only one does", () => {
  expect(match("Cement", [["Cement", { received: "100" }], "Cement"]).orderLine).toBe(2);
  expect(match("Cement", ["Cement", "Cement"]).orderLine).toBeNull();
});

test("a special beside the plain item is not posted as more of it, while two loads of one item are", () => {
  const matched = (...items) =>
    matchNote(
      items.map((one) => item(one)),
      order([orderLine(1, "Kerb 125x255")]),
      [],
    ).map(({ orderLine }) => orderLine);
  expect(matched("Kerb 125 x 255", "Kerb 125 x 255 with drainage slot")).toEqual([1, null]);
  expect(matched("Kerb 125 x 255 plot 4", "Kerb 125 x 255 plot 9")).toEqual([1, 1]);
});

test.each(["Galvanised lintel", "Block, black"])(
  "the right code does not post “%s” as a grey block",
  (words) => {
    expect(
      match(item(words, { code: "B100" }), [["Dense block grey", { itemCode: "B100" }]]).orderLine,
    ).toBeNull();
  },
);

test("a code matches across languages, and not against words that name another line", () => {
  const lines = [
    ["Spacer 50mm", { itemCode: "A-1050" }],
    ["Spacer 40mm", { itemCode: "A-1040" }],
  ];
  expect(match(item("Abstandhalter", { code: "A1O50" }), lines).orderLine).toBe(1);
  expect(match(item("Spacer 40mm", { code: "A-1050" }), lines).orderLine).toBeNull();
});

test("a code for sundries matches nothing by itself", () => {
  expect(match(item("Padlock", { code: "MISC" }), [["Kettle", { itemCode: "MISC" }]]).orderLine).toBeNull();
});

test("another code of the same catalogue is another item, while the buyer's own code is no obstacle", () => {
  const grout = item("Grout 25kg", { code: "531204" });
  expect(match(grout, [["Grout 25kg", { itemCode: "531240" }]]).orderLine).toBeNull();
  expect(match(grout, [["Grout 25kg", { itemCode: "MAT-07" }]]).orderLine).toBe(1);
});

test("a long order hides neither the right line nor its close rival", () => {
  const screws = Array.from({ length: 300 }, (_, at) => `Screw M${6 + (at % 10)} x ${20 + at}`);
  expect(match("M13x257 screws", screws).orderLine).toBe(238);
  expect(match("Post", [...screws, "Post 8ft", "Post 9ft"]).orderLine).toBeNull();
});

test("a lesson matches a wording, and at another supplier only the same two wordings", () => {
  const lesson = {
    kind: "item",
    supplierId: "acme",
    wording: "Zap 2.5",
    itemCode: null,
    description: "Cable",
  };
  expect(match("ZAP 2.5", ["Cable"], [lesson]).orderLine).toBe(1);
  expect(match("ZAP 25", ["Cable"], [lesson]).orderLine).toBeNull();
  const others = [{ ...lesson, supplierId: "other", itemCode: "C-17" }];
  expect(match("ZAP 2.5", ["Cable"], others).orderLine).toBe(1);
  expect(match("ZAP 2.5", [["Flex", { itemCode: "C-17" }]], others).orderLine).toBeNull();
});

const taught = (wording, description, itemCode = null) => [
  { kind: "item", supplierId: "acme", wording, itemCode, description },
];

test("one confirmed pair covers the other sizes of the same goods, where both wordings agree on them", () => {
  const lessons = taught("Zapflex grey 600ml", "Sealant grey 600ml");
  const matched = (note, ordered) => match(note, [ordered], lessons).orderLine;
  expect(matched("Zapflex black 300ml", "Sealant black 300ml")).toBe(1);
  expect(matched("Zapflex black 300ml", "Sealant black 600ml")).toBeNull();
  expect(matched("Zapbond black 300ml", "Sealant black 300ml")).toBeNull();
});

test("a confirmed word is not asked about again for those goods, in any size and at any supplier", () => {
  const lessons = [{ ...taught("Zapped batten 25x38 4.8m", "Battens 4.8m")[0], supplierId: "other" }];
  const matched = (note, ordered) => match(note, [ordered], lessons).orderLine;
  expect(matched("BATTEN ZAPPED 25 X 50MM 3.6M", "Batten 3.6m")).toBe(1);
  expect(matched("Zapped batten 25x38 4.8m", "Battens 3.6m")).toBeNull();
  expect(matched("Zapped salvaged batten 4.8m", "Battens 4.8m")).toBeNull();
  expect(matched("Zapped sleeper 4.8m", "Sleeper 4.8m")).toBeNull();
});

test("a supplier's confirmed code holds while its words stay the same, whatever its batch or bin", () => {
  const matched = (code, description, supplierId = "acme") => {
    const noteDescription = "Zaptube 200 rack A14";
    const [lesson] = taught(`${code} ${noteDescription}`, "Duct 200mm");
    return match(item(description, { code }), ["Duct 200mm"], [{ ...lesson, noteDescription, supplierId }])
      .orderLine;
  };
  expect(matched("ZT200", "Zaptube 200 rack C03")).toBe(1);
  expect(matched("ZT200", "Zaptube 250 rack C03")).toBeNull();
  expect(matched("ZT200", "Zaptube rack C03")).toBeNull();
  expect(matched("ZT200", "Zaptube seconds 200 rack C03")).toBeNull();
  expect(matched("ZT200", "Zaptube 200 rack C03", "other")).toBeNull();
  expect(matched("001", "Zaptube 200 rack C03")).toBeNull();
});

test("a grade that one supplier leaves unsaid is asked about at another", () => {
  const lessons = taught("Joist 47x200", "Joist 47x200 C24");
  const matched = (supplierId) =>
    match("Joist 47x150", ["Joist 47x150 C24"], [{ ...lessons[0], supplierId }]).orderLine;
  expect([matched("acme"), matched("other")]).toEqual([1, null]);
});

test("a variant that was accepted once holds for that wording however it is written, and for no other size", () => {
  const lessons = taught("Recycled concrete block 100mm", "Block 100mm");
  expect(match("BLOCK CONC 100MM RECYCLED", ["Block 100mm"], lessons).orderLine).toBe(1);
  expect(match("Recycled concrete block 140mm", ["Block 140mm"], lessons).orderLine).toBeNull();
});

test("an unknown word is harmless on any goods once it is confirmed on three kinds, and a variant never is", () => {
  const matched = (word, ...goods) =>
    match(
      `${word} sand`,
      ["Sand"],
      goods.flatMap((one) => taught(`${word} ${one}`, one)),
    ).orderLine;
  expect(matched("Zapco", "cement", "pipe", "rope")).toBe(1);
  expect(matched("Zapco", "cement", "pipe 15mm", "pipe 22mm")).toBeNull();
  expect(matched("Recycled", "cement", "pipe", "rope")).toBeNull();
});

test("the ordered code does not post the order's own wording with a variant added", () => {
  const lines = [["Plasterboard 15mm", { itemCode: "K-2041" }]];
  expect(match(item("Acoustic plasterboard 15mm", { code: "K-2041" }), lines).orderLine).toBeNull();
});

test("two wordings that were confirmed at one supplier match under another's item code", () => {
  const lessons = [{ ...taught("Insulated closer 100mm", "Closer 100mm")[0], supplierId: "other" }];
  const lines = [["Closer 100mm", { itemCode: "K-2041" }]];
  expect(match(item("Insulated closer 100mm", { code: "K-2041" }), lines, lessons).orderLine).toBe(1);
});

test("a container is part of the goods' name, unless the order counts in it", () => {
  expect(match("Cable drum 4mm", ["Cable 4mm"]).orderLine).toBeNull();
  expect(match("Cable drum 4mm", [["Cable 4mm", { unit: "drum" }]]).orderLine).toBe(1);
});

const isMatchedAtAcme = ([note, ordered]) =>
  matchNote([item(note, { quantity: "100" })], order([orderLine(1, ordered)]), [], "Acme Chemicals Ltd")[0]
    .orderLine === 1;

test.each(Object.keys(SUBSTITUTES))("no substitute that differs by %s is matched", (difference) => {
  expect(SUBSTITUTES[difference].filter(isMatchedAtAcme)).toEqual([]);
});

test.each([
  ["Self closing hinge 100mm", "Hinge 100mm"],
  ["Spring loaded bolt 150mm", "Bolt 150mm"],
  ["Reversible ratchet spanner 13mm", "Spanner 13mm"],
  ["Adjustable shelf bracket 200mm", "Shelf bracket 200mm"],
  ["Embossed steel door 838", "Steel door 838"],
])("a feature that goods may lack is asked about: %s", (...pair) => {
  expect(isMatchedAtAcme(pair)).toBe(false);
});

test("the same goods in other words are matched, in every trade", () => {
  expect(SAME_GOODS.filter((pair) => !isMatchedAtAcme(pair))).toEqual([
    // These are proposed: each has a word that is not known to be harmless.
    ["CHS 48.3X4 6M BLAST & PRIME", "Circular hollow section 48.3x4 6m"],
    ["Betonstahlmatte Q188A", "Matte Q188A"],
    ["Softwood Door Casing FD30 Grooved for Intumescent 38x138", "FD30 door casing 138"],
    ["Red/White Barrier Tape Non Adhesive 70mm x 500m", "Barrier tape red and white"],
  ]);
});

test("a note's line is matched without its supplier's name", () => {
  const lines = (description) => resolveLines(inputOf({ read: { lines: [line(description, "4")] } }));
  expect(lines("Acme cement 25kg")).toMatchObject([{ orderLine: 2 }]);
  expect(lines("Zapco cement 25kg")).toMatchObject([{ orderLine: null, proposed: 2 }]);
});

test("a substitute that was accepted once takes no line from the thing itself", () => {
  expect(match("OSB2 18mm", ["OSB3 18mm", "18mm OSB2"], taught("OSB2 18mm", "OSB3 18mm")).orderLine).not.toBe(
    1,
  );
});

test("a lesson about a sundry item does not match whatever has no code", () => {
  expect(match("Zap", ["Kettle"], taught("Zap", "Padlock", "MISC")).orderLine).toBeNull();
});

test("each line is proposed the likeliest order line that no other wording needs, and none on a tie", () => {
  const lines = order(
    ["Sealant grey 600ml", "Primer 5L", "Post 8ft", "Post 9ft"].map((one, at) => orderLine(at + 1, one)),
  );
  const items = ["Zapflex grey", "Zapflex Ultra grey 600ml", "Zapprime 5L", "Post"].map((one) => item(one));
  expect(matchNote(items, lines, []).map(({ proposed }) => proposed)).toEqual([null, 1, 2, null]);
});

test("a substitute for one line is not proposed for another that is a little like it", () => {
  const lines = order([orderLine(1, "Zapflex sealant grey 600ml"), orderLine(2, "Zapflex Ultra 600ml")]);
  expect(matchNote([item("Zapflex sealant black 600ml")], lines, [])).toMatchObject([{ proposed: null }]);
});

test("the order that still waits for a note's goods is suggested first", () => {
  const orders = [
    order([orderLine(1, "Sand")], { id: "unrelated" }),
    order([orderLine(1, "Cement", { received: "100" })], { id: "filled" }),
    order([orderLine(1, "Cement")], { id: "open" }),
  ];
  expect(rankOrders([item("Cement")], orders).map(({ order }) => order.id)).toEqual([
    "open",
    "filled",
    "unrelated",
  ]);
});

test("a confirmed wording holds where a scan has a nought for its letter O, and not for another digit", () => {
  const lessons = taught("ZOB3 DECKO 18", "Flooring");
  const matched = (note) => match(note, ["Flooring"], lessons).orderLine;
  expect(["Z0B3 DECK0 18", "Z0B2 DECK0 18", "Z8B3 DECKO 18"].map(matched)).toEqual([1, null, null]);
});
