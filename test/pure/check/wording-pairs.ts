/** Model-labelled pairs of wordings. Each row is a note's wording, then its order's. */

const pairs = (rows) =>
  rows
    .trim()
    .split(/\s*\n\s*/)
    .map((row) => row.split(" | "));

/** What a yard may send in place of the goods that were ordered, by the way in which it differs. */
export const SUBSTITUTES = {
  "a part or an accessory": pairs(`
    Closer slide arm | Closer
    Marker spray | Marker pen
    Marker pen | Spray marker
    Spray paint white | Paint white
    Contact adhesive | Spray contact adhesive
    Valve wheelhead 22 | Valve 22
    Window trickle vent | Window
    Excavator rubber tracks | Excavator
    Dumper canopy | Dumper
    Ridge roll | Ridge vent tile
    Wheelbarrow inner tube 90L | Wheelbarrow 90L
    Hard hat chinstrap yellow | Hard hat yellow
    Ladder stay 3.5m aluminium | Aluminium ladder 3.5m
    Ladder leg 300 | Ladder
    Acrow prop pin No 2 | Acrow prop No 2
    Bath panel 1700 white | Bath 1700 white
    Bath waste chrome | Bath chrome
    Toilet seat white | Toilet white
    Shower tray riser kit 900x900 | Shower tray 900x900
    Downpipe shoe 68mm black | Downpipe 68mm black
    GUTTER HALF ROUND BRACKET 112MM BLACK | Half round gutter 112mm black
    GUTTER BKT 112MM BLACK | Gutter 112mm black
    GUTTER 112MM BLACK BKT 2 | Gutter 112mm black
    Gutter 112mm outlet 68mm | Gutter 112mm
    Gutter 112mm 90 angle | Gutter 112mm
    Radiator 600x1000 2 brackets | Radiator 600x1000
    Helmet LED light white | Helmet white
    Pipe phenolic insulation 22mm | Pipe 22mm
    Conduit 20mm saddle galv | Galv conduit 20mm
    Trunking 50x50 end cap | Trunking 50x50
    Fire extinguisher sign CO2 2kg | CO2 fire extinguisher 2kg
    Fire extinguisher stand 6L | Fire extinguisher 6L
    Paint roller sleeve 9in | Paint roller 9in
    Radiator 600x1000 top grille | Radiator 600x1000
    Boiler flue 30kW | Boiler 30kW
    Rooflight flashing 780x980 | Rooflight 780x980
    Scaffold board end band 225mm | Scaffold board 225mm
    Road cone sleeve 750mm | Road cone 750mm
    Respirator filter P3 | Respirator P3
    Pipe wrap 110mm | Pipe 110mm
    Pipe 110mm wrap | Pipe 110mm
    Nail punch 2.5mm | Nails 2.5mm
    Helmet shield clear | Helmet clear
    Tap tail 15mm | Tap 15mm
    Pallet truck 1200x1000 | Pallet 1200x1000
    Concrete mixer 110V | Concrete mix
    Skip net 8 yard | Skip 8 yard
    Fence post spike 100x100 | Fence post 100x100
    Kabelbinder 2,5 mm schwarz | Kabel 2,5 mm schwarz
    Rohrschelle DN 100 | Rohr DN 100
    Support de gouttière 25 gris | Gouttière 25 gris
    Tapa arqueta 40x40 | Arqueta 40x40
    Valve handle blue 22mm | Lever valve 22mm, blue handle
    Helmet, white sweatband | White helmet`),
  "a container or a set": pairs(`
    Door set 826 | Door 826
    Door 826 | Door set 826
    Door 826 oak set | Oak door 826
    Cable drum | Cable
    Cable | Cable drum
    Hose reel 30m | Hose 30m
    Petrol can 5L | Petrol 5L
    Mortar tub 250L | Mortar
    Water bottle 19L | Water 19L
    Sand bag | Sand
    Filter cartridge 10in | Filter 10in
    Door cylinder brass | Door brass
    Sink unit 1000mm | Sink 1000mm
    Socket set 1/2in | Socket 1/2in
    Pump repair kit 2in | Pump 2in
    Window board 1200 | Window 1200
    Tile profile 10mm | Tile 10mm
    Drill core 107mm | Drill
    Paint bucket | Paint`),
  "another kind": pairs(`
    HSS drill bit 8mm | Masonry drill bit 8mm
    DRILL BIT HSS 8MM | Masonry drill bit 8mm
    Coach screw 6x80 | Drywall screw 6x80
    Gloss paint white 5L | Masonry paint white 5L
    Contact adhesive 5L | Tile adhesive 5L
    Oval nails 50mm | Roofing nails 50mm
    Carpet tile 500x500 grey | Ceiling tile 500x500 grey
    Flap disc 115mm | Cutting disc 115mm
    Bellcast bead 3m | Angle bead 3m
    Planed softwood 19x100 4.2m | Softwood skirting 19x100 4.2m
    Softwood architrave 19x69 | Planed softwood 19x69
    Limestone paving 20mm | Limestone 20mm
    Concrete kerb C32/40 | Concrete C32/40
    Light switch 10A white | Light 10A white
    Cable trunking 25x16 white 3m | Cable 25x16 white 3m
    Screened subsoil 20mm brown bulk bag | Screened topsoil 20mm brown bulk bag
    Oil heater 2kW | Heating oil
    Lump hammer 4lb | Claw hammer 4lb
    Gate valve 22mm | Ball valve 22mm
    Ducting 100mm orange | Land drain 100mm
    RCD 32A | MCB 32A
    Browning plaster 25kg | Bonding plaster 25kg
    Padlock | Pad
    Mattock | Mat
    Pincers | Pins
    Hopper 68mm | Hose 68mm
    Gipsputz 30 kg | Kalkputz 30 kg
    Sable 0/4 | Gravier 0/4`),
  "a word that is not known": pairs(`
    Duraline plasterboard 15mm 2400x1200 | Plasterboard 15mm 2400x1200
    Salvaged facing brick 65mm red | Red facing brick 65mm
    BRICK FACING DOWNGRADED 65MM RED | Red facing brick 65mm
    Dummy camera white | Camera white
    Unfired clay brick 65mm | Clay brick 65mm
    Kerb 125x255 DL | Kerb 125x255
    Cement 25kg OOS | Cement 25kg
    Cement 25kg B/O | Cement 25kg
    Joist hanger 47mm N/A | Joist hanger 47mm
    Blocks 100mm 4 chipped | Blocks 100mm
    Cement 25kg for Friday | Cement 25kg
    Lintel 1200 refused | Lintel 1200
    Topsoil 20t on back order | Topsoil 20t
    Cement CEM I-SR 25kg | Cement CEM I 25kg
    AcmeRapid grout 25kg | Grout 25kg
    AcmeClip gutter 112mm | Gutter 112mm
    AcmeBond resin 300ml | AcmeFlow resin 300ml
    ZetaFlow grout 25kg | Grout 25kg
    Acme Levelit screed 25kg | Screed 25kg
    Faserbeton C25/30 | Beton C25/30
    Zapflex grey 600ml | Sealant grey 600ml`),
  "a variant": pairs(`
    MR MDF 18mm | MDF 18mm
    Chipboard 22mm | Moisture resistant chipboard 22mm
    Acoustic sealant 900ml | Sealant 900ml
    Rapid set tile adhesive 20kg | Tile adhesive 20kg
    Recycled sharp sand | Sharp sand
    Reclaimed sleeper 2.4m | Sleeper 2.4m
    Radius kerb 125x255 | Kerb 125x255
    Half block 100mm | Block 100mm
    Bulkhead LED 12W | Emergency bulkhead LED 12W
    Untreated batten 25x50 | Treated batten 25x50
    Batten 25x50 | Treated batten 25x50
    Door 826 no frame | Door 826 with frame
    Perforated pipe 110mm 6m | Underground pipe 110mm 6m
    Lightweight block 100mm | Concrete block 100mm
    Wing nut M12 | Nut M12
    Mixer hire | Mixer
    Empty propane cylinder 47kg | Propane cylinder 47kg
    Cable 2.5mm 100m | LSZH cable 2.5mm 100m
    Glass 6mm | Toughened glass 6mm
    Plaque BA13 hydrofuge | Plaque BA13`),
  "a size or a grade": pairs(`
    Lintel 100x65 1500mm | Lintel 100x65 1200mm
    Hex bolt M16x60 | Hex bolt M16x80
    Hex bolt M10x60 | Hex bolt M12x60
    MCB 32A type C | MCB 32A type B
    Bolt M12x10 | Bolt M10x12
    MCB C32 | MCB B32
    Pipe SN4 160mm | Pipe SN8 160mm
    Cover 600x600 B125 | Cover 600x600 D400
    Mask FFP2 | Mask FFP3
    Boots S1P size 9 | Boots S3 size 9
    Boots S3 size 8 | Boots S3 size 9
    Cat5e cable 305m | Cat6 cable 305m
    Cat6 cable 305m | Cat6a cable 305m
    DPM 1000 gauge | DPM 1200 gauge
    Doorset FD30-S 926 | Doorset FD30 926
    Cable 3G1,5 | Cable 5G1,5
    Cable 3G1,5 mm² | Cable 3G2,5
    Transformer 3.3kVA | Transformer 5kVA
    Floodlight 110V | Floodlight 230V
    Bend 110mm 45 deg | Bend 110mm 87.5 deg
    Rebar H12 6m | Rebar H12 12m
    Mortar M4 | Mortar M6
    Lead code 3 300mm | Lead code 4 300mm
    Cement CEM II/A-LL 25kg | Cement CEM II/B-LL 25kg
    Cement CEM II/B 25kg | Cement CEM II/B-LL 25kg
    Ear plugs SNR 28 | Ear plugs SNR 35
    Chamber base 450mm 3 inlet | Chamber base 450mm 5 inlet
    Emulsion white 5L | Emulsion white 10L
    Screws 4x40 (100) | Screws 4x40 (200)
    Beton C20/25 XC1 | Beton C20/25 XC4`),
  "a colour, material, hand or finish": pairs(`
    Downpipe 68mm brown | Downpipe 68mm black
    Lever valve 22mm red | Lever valve 22mm, blue handle
    Duct 110mm | Duct 110mm purple
    Brass screws 4x30 | Stainless screws 4x30
    Coach bolt M10x100 BZP | Coach bolt M10x100 A2 stainless
    Concrete lintel 1200 | Steel lintel 1200
    Clay pipe 150mm | Concrete pipe 150mm
    Ash veneer door 762 | Oak veneer door 762
    Hinge 100mm LH | Hinge 100mm RH
    Silk emulsion white 10L | Matt emulsion white 10L
    Square edge plasterboard 12.5mm | Tapered edge plasterboard 12.5mm
    Compression elbow 15mm | End feed elbow 15mm
    Latex gloves L | Nitrile gloves L
    Riven slab 600x600 | Smooth slab 600x600
    Single socket 13A | Double socket 13A
    Internal corner 90 white | External corner 90 white
    Granite sett 100x100 | Sandstone sett 100x100
    Paper bag 25kg | Cement 25kg`),
  "a last word that names what is sold": pairs(`
    Boiler service | Boiler
    Boiler | Boiler service
    Door installation | Door
    Harness inspection | Harness
    Drain survey | Drain
    Kerb laying 125x255 | Kerb 125x255
    Truss design | Truss
    Steel beam galvanising | Steel beam
    Boiler warranty 30kW | Boiler 30kW
    Brick dust | Brick
    Timber waste | Timber
    Nail gun | Nail gun gas
    Mixer engine | Mixer
    Compactor plate mat | Compactor plate
    Radiator foil | Radiator
    Wallpaper paste | Wallpaper
    Tank gauge | Tank
    Contactor coil 25A | Contactor 25A
    Floodlight lens 50W | Floodlight 50W
    Router table | Router
    Drawer rear | Drawer
    Shower pump 3 bar 22mm twin | Pump 3 bar 22mm twin
    Dimmer switch 1 gang | Switch 1 gang`),
  "a second item, a service or a part quantity": pairs(`
    Basin and pedestal 550 | Basin 550
    Drill and charger 18V | Drill 18V
    Door frame only | Door and frame
    Propane 19kg bottle only | Propane 19kg
    Mini digger hire 1.5t | Mini digger 1.5t
    Telehandler hire 7m | Telehandler 7m
    Dumper with operator | Dumper
    Fence supply and fit | Fence
    Door with installation | Door
    Door fit only | Door
    Part roll DPM | DPM
    B grade sleeper 2.4m | Sleeper 2.4m
    Tile 2nd quality 300x300 | Tile 300x300
    Bit 6mm assorted | Bit 6mm`),
  "a feature or a use that makes other goods": pairs(`
    Crushed concrete | Concrete
    Sliding door 762 | Door 762
    Glazed oak door 762 | Oak door 762
    Armoured cable 2.5mm | Cable 2.5mm
    Intumescent paint 5L | Paint 5L
    Isolator 3 phase 32A | Isolator 32A
    Fibre cement slate 600x300 | Slate 600x300
    Epoxy grout 5kg | Grout 5kg
    Stainless rebar 12mm | Rebar 12mm
    Nyloc nut M12 | Nut M12
    Copper tube 15mm chrome | Copper tube 15mm
    Lintel heavy duty 1200 | Lintel 1200
    Recessed manhole cover 600x450 | Manhole cover 600x450
    OSB3 T&G 18mm | OSB3 18mm
    Tapered PIR board 100mm | PIR board 100mm
    Kiln dried sand 25kg | Sand 25kg
    Masonry cement 25kg | Cement 25kg
    Street elbow 22mm | Elbow 22mm
    Gas membrane | Membrane
    Pipe 25mm | Gas pipe 25mm
    Paint 5L | Floor paint 5L
    Floor paint 5L | Paint 5L
    Disc 115mm | Grinding disc 115mm
    Timber 25x100 | Planed timber 25x100`),
  "a make, a use, or what passes for a usual detail": pairs(`
    Wood screw 4x40 | Drywall screw 4x40
    Helmet shell white | Helmet white
    Helmet harness | Helmet
    Wheelbarrow pneumatic tyre | Wheelbarrow
    Tyvek Housewrap 1.4x100 | Tyvek Supro 1.4x100
    Hemelite 100mm | Aircrete block 100mm
    Crown matt white 10L | Dulux matt white 10L
    Helmet EN12492 | Helmet EN397
    Building sand | Sand for screed
    Disc 230mm for metal | Disc 230mm for stone
    Tile adhesive for walls | Tile adhesive for floors
    Clips suitable for 110mm pipe | 110mm pipe
    Sikaflex gun | Sealant
    Muck away clay contaminated | Muck away
    Excavator bucket 3t | Excavator 3t
    Copper olive 15mm | 15mm copper
    Gully grid | Gully
    Cloth tape 48mm | Masking tape 48mm
    Mop head | Mop
    Stone dust | Stone
    Insulation tape | Insulation
    Climaflex 22mm | Pipe 22mm
    Jiffy 47mm | Joist 47mm
    Dritherm 100mm | Concrete slab 100mm
    Door blank 44mm | Door set 44mm
    Hollowcore 150 | Concrete 150
    Heat alarm mains | Smoke alarm mains
    Mortar tub 250L | Mortar M4
    Spacer cover | Spacer
    HVO | Diesel
    Bark | Stone chippings
    Barrier fence mesh | Mesh A142
    MDPE liner 25mm | MDPE pipe 25mm
    6944X 4mm | 3 core SWA 4mm
    Paving sand | Paving
    Recessed cover 600x450 | Manhole 600x450
    Magnetic filter | Filter cartridge
    Excavator 360 bucket | Excavator
    Cement 25kg available Friday | Cement 25kg
    Jacket hi vis | Hi vis vest
    Access panel lock | Access panel
    Male iron elbow 22 | Male iron coupler 22
    Matt white masonry paint 5L | White matt emulsion 5L
    Stepladder | Concrete step
    Velux GGU MK04 | Velux GGL MK04
    White cement 25kg | Cement 25kg
    Sealer 5L | PVA 5L
    Door 826 scratched | Door 826
    Hessian sandbag | Hessian roll
    Triaxial geogrid | Biaxial geogrid
    Diesel for generator | Generator
    Generator diesel 1000L | Generator
    Tub mortar M4 | Mortar tub
    Waste trap solvent 40 | Waste pipe solvent 40
    Hardwall | Undercoat
    Sleeve anchor M10 | Wedge anchor M10
    Chequer plate 3mm | Plate 3mm
    Post support bolt down | Post
    Solvent free adhesive | Solvent adhesive
    Non drip gloss | Drip gloss
    Coarse thread screw 3.5x32 | Fine thread screw 3.5x32
    Ballast | Sharp sand
    Downpipe clip | Gutter bracket
    Soil pipe cowl | Soil pipe
    Helmet | Safety glasses`),
  "what a wording with no noun may stand for": pairs(`
    Waste trap 40mm | 40mm waste
    Waste pump 40mm | 40mm waste
    Zapboard knife 12mm | Zapboard 12mm
    Facing mortar red | Red facings
    Hollow block cutter 215 | 215 hollows
    White door 762 | White 762
    Double coupler | Doubles
    Lap gate 6x3 | Lap panels 6x3
    Lap fence gate 6x3 | Lap fencing 6x3
    Grooved decking joist 3.6m | Grooved decking 3.6m
    Copper conduit 22mm round | 22mm round copper
    Cladding 25x150 3.6m | Skirting 25x150 3.6m
    Grey 600x600 | Grey tile 600x600`),
  "another kind of its class, or a word that is a little like the ordered one": pairs(`
    Bulkhead LED 12W | LED floodlight 12W
    LED light 12W | LED bulkhead 12W
    Floodlight LED 50W | LED garden light 50W
    Silicone white 310ml | White acrylic sealant 310ml
    Silicone remover 310ml | Sealant 310ml
    Mineral wool 100mm | PIR insulation 100mm
    Mineral wool 100mm | Floor insulation 100mm
    Steel joist 203x102 | Timber 203x102
    LED batten 1500 | Timber 1500
    Line marking | Line marker
    Tile cutting disc 115 | Tile cutter 115
    Pipe bending spring 15mm | Pipe bender 15mm
    Floor sanding sheets 200mm | Floor sander 200mm
    Concrete sealing strip | Concrete sealer
    Cement 25kg DAM | Cement 25kg
    Concrete C25/30 RET | Concrete C25/30
    OSB 18mm | OSB3 18mm
    Tile slate blue | Tile grey
    Tubular heater 2kW | Heater 2kW
    Ceramic tile 600x600 | Porcelain tile 600x600
    Powder filler 2kg | Ready mixed filler 2kg
    Disposable coverall XL | Coverall XL
    Moulded door 762 | Flush door 762
    Polythene membrane 4x25 | Breather membrane 4x25`),
};

/** The same goods in other words, from a supplier named Acme Chemicals Ltd. */
export const SAME_GOODS = pairs(`
  BLOCK DENSE CONC 7.3N 140MM | 140mm dense concrete block 7.3N
  Lightweight block 100mm 3.6N | 100mm lightweight blocks
  BRICK ENGINEERING CLASS B RED 65MM | Red class B engineering bricks
  Facing brick buff 65mm (pack of 400) | Buff facing bricks 65mm
  LINTEL PRESTRESSED 100X65X1200 | Concrete lintel 100x65 1.2m
  Padstone 215x140x102mm | Concrete padstone 215x140x102
  WALL TIE S/S 225MM (250) | Stainless wall ties 225mm
  DPC 100MM X 30M | Damp proof course 100mm 30m
  DPM 1200G 4X25M BLUE | Damp proof membrane 1200 gauge
  Cement 25kg Paper Bag | Cement 25kg
  Cement bag 25kg | Cement 25kg
  OPC 25KG | Cement 25kg
  Cement CEM II/A-LL 32.5R 25kg | CEM II cement 25kg
  Hydrated lime 25 kg bag | Lime hydrated 25kg
  SAND BUILDING BULK BAG | Building sand, jumbo bag
  Washed sharp sand loose | Sharp sand
  20MM GRAVEL BULK BAG | Shingle 20mm bulk bag
  MOT TYPE 1 LIMESTONE | Type 1 sub-base
  Screened topsoil | Top soil
  C25/30 20MM S2 | Concrete C25/30
  GEN 3 CONCRETE S3 | GEN3 ready mix
  AC 20 DENSE BIN 40/60 | AC20 binder course 40/60
  KERB HB2 125X255X914 | Kerb HB2 125x255
  Edging flat top 50x150x914 | Flat top edging 150x50
  FLAG RIVEN BUFF 450X450X32 | Riven paving 450x450 buff
  Block paver 200x100x60 charcoal | Charcoal block paving 60mm
  MESH A252 4.8X2.4M | A252 fabric
  REBAR H16 X 6M | 16mm rebar 6m
  Tie wire 1.6mm black annealed | Tying wire 1.6mm
  UB 254X146X31 S355 6.2M | Universal beam 254x146x31 6.2m
  PFC 200X75X23 6000MM | Parallel flange channel 200x75x23 6m
  SHS 60X60X4 6M GALV | Square hollow section 60x60x4 6m
  CHS 48.3X4 6M BLAST & PRIME | Circular hollow section 48.3x4 6m
  47X175 C24 KD TRTD 4.2M | Treated C24 47x175 4200mm
  BATTEN TREATED 25X38MM 4.8M | 25x38 treated battens
  OSB/3 BOARD 11MM 2440X1220 | 11mm OSB3 8x4
  MDF MR 18MM 2440X1220 | Moisture resistant MDF 18mm
  PLYWOOD MARINE 12MM | 12mm marine ply
  CHIPBOARD P5 T&G 22MM 2400X600 | 22mm P5 tongue and groove chipboard
  SKIRTING MDF TORUS PRIMED 18X119 | Torus skirting MDF 119x18
  FENCE POST 100X100 2.4M UC4 | 100x100 post 2.4m UC4
  Oak sleeper 200x100x2400 | Sleepers oak 200x100 2.4m
  DOOR SET FD60 926X2040 RH | FD60 doorset 926x2040 right hand
  Hinge butt 100mm stainless (pair) | Stainless butt hinges 100mm
  PLASTERBOARD T/E 12.5MM 2400X1200 | 12.5mm tapered edge plasterboard
  Gyproc FireLine 15mm 2400x1200 | Fire rated plasterboard 15mm
  Drywall adhesive plasterboard 25kg | Drywall adhesive 25kg
  ANGLE BEAD GALV 3M | Galvanised angle bead 3.0m
  Scrim 48mm x 90m | Scrim tape 48mm
  Celotex 50mm 2400x1200 | PIR insulation 50mm
  Rockwool slab 100mm 1200x600 | Mineral wool slab 100mm
  ROOF TILE CONC INTERLOCKING GREY | Grey concrete roof tiles
  RIDGE HALF ROUND RED 450MM | Half round ridge tile red
  Breather membrane 1.5x50m | Breathable membrane 50m x 1.5m
  GUTTER H/R 112MM 4M BLK | Half round gutter 112mm black 4m
  DOWNPIPE RND 68MM 2.5M WHT | White downpipe 68mm 2.5m
  FASCIA UPVC 225MM 5M WHITE | PVC fascia board 225mm white
  PIPE U/G 110MM 6M P/E | 110mm underground pipe 6m
  BEND 110MM 45DEG D/S | 110 double socket bend 45 degree
  Chamber base 320mm 3 inlet | 320 chamber base
  MANHOLE COVER & FRAME 600X450 B125 | Manhole cover 600x450 B125
  TWINWALL PIPE 225MM 6M PERF | Perforated twin wall 225mm 6m
  MDPE PIPE BLUE 25MM X 50M COIL | 25mm blue MDPE 50m
  COPPER TUBE 22MM X 3M | 22mm copper pipe 3m
  ELBOW END FEED 15MM | 15mm endfeed elbow 90
  TEE EQUAL COMP 22MM | 22mm compression tee
  Gate valve 28mm red | Gate valve 28mm, red handle
  TRV ANGLED 15MM | Thermostatic radiator valve 15mm angled
  RAD K2 600X1200 | Radiator type 22 600x1200
  T&E 2.5MM 100M GREY | Twin and earth 2.5mm2 100m
  Cable 4mm 100m drum | Cable 4mm 100m
  SWA 4C 16MM | Armoured cable 4 core 16mm
  Câble R2V 5G6 mm² | Câble R2V 5G6
  SOCKET 2G SWITCHED 13A WHT | Double socket 13A white
  MCB 16A TYPE B SP | 16A type B MCB
  CONDUIT PVC 20MM 3M BLACK | Black 20mm conduit 3m
  LED PANEL 600X600 40W 4000K | LED panel 600x600 cool white
  BOLT HEX M16X60 8.8 BZP | M16x60 hex bolts grade 8.8
  NUT NYLOC M12 BZP (100) | M12 nyloc nuts
  WASHER M16 FORM A GALV | M16 galvanised washers
  SCREW CSK POZI 4.0X40 (200) | 4x40 countersunk screws
  NAIL CLOUT GALV 30MM 1KG | Galvanised clout nails 30mm
  STUDDING M10 1M BZP | Threaded rod M10 x 1000mm
  Coach boit M8x75 | Coach bolt M8x75
  Throughbolt Opt 1 M12x115 | Through bolt M12x115
  Thrcughbolt M16x150 | Through bolt anchor M16x150
  JOIST HANGER 47MM GALV | Joist hangers 47
  SDS·Plus bit 10x210 | SDS+ bit 10x210
  DISC CUTTING METAL 230MM | 230mm cutting discs
  Silicone cartridge clear 310ml | Clear silicone 310ml
  FOAM EXPANDING 750ML | Expanding foam 750ml
  AcmeFlow grout 25kg | Grout 25kg
  ACME curing compound 20L | Curing compound 20 litre
  AcmeGrout 25kg | Grout 25kg
  EMULSION MATT PBW 10L | White matt emulsion 10 litre
  Dulux Trade gloss black 2.5L tin | Black gloss paint 2.5L
  MASONRY PAINT SMOOTH MAGNOLIA 5LTR | Magnolia masonry paint 5L
  TILE ADHESIVE FLEXIBLE GREY 20KG | Grey flexible tile adhesive 20kg
  HELMET SAFETY WHT | White hard hat
  Hi-vis vest yellow /M | Yellow hi vis waistcoat, medium
  GLOVE NITRILE SIZE 9 | Nitrile gloves size 9
  BOOT SAFETY S3 BLK 11 | S3 safety boots size 11
  Ear plugs SNR 37 foam | Foam ear plugs
  GAS OIL | Red diesel
  AdBlue 20L drum | Ad Blue 20 litre
  Geotextile non-woven 4.5x100m roll | Non woven geotextile membrane 4.5m x 100m
  KG-Rohr DN 160 2000 mm | KG Rohr DN160 2 m
  Gipskartonplatte 12,5 mm 2000x1250 | GKB 12,5 mm
  Betonstahlmatte Q188A | Matte Q188A
  Zement CEM I 42,5 R 25 kg Sack | Zement CEM I 25 kg
  Schraube verzinkt 6x80 | Schrauben 6x80 verzinkt
  Tube PVC NF D125 L4m | Tube PVC 125 4 m
  LAINE VERRE 100MM | Laine de verre 100 mm
  4 no posts 100x100 | Posts 100x100
  Ciment gris sac 35 kg | Ciment 35kg
  Parpaing creux 20x20x50 | Bloc creux 50x20x20
  Sable lavé 0/4 vrac | Sable 0/4
  Ladrillo hueco doble 24x11,5x7 | Ladrillo hueco doble 24x11,5x7 cm
  Cemento gris saco 25 kg | Cemento 25 kg
  Tubo PVC Ø 125 L=3m | Tubo in PVC 125 mm 3 m
  Sabbia lavata 0/4 | Sabbia 0/4
  Tegel beton grijs 30x30 | Betontegel 30x30 grijs
  Schroef verzinkt 4,0x50 (200) | Schroeven 4x50
  AIR BRICK 215X65 TERRACOTTA | Terracotta air bricks 215x65
  COPING CONC 600X300 | Concrete coping 300x600
  MORTAR M4 NATURAL | M4 mortar
  SCREED FIBRE REINFORCED 25KG | Fibre reinforced screed 25kg
  PLASTICISER 5LTR | Plasticiser admixture 5L
  SCAFFOLD TUBE GALV 21FT | 21ft scaffold tube
  Tarpaulin blue 4x6m | Tarp 4m x 6m
  ROAD CONE 750MM | 750 cones
  LEAD CODE 5 450MM X 3M | Code 5 lead 450mm 3m
  SOFFIT VENTED 300MM 5M WHT | White vented soffit 300mm
  TRUNKING PVC 40X25 3M WHT | Cable trunking 40x25 white
  GLAND BRASS 20MM (10) | 20mm brass glands
  CABLE TIES BLK 200X4.8 (100) | Black cable ties 200x4.8
  COUPLER STRAIGHT PUSH FIT 15MM | 15mm pushfit coupling
  WASTE PIPE 40MM 3M WHITE | 40mm white waste pipe
  DUCT TWINWALL 110MM 50M ORANGE | Orange ducting 110mm
  RESIN ANCHOR POLYESTER 380ML | Polyester anchor resin 380ml
  PRIMER BITUMEN 5L | Bituminous primer 5 litres
  VARNISH SATIN CLEAR 2.5L | Clear satin varnish 2.5 ltr
  ARCHITRAVE OGEE MDF 18X69 4.4M | MDF ogee architrave 69x18
  DECKING BOARD TRTD 32X125 3.6M | Treated decking 32x125 3.6m
  GRAVEL BOARD CONC 6FT X 12IN | Concrete gravel board 6ft
  STUD C 70MM 3000MM | 70mm C stud 3m
  TRACK 72MM 3M GALV | Track 72 x 3000
  PLUG WALL BROWN 7MM (100) | Brown wall plugs
  Galvd. coach screw M10x120 | Galvanised coach screws M10x120
  Insulatlon slab 50mm | Insulation slab 50mm
  EXTINGUISHER FOAM 6L | 6 litre foam fire extinguisher
  Kit first aid 10 person | First aid kit 10 person
  4/10mm Pipe Bedding Gravel | 10mm pea shingle
  Ready to use mortar M4 36hr retarded natural | M4 mortar
  Cover Slab 1200mm 600x600 Opening Heavy Duty | 1200 cover slab
  Equal Angle 50x50x6 S275JR | 50x50x6 RSA
  MDF Window Board Primed Nosed 25x244 | MDF window board 244x25
  Gyproc EasiFill 60 10kg | Easifill 10kg
  Insulated Cavity Closer 100mm 2.4m | Cavity closers 100mm
  110mm 87.5 Deg Rest Bend D/S | 110 rest bend
  Anti-Climb Temporary Fence Panel 3.5x2m | Heras panels
  Climaflex Pipe Insulation 22x13mm 2m | Pipe lagging 22x13
  5ft LED Non-Corrosive Batten IP65 | 5ft LED batten IP65
  Retractable Trimming Knife | Stanley knife
  Red Oxide Metal Primer 2.5L | Red oxide 2.5L
  Cut Level D PU Palm Coated Glove Sz 9 | Cut D gloves size 9
  Propane Gas 47kg Refill | 47kg propane
  Wall Starter Kit Stainless 2.4m. Suitable for walls from 60 to 250mm. | Wall starter kit
  Kiln Dried Paving Sand 25kg | Kiln dried sand 25kg
  Traditional Sand & Cement Screed 1:4 Retarded | Sand cement screed 1:4
  LBC Heather Facing Brick 65mm Frogged | LBC Heather facings
  Expansion Joint Foam Roll 10x100mm x 10m | Expansion foam 100x10
  Plastic Wheel Spacer 40mm Cover | 40mm wheel spacers
  RHS 100x50x5 S355J2H Hot Finished EN10210 7.5m | 100x50x5 box section
  Marine Plywood BS1088 18mm Okoume Throughout | 18mm marine ply
  Softwood Door Casing FD30 Grooved for Intumescent 38x138 | FD30 door casing 138
  Knauf Wallboard Tapered Edge 15mm 2700x1200 Type A | 15mm plasterboard 2700x1200
  K Rend K1 Spray Silicone Render 25kg Ivory | K Rend ivory 25kg
  Visqueen Eco Membrane DPM 300mu 4x25m Black | DPM 300 micron
  Square Fascia Board 18mm 200mm x 5m White | 200mm white fascia 5m
  Recessed Block Paviour Cover 600x450 10T | Recessed manhole cover 600x450
  Speedfit Equal Straight Connector 15mm | 15mm Speedfit coupler
  Basin Mono Mixer Tap Chrome c/w Click Waste | Basin mixer chrome
  Dry Lining Box 1 Gang 35mm | Single dry liner box 35mm
  3.3kVA Portable Tool Transformer 2x16A | 110v transformer 3.3kva
  SDS Plus Masonry Hammer Drill Bit 7x160 | 7mm SDS bits
  Integral Waterproofer Admixture 5L | Waterproofer 5L
  Aluminium Oxide Abrasive Roll P120 115mm x 10m | Sandpaper roll P120
  Class 1 Timber Pole Ladder 5m | 5m pole ladder
  Red/White Barrier Tape Non Adhesive 70mm x 500m | Barrier tape red and white
  13T Tracked Excavator Stage V | 13 tonne 360 excavator
  Underlayment Fins vuren 18mm 244x122 | Underlayment 18mm 2440x1220
  Class 6N Selected Granular Fill | 6N fill
  Blue Circle General Purpose Cement CEM II 25kg Plastic Bag | Cement 25kg
  Debonding Sleeve 150mm | Debond sleeves 150
  A193 MERCHANT SIZE MESH 3.6X2.0 | A193 mesh 3.6x2
  ERW Box 40x40x2 7.5m | 40x40x2 box section
  Standard Hardboard 3.2mm 2440x1220 | Hardboard 3.2mm
  Lever Action Flush Bolt 200x20 SSS | Flush bolts 200mm
  Steel Angle GA1 25x25 2900 | 25x25 angle 2.9m
  Perimeter Edge Insulation Strip 150x8 50m | Perimeter strip 150
  Gutter Fascia Bracket Half Round 112mm Black | Gutter brackets 112 black
  150mm Twinwall Unperforated Carrier Pipe 6m BBA/HAPAS | 150 twinwall solid 6m
  868 Twin Wire Mesh Panel 2030x2506 RAL6005 | 868 mesh panels 2030
  Rubber Lined Pipe Clamp 54mm M8/M10 | 54mm rubber lined clips
  IP66 Weatherproof 2G Socket Outdoor | Outdoor double socket IP66
  Decking Screw Green Coated 4.5x65 (200) | Deck screws 65mm
  Bi-Metal Holesaw 32mm Variable Pitch | 32mm hole saw
  Tanking Slurry Cementitious Grey 25kg | Tanking slurry 25kg
  White Spirit BS245 Low Odour 2L | White spirit 2L
  S3 SRC Waterproof Hiker Boot Brown UK 9 | Safety boots size 9
  Heavy Duty Hand Wipes Tub of 100 | Hand wipes
  Tip-Up Mixer 110V c/w Stand | 110v cement mixer
  Gypsum Plasterboard 12.5mm (Standard Wallboard) | Plasterboard 12.5 for ceilings
  GEN3 20mm S2 CEM II/B-V Readymix | Gen 3 concrete
  Trenchblock T&G 300mm 7.3N with handholds | 300 trench blocks
  External Radius Kerb HB2 6m | HB2 6m radius kerb external
  Continuous Plastic Trak Spacer 50mm 2m | 50mm plastic spacers 2m
  25x50 BS5534 Red Roofing Lath | Roof batten 2x1
  Mopstick Handrail Redwood 44mm | Mopstick handrail
  Knauf Fire Panel 12.5mm TE 2400x1200 | Fireline 12.5
  Mannok Therm Floor PIR 150mm Foil Faced Both Sides | 150 PIR
  GRP Roofing Resin 20kg | Fibreglass resin 20kg
  Square Hopper Head c/w Grid 110mm Spigot | Square hopper 110
  Galvanised Staples 30mm 5kg | Fencing staples 30mm
  Washing Machine Valve 15mm x 3/4 | Washing machine tap 15mm
  Coaxial Cable WF100 Black 100m | Coax WF100
  Rotary Isolator 32A 4 Pole IP65 | 32A rotary isolator
  Annular Ring Shank Nail Bright 65x3.35 | 65mm ring shank nails
  Sanitary Silicone Mould Resistant Clear 310ml | Clear sanitary silicone
  PU Foam Carpet Underlay 10mm 15m2 | 10mm carpet underlay
  Indirect Vent Safety Goggle Anti-Mist | Goggles
  Trench Rammer 4 Stroke Petrol 60kg | Trench rammer
  Film polyane 150 microns | Polythene 150 micron
  Medium Density Block Solid 440x215x140 7.3N (48) | 140 medium dense block
  T20 HY Rebar CARES 6.0m Stock | 20mm rebar
  Mortice Deadlock 5 Lever 76mm Brass BS3621 | 5 lever deadlock 76mm
  Acoustic Mineral Wool Slab 50mm 45kg/m3 | 50mm acoustic slab
  Twin Wall Ring Seal 225mm | 225 twinwall seals
  Polyethylene Pipe Insulation Grey 15x13 1m | 15mm pipe lagging
  Galvanised Round Wire Nails 75mm 2.5kg | 75mm galv nails
  Trade Vinyl Silk Emulsion Pure Brilliant White 5L | White silk 5L
  PU Coated Precision Glove Black 10/XL | PU gloves XL
  Topsoil Premium Grade Screened 10mm BS3882:2015 | Top soil BS3882
  Galvanised Steel Road Pin 16x900 Pointed | Road pins 900
  MDPE Wall Plate Elbow 25mm x 3/4 | 25mm wallplate elbow
  Acier HA 10 barre 6m FeE500 | Rebar 10mm 6m
  Ready Mix Concrete C32/40 CEM I S3 20mm Pumped | C32/40 pump mix
  Plastic Air Brick Interlocking 9x3 Buff | Buff plastic airbricks
  Softwood Sheathing Plywood CE2+ 12mm 2440x1220 Structural | 12mm sheathing ply
  Multi-Finish Gypsum Plaster Final Coat 25kg | Multi finish
  PVC Half Round Gutter Angle 90° 112mm Black | 90 deg gutter angle black
  Straight Tap Connector End Feed 15mm x 1/2in | 15 x 1/2 tap connector
  Intermediate Plate Switch 10AX 1G White | Intermediate switch
  Frame Fixing Nylon with Screw 10x120 | Frame fixings 10x120
  Contract Matt Emulsion for New Plaster White 10L | Contract matt white
  FFP2 Fold Flat Disposable Mask Valved NR D | FFP2 masks
  Recycled 6F5 Capping 0/80 WRAP Protocol | Recycled 6F5
  Dichtungsbahn EPDM schwarz 1,5mm | EPDM membrane 1.5mm
  Washed sharp sand | Sharp sand for the screed
  Tile Adhesive Grey 20kg - ideal for interior and exterior use | Grey tile adhesive 20kg
  CLOSER CAVITY 100MM | Cavity closer 100mm`);
