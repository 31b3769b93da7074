/**
 * What the building trade's goods are called, in English, German, French, Spanish, Italian and Dutch, without
 * accents. Each entry is one meaning: its spellings, separated by commas. Two words share an entry only if a
 * merchant would send the same goods for either. A space in a spelling also stands for a hyphen.
 */

/** A thing that only one wording names makes it another item, unless the other wording implies it. */
// prettier-ignore
export const THINGS = [
  // Aggregates, asphalt and muck away
  "sand,sable,arena,sabbia,zand", "gravel,shingle,kies,gravier,gravillon,grava,gravilla,ghiaia,grind,grav,gravels,rollkies", "ballast,all in,allin,betonkies,melange a beton,kiessand", "aggregate,agg,aggs,stone,splitt,gesteinskornung,granulat,arido,inerti,pietrisco,aggr,schotter,granulats,granulaat", "chipping,chips", "subbase,sub base,gsb,s/base,sub bse,frostschutz,frostschutzschicht,tragschicht,schottertragschicht,gnt", "hardcore,menggranulaat", "scalping", "hoggin", "planings", "crusher run", "cobble", "pebble", "boulder", "rubble,bauschutt,gravats,escombro,macerie,puin",
  "topsoil,top soil,mutterboden,terre vegetale,tierra vegetal,teelaarde,t/soil,oberboden", "subsoil,sub soil", "soil", "muck,muckaway,muck away,spoil,arisings,cart away,cartaway,muck shift,excavated material,aushub,deblais", "salt,rocksalt,rock salt,streusalz,grit salt,gritting salt,de icing salt,road salt", "asphalt,tarmac,macadam,bitmac,enrobe,asfalto,asfalt", "tack coat", "bond coat", "skip",
  "grano,granolithic", "quarry dust,stone dust", "rock armour,armourstone", "rip rap,riprap", "loam", "roro,ro ro,roll on roll off", "overbanding", "slurry", "bitumen emulsion", "de icer,deicer",
  "grab,grabaway,grab away",
  // Cement, mortar and masonry
  "cement,opc,zement,ciment,cemento,cmt,portlandzement,portlandcement", "lime,kalk,chaux,cal,calce", "mortar,mortel,moertel,mortier,mortero,malta,mrtr,mauermortel,metselmortel,metselspecie", "lime mortar", "grout,fugenmortel,lechada,voegmortel,fugenmasse,voegsel", "screed,estrich,chape,massetto,dekvloer,scrd,estrichbeton", "postcrete,postmix,post mix,postfix,post fix,post concrete,post fix concrete,post mix concrete", "ggbs", "pfa,fly ash", "pigment,dye,cement colour,cement dye,mortar colour,mortar dye,mortar tone,colourant",
  "plasticiser,plasticizer,plastifiant,plastificante", "superplasticiser,superplasticizer", "retarder,verzogerer,retardateur", "accelerator,beschleuniger,accelerateur", "frostproofer,frost proofer", "waterproofer,water proofer", "release agent,mould oil,shutter oil,schalol", "curing agent,curing compound,curing membrane", "pva", "sbr",
  "brick,brk,ziegel,brique,ladrillo,mattone,mattoni,baksteen,bakstenen,brks,mauerziegel,vormauerziegel,gevelsteen,metselsteen", "block,bloc,parpaing,agglo,bloque,blocco,blocchi,blok,blokken,blks,planstein,planblock,mauerstein,bouwblok", "glass block", "airbrick,air brick", "lintel,lintol,sturz,linteau,dintel,latei,lntl,fenstersturz", "padstone,pad stone,padst", "coping,coping stone", "sill,cill,fensterbank,vierteaguas,davanzale,appui de fenetre,raamdorpel", "quoin", "corbel", "chimney", "flue", "cowl", "weep,weep vent,weep hole,weephole", "dpc,damp proof course,damp course,dampcourse",
  "microsilica", "air entrainer", "surface retarder", "dustproofer", "bonding agent", "fillerboard,filler board,joint filler board", "cavity tray,tray cavity", "cavity closer,cavicloser", "cavity barrier", "firestop,fire stop", "windpost,wind post", "pier cap", "chimney pot", "hollowcore,hollowcore plank", "bed joint reinforcement",
  "insulation tape,insulating tape,electrical tape,isolierband", "wood filler", "mortar tub", "pot", "trough",
  "frame cramp,frame tie", "frost blanket,frost mat,curing blanket,curing mat",
  "white cement,white portland cement,snowcrete,cement white",
  // Reinforcement and steel
  "rebar,re bar,reinforcing bar,reinforcement bar,reinf bar,betonstahl,bewehrungsstahl,fer a beton,ferralla,tondino,tondini,betonstaal,wapeningsstaal,reinforcing steel,reinforcement steel,stabstahl,rond a beton,acier ha", "mesh,fabric,baustahlmatte,betonstahlmatte,treillis,malla,mallazo,rete,wapeningsnet,bouwstaalmat,matten,treillis soude,bouwstaalnet,gewebe,gaas,grillage", "dowel,dowel bar", "stirrup", "cage", "waterstop,water stop,waterbar,water bar",
  "beam,balken,trager,poutre,poutrelle,viga,trave,travi,balk", "column,stanchion", "channel", "purlin", "girder", "pile,piling", "plate,plt", "handrail,hand rail,handlauf,main courante,pasamanos,corrimano", "balustrade", "railing", "gabion",
  "void former", "heave board,heaveboard", "tie bar,tie rod", "lifting eye", "starter bar", "column former", "fillet", "grout check", "sheet pile,trench sheet", "trench box", "road plate", "strut", "billet", "walkway", "base plate,baseplate", "sole plate,soleplate", "wall plate,wallplate",
  // Timber and sheet
  "joist,solive,jst", "rafter,sparren,chevron", "truss", "batten,lath,latte,dachlatte,liteau,tasseau,rastrel,listello,listelli,panlat,battn,latten", "plank,bohle,planche,madrier,tablon,tavola,tavole,bretter,planken", "sleeper,traverse paysagere", "firring", "noggin", "glulam", "lvl", "floorboard", "shiplap", "matchboard", "weatherboard", "featheredge,feather edge",
  "plywood,ply,sperrholz,contreplaque,contrachapado,compensato,multiplex,plywd,p/wood,triplex", "osb,oriented strand board,sterling board", "mdf,medium density fibreboard", "chipboard,particleboard,particle board,spanplatte,spaanplaat,truciolare,chipbd,c/board,agglomere,spaanplaten,chip board", "hardboard,hard board", "blockboard", "fibreboard,fiberboard,fibre board", "worktop,work top,arbeitsplatte,plan de travail,encimera",
  "skirting,sockelleiste,plinthe,rodapie,battiscopa,plint,skirt,sktg,baseboard", "architrave,archi,chambranle", "moulding,molding", "scotia", "dado rail", "staircase,treppe,escalier", "newel", "spindle,baluster", "tread", "nosing", "shelf,shelves,shelving", "cabinet,cupboard",
  "window board,windowboard", "arris rail", "cant rail", "picture rail", "i joist,ijoist,jji joist,jji,tji", "easi joist,posi joist,metal web joist", "clt", "dowelling", "stair string", "half landing", "door stop,doorstop", "door blank", "pegboard", "loglap,log lap",
  // Insulation, drylining and ceilings
  "insulation,insul,lagging,dammung,dammstoff,isolation,isolant,aislamiento,aislante,isolante,isolamento,isolatie,insuln,warmedammung,isolierung,dammplatte,isolatieplaat,insl", "mineral wool,mineral fibre,mineralwolle,laine minerale,lana mineral,lana minerale,minerale wol", "polystyrene,polystyrol,styropor,poliestireno,polistirene,polistirolo,polystyreen", "vermiculite", "perlite",
  "plasterboard,plaster board,p/board,p/bd,pboard,wallboard,drywall board,gypsum board,gipskarton,gipskartonplatte,cartongesso,gipsplaat,gipsplaten,pbd,plasterbd,plstbd,wall board,gipskartonplaat,placoplatre,pl/board,plas board,plast board,gyp board", "cement board", "backer board,backerboard", "plaster,putz,platre,enduit,yeso,intonaco,gips,pleister", "render,crepi,revoco", "coving,cove", "cornice", "stud,montant,montante,standerprofil", "track", "furring", "scrim", "hatch,trap door,trapdoor",
  "resilient bar,resi bar", "quilt", "access panel", "ceiling grid", "main tee,main runner", "cross tee", "shadow gap", "deflection head",
  // Roofing and membranes
  "tile,fliese,carrelage,carreau,carreaux,baldosa,azulejo,piastrella,piastrelle,tegel,dakpan,dachziegel,dachstein,tuile", "pantile", "slate,schiefer,ardoise,pizarra,ardesia,leien", "felt,dachpappe", "cap sheet,capsheet", "underlay", "flashing", "lead,blei,plomb,plomo,piombo,lood", "soaker", "fascia,facia", "soffit", "bargeboard,barge board", "rooflight,roof light,skylight",
  "membrane,membran,membrana,folie,guaina,membraan,memb,dichtungsbahn,abdichtungsbahn,dichtbahn,membr", "geotextile,geotextil,geotessile,geotextiel,vlies,geo textile,geotex,geo,bidim,geofabric", "geogrid", "tanking", "tarpaulin,tarp,bache,dekzeil", "netting",
  "undercloak", "sarking", "lead slate", "patination oil", "ventilator", "root barrier", "pond liner", "dust sheet,dustsheet", "shrink wrap", "bubble wrap", "stretch wrap,pallet wrap", "vapour barrier,vapour control layer,vapor barrier,dampfsperre,dampfbremse,pare vapeur,dampremmer",
  // Drainage and civils
  "pipe,tube,tubing,rohr,tuyau,tubo,tubi,tuberia,tubazione,buis,buizen,pipework,rohre,tuyaux", "gutter,guttering,dachrinne,gouttiere,canalon,grondaia,dakgoot,goot", "downpipe,down pipe,rwp,fallrohr,bajante,pluviale,regenpijp,downspout,d/pipe,dwnpipe,fall pipe,descente,regenfallrohr", "duct,ducting,gaine,fourreau,cavidotto,leerrohr,kabelschutzrohr,mantelbuis", "gully,gulley,strassenablauf,hofablauf,avaloir,kolk", "chamber,manhole,m/h,ic,schacht,arqueta,pozzetto,mh,man hole,regard,chmbr,chbr", "catchpit,catch pit", "soakaway", "culvert", "headwall", "interceptor", "sump", "hydrant", "ring", "crate",
  "rodding eye,rodding point", "drawpit,draw pit", "septic tank", "grease trap", "flap valve", "penstock", "drain rod", "test plug,drain bung,drain stopper,drain plug", "marker post", "standpipe,stand pipe", "boundary box", "meter box", "water meter", "hockey stick", "step iron", "geocell", "geomembrane", "geocomposite",
  // Paving, fencing and landscaping
  "kerb,curb,kerbstone,bordstein,bordure,bordillo,cordolo,cordoli,trottoirband,krb,hochbord,kerbing,curbstone,kerb stone", "edging,pin kerb,opsluitband,randstein,rasenbord,bordurette,edging kerb", "slab,flag,flagstone,dalle,losa,gehwegplatte,terrassenplatte,stoeptegel", "paver,paviour,pavior,paving,pflaster,pflasterstein,pave,adoquin,klinker", "sett", "step", "bollard,poller,bolardo",
  "post,pfosten,poteau,poteaux,poste,paal,palen,pst", "rail,lisse de cloture", "gate,portail,poort", "gravel board,gravelboard,board gravel", "trellis", "stake", "peg", "picket", "palisade", "hoarding", "turf,rollrasen,graszoden,gazon en rouleau", "seed", "bark", "mulch", "compost", "fertiliser,fertilizer", "weedkiller,weed killer,herbicide",
  "tree", "shrub", "hedging", "tree guard,tree shelter", "tree tie", "barbed wire", "razor wire", "wildflower", "woodchip,wood chip", "bench", "cycle stand", "litter bin", "speed ramp,speed hump", "delineator", "road stud", "road pin,fencing pin",
  // Plumbing, heating and ventilation
  "radiator,rad,heizkorper,radiateur,radiador,radiatore,radiatoren", "boiler,heizkessel,chaudiere,caldera,caldaia", "heater", "pump,pumpe,pompe,bomba,pompa,pomp", "tank", "vessel", "manifold", "thermostat,stat,t/stat", "programmer", "stopcock,stop cock,stoptap,stop tap", "tap,robinet,grifo,rubinetto,faucet", "mixer,mixer tap", "basin,washbasin,waschbecken,waschtisch,lavabo,wastafel,lave mains", "sink,evier,fregadero,lavello", "bath,bathtub,badewanne,baignoire,banera", "shower,dusche,douche,ducha,doccia", "wc,toilet,inodoro", "pan", "cistern,spulkasten", "urinal", "tundish", "flux", "solder", "inhibitor", "fan,ventilateur,ventilador", "damper", "diffuser", "grille", "louvre,louver", "attenuator",
  "bib tap,bibtap,bibcock", "drain cock,draincock,drain off cock", "ballcock,ball cock,float valve", "immersion,immersion heater", "towel rail,towel radiator,towel rad,towel warmer", "calorifier", "strainer", "pressure gauge", "flush plate", "grab rail", "shower tray", "vanity", "hand dryer", "macerator", "water butt", "heat pump", "plenum", "wire wool,steel wool", "blowtorch,blow torch",
  // Electrical
  "cable,kabel,leitung,cavo,cavi,cbl,cabling", "twin and earth,twin & earth,t&e,t+e,t & e,twin earth", "flex", "wire,draht,alambre,filo,draad,fil", "conduit,installationsrohr", "trunking,kabelkanal,goulotte,kabelgoot", "tray,kabelrinne,chemin de cables", "basket", "busbar", "socket,skt,steckdose,prise,enchufe,presa,stopcontact,sckt", "switch,schalter,interrupteur,interruptor,interruttore,schakelaar,swt", "dimmer", "isolator", "spur", "fuse", "mcb,miniature circuit breaker", "mccb", "rcbo", "rcd,rccb", "afdd", "spd,surge protection device,surge protector,surge protection", "contactor", "relay", "timer", "transformer", "inverter", "consumer unit", "distribution board,dist board", "enclosure",
  "light,luminaire,leuchte,luminaria,armatuur,light fitting,lighting fitting", "lamp,bulb,ampoule,bombilla,lampadina,leuchtmittel", "downlight,down light,downlighter", "floodlight,flood light,flood lamp,floodlamp", "spotlight", "bulkhead", "festoon", "lantern", "torch,flashlight", "detector", "sensor", "sounder",
  "extension lead,ext lead,extension cable", "patch lead,patch cord", "patch panel", "junction box,j/box", "adaptable box", "terminal block,connector block,connector strip", "ceiling rose", "lampholder,lamp holder", "photocell", "high bay,highbay", "task light,tasklight,work light,worklight", "head torch,headtorch", "call point,callpoint", "splitter", "ev charger", "heat shrink,heatshrink", "doorbell",
  "smoke alarm,smoke detector,rauchmelder", "heat alarm,heat detector", "co alarm,carbon monoxide alarm,co detector,carbon monoxide detector",
  // Doors, windows and ironmongery
  "door,tur,porte,puerta,porta,deur", "doorset,door set", "window,fenster,fenetre,ventana,finestra,finestre", "sash", "threshold", "canopy", "padlock,vorhangeschloss,cadenas,candado,lucchetto,hangslot", "deadlock,dead lock", "sashlock,sash lock", "nightlatch,night latch", "euro cylinder,euro profile cylinder,profile cylinder", "letterplate,letter plate", "mirror",
  "kick plate,kickplate,kicking plate", "push plate,finger plate,fingerplate", "flush bolt", "barrel bolt,tower bolt", "panic bar,push bar,panic bolt", "door viewer,spyhole", "coat hook", "numeral", "weather bar,weatherbar", "draught excluder", "drop seal,dropseal,drop down seal", "maglock,mag lock", "keypad", "key safe,keysafe", "pad bolt,padbolt", "drop bolt,dropbolt", "cabin hook",
  // Fixings
  "bolt,boulon,perno,bullone,bulloni,bout", "nail,nagel,clou,clavo,chiodo,chiodi,spijker,pointe,nagels,draadnagel", "brad", "staple", "rivet,niet,remache,rivetto,pop rivet,blind rivet,blind pop rivet", "anchor,anker,ancrage,anclaje,ancorante,bolzenanker,goujon,keilbout", "rod", "studding,threaded rod,threaded bar,allthread,all thread,gewindestange,tige filetee,varilla roscada,barra filettata,draadeind,screwed rod", "shackle", "rope,seil,corde,cuerda,touw,cord", "chain,kette,chaine,cadena,catena,ketting", "twine",
  "eyebolt,eye bolt", "u bolt", "turnbuckle", "split pin", "circlip", "jubilee clip,hose clip", "cable tie,zip tie,tie wrap,kabelbinder", "ratchet strap,ratchet tie down strap,ratchet lashing,tie down strap", "bungee", "string line,brick line,builders line", "chalk line",
  // Sealants, paint and floor coverings
  "sealant,mastic,dichtstoff,sellador,sigillante,sealnt,dichtmasse,kitt", "silicone,silikon,silicona,siliconenkit", "caulk", "putty", "foam,schaum,mousse,espuma,schiuma,schuim,purschuim", "resin,harz,resine,resina,hars", "filler,spachtel,spachtelmasse,masilla,plamuur", "sealer,versiegelung", "preservative,preserver,holzschutz,wood treatment",
  "paint,farbe,peinture,pintura,pittura,verf,lack,lak", "emulsion,emul,emuls", "undercoat,u/coat,under coat", "topcoat,top coat", "varnish,vernis,barniz,klarlack", "stain,woodstain,lasur,lasure", "lacquer", "wax", "white spirit", "turpentine,turps", "wallpaper", "lining paper", "sandpaper,sand paper,abrasive paper,glasspaper,abrasive roll,abrasive sheet,sanding sheet,schleifpapier", "carpet,teppich,moquette,moqueta,tapijt", "linoleum,lino", "lvt,luxury vinyl tile,luxury vinyl", "parquet,parkett,parket", "matting",
  "sugar soap", "meths,methylated spirit", "acetone", "knotting", "creosote,creocote", "degreaser", "descaler", "biocide,fungicide", "brick acid", "backer rod,backing rod", "gripper,gripper rod", "underlayment", "entrance mat,door mat,doormat", "tack cloth", "paint kettle", "scuttle", "thermoplastic",
  // Scaffolding and formwork
  "ledger", "transom", "brace", "prop,etai,puntal,puntello", "jack", "strongboy", "waler,waling", "trestle", "tower", "podium", "platform", "ladder,leiter,echelle,ldr", "stepladder,step ladder", "ramp", "chute",
  "putlog", "toe board,toeboard", "brick guard,brickguard", "hop up,hopup", "gin wheel", "sole board,soleboard", "ladder beam", "scaffold tag,scafftag,scaftag", "bandstand", "staging", "soldier", "fork head,forkhead", "tripod",
  // Protective clothing and site consumables
  "helmet,hard hat,hardhat,helm,schutzhelm,casque,casco,elmetto,veiligheidshelm", "bump cap", "vest,waistcoat,weste,warnweste,gilet,chaleco,hesje", "jacket,jacke,veste,chaqueta,giacca,parka,anorak,jas", "trousers,trouser,pantalon,pantaloni,broek,trs,trousr,pants", "coverall,overalls,boilersuit,boiler suit,disposable suit,paper suit", "shirt", "sweatshirt", "hoodie", "fleece", "glove,handschuh,gant,guante,guanti,handschoen,glv,handschoenen", "gauntlet", "boot,stiefel,bota,stivali,laars,laarzen,sicherheitsstiefel", "wellington,wellies,welly,wellie,gummistiefel", "trainer",
  "glasses,spectacles,spectacle,specs,schutzbrille,lunettes,gafas,occhiali,eyewear,veiligheidsbril,safety spec", "goggle", "visor", "mask,respirator,maske,masque,mascarilla,mascherina,masker,facemask,face mask,dustmask,stofmasker", "earplug,ear plug", "ear defender,earmuff,ear muff", "knee pad,kneepad", "harness", "lanyard", "extinguisher,fire extinguisher,feuerloscher,extincteur,extintor,estintore", "blanket", "first aid", "eyewash,eye wash", "spill kit", "sign,signage,schild", "cone", "sandbag", "wipe", "rag", "towel", "soap", "sanitiser,sanitizer", "bleach", "detergent", "marker", "pencil", "chalk",
  "polo,polo shirt", "t shirt,tee shirt,tshirt", "bodywarmer,body warmer", "overtrousers,over trousers", "overshoe", "balaclava", "beanie", "snood", "sock", "insole", "apron", "chinstrap,chin strap", "sweatband", "face shield,faceshield", "life jacket,lifejacket", "defibrillator,aed", "dressing", "sun cream,suncream,sunscreen", "barrier cream", "hand cleaner", "toilet roll,toilet tissue,toilet paper,loo roll", "bin bag,bin liner,refuse sack,refuse bag,black sack,bin sack", "rubble sack,rubble bag", "dustbin", "wheelie bin,wheeled bin", "washing up liquid", "disinfectant", "air freshener", "cloth", "sponge", "scourer", "dustpan", "squeegee", "tea bag,teabag", "coffee", "sugar", "milk", "cup", "mug", "kettle", "microwave", "fridge,refrigerator", "urn", "locker", "desk", "whiteboard", "noticeboard,notice board", "clipboard", "logbook,log book", "poster", "banner", "sticker", "absorbent", "drip tray", "plant nappy", "granules", "horn", "crayon",
  // Tools
  "disc,disk,scheibe,disque,disco,dischi,schijf", "drill,bohrer,foret,boor", "saw,handsaw,sage,scie,zaag", "holesaw,hole saw,hole cutter", "hacksaw", "jigsaw", "grinder", "sander", "nailer", "hammer,marteau,hamer", "mallet", "chisel,meissel,burin,beitel", "bolster", "crowbar,wrecking bar,pry bar,nail bar,jemmy", "trowel,kelle,truelle,troffel", "float", "shovel,schaufel,pelle,schop", "spade", "rake", "broom,besen,balai,bezem", "mop", "brush,pinsel,pinceau,brocha,pennello,kwast", "roller", "scraper", "knife,knives,messer,couteau,utility knife,trimming knife", "spanner", "wrench", "screwdriver", "pliers,zange,pince,tang", "spirit level", "tape measure,measuring tape,pocket tape,tape rule,pocket rule", "wheelbarrow,barrow,schubkarre,brouette,carretilla,carriola,kruiwagen,wheel barrow,w/barrow", "fuel can,jerry can,jerrycan", "hose,hosepipe,schlauch,manguera", "sling",
  "pickaxe,pick axe", "mattock", "fork", "hoe", "axe", "hawk", "darby", "snips,tin snips", "nips,nippers", "pincers", "rasp", "file", "punch", "plane", "router", "planer", "multi tool,multitool", "laser", "staff", "straight edge,straightedge", "plumb bob", "sprayer", "paddle,whisk", "toolbox,tool box", "allen key,hex key", "stapler,tacker", "vacuum,hoover", "watering can", "funnel", "spot board", "hod", "tamper,punner",
  "flexi tub,flexitub,gorilla tub,trug",
  "core drill,core bit,core cutter",
  // Fuel and plant
  "diesel,white diesel,derv,ulsd,gazole,gasoleo,gasolio", "gas oil,gasoil,red diesel", "hvo", "petrol,unleaded,benzin,gasolina,benzina,benzine", "kerosene,kero", "adblue,ad blue", "propane,propan,propano", "butane", "oxygen", "acetylene", "argon", "fuel,kraftstoff,carburant,combustible,carburante,brandstof", "oil,huile,aceite,olio,olie", "grease", "antifreeze,anti freeze", "coolant",
  "excavator,digger,bagger,excavadora,escavatore,graafmachine,exc,pelle hydraulique", "dumper", "telehandler,telescopic handler,teleporter,loadall", "forklift,fork lift", "bulldozer,dozer", "loader", "crane", "hoist", "winch", "scissor lift", "boom lift,cherry picker", "compactor,wacker,whacker,ruttelplatte,trilplaat,plate compactor,wacker plate,whacker plate,vibrating plate", "rammer", "breaker", "poker", "compressor", "generator,genset,genny,stromerzeuger,groupe electrogene,gen set", "dehumidifier", "trailer", "cabin", "container", "digging bucket", "ditching bucket,grading bucket",
  "paraffin", "lpg", "nitrogen", "screenwash", "lighting tower,tower light", "pressure washer,jet wash,jetwash,power washer", "sweeper", "cement mixer,concrete mixer", "power float,powerfloat", "floor saw", "cut off saw,disc cutter,con saw,stihl saw", "block splitter", "pallet truck", "cable avoidance tool,cat scanner", "total station", "portaloo,portable toilet,chemical toilet", "quick hitch", "pecker",
];

/** Harmless before a noun, and things of their own after one: an end plate is a plate, and a gutter end no gutter. */
export const ALSO_THINGS = new Set(
  `end top bottom side front rear edge head wing joint strip vent waste support carrier barrier protection control alarm
  fitting compound spring lever ball ratchet grip lens fibre paper glass powder capping offset silo rim flap claw auger contact
  shell peak shaft arm spout lace hood headband forend cab temple sole cuff vial body leaf
  wheelhead lipping glazing drawcord drawstring backup overflow drainer bezel cell bristle eyelet velcro zip`.split(
    /\s+/,
  ),
);

/** After a noun, these may describe it or be what is sold: "radiator foil", "tank gauge". */
export const MAYBE_THINGS = new Set(
  `foil gel paste liquid spray cork canvas rubber mat gauge packaging component model table
  warranty guarantee certification design galvanising`.split(/\s+/),
);

/** Like accessories, these serve other things: "pipe insulation" is insulation. */
export const SERVING_THINGS = new Set(
  `insulation paint undercoat topcoat varnish stain lacquer wax sealer preservative sealant caulk filler foam
  resin mortar grout pigment plasticiser superplasticiser retarder accelerator frostproofer waterproofer inhibitor flux
  oil grease underlay flashing tray trunking conduit enclosure`.split(/\s+/),
);

// prettier-ignore
const CHARGES = [
  "charge,surcharge,fee", "supplement,zuschlag,recargo,suplemento,supplemento,toeslag", "deposit,pfand,consigne,fianza,cauzione,statiegeld", "carriage,haulage,freight,fracht,portes", "postage",
  "waiting,standing time,demurrage,wartezeit,wachttijd", "part load,small load,mindermenge", "levy", "overtime", "out of hours", "restocking", "disposal",
];

/** What a supplier charges for besides goods. */
export const CHARGE_WORDS = CHARGES.join();

/** Things that are named after what they go with: a pipe clip is not a pipe. */
// prettier-ignore
export const ACCESSORIES = [
  // What joins, turns or ends a run
  "coupler,coupling,cplr,connector,joiner,jointer,muffe,manchon,manguito,manicotto,mof,cplg,koppeling,cplng,conn", "union", "bend,elbow,bogen,coude,codo,curva,gomito,bocht,elb,bnd,knie", "junction,junc,branch,tee,abzweig,culotte,derivacion,jct,jctn,junct,jnc", "reducer,reducing,reduction,reduzierung,reduccion,riduzione,verloop,redcr", "adaptor,adapter,adaptateur,adaptador,adattatore,adpt,adptr", "nipple", "bush", "olive", "ferrule", "boss", "spigot",
  "cap,stop end,stopend,end cap,endcap,kappe,bouchon,tapon,tappo,eindkap,endkappe", "valve,vlv,ventil,vanne,valvula,valvola,afsluiter,klep", "trap,siphon,sifon,sifone,geruchverschluss", "outlet", "inlet", "hopper,hopper head", "shoe", "terminal", "gland", "grommet", "lug", "saddle", "collar", "sleeve,sleeving", "insert", "angle,winkel,corniere", "corner,ecke,hoek", "extension,extn",
  "flange,flansch", "tail", "cowling", "bellmouth,bell mouth", "gusset", "splice,fishplate,fish plate",
  // What holds it
  "clip,schelle,collier,abrazadera,klemme,klem", "bracket,brkt,konsole,soporte,staffa,beugel,bkt,brckt,halter,equerre", "hanger", "clamp", "cleat", "strap", "band,banding", "tie", "hook,haken,crochet,gancho,gancio,haak", "pin", "spike", "wedge", "shim,packer", "spacer,abstandhalter,separador,distanziatore,afstandhouder,mars bar,cale,distanzhalter", "chair", "pad", "base,foot,feet", "leg", "stand", "pedestal", "holder", "castor,caster", "wheel", "starter",
  "screw,scr,schraube,vis,tornillo,vite,viti,schroef,schroeven,scrw", "setscrew,set screw", "nut,mutter,ecrou,tuerca,dadi,moer,moeren", "washer,wshr,unterlegscheibe,rondelle,arandela,rondella,sluitring", "plug,dubel,cheville,taco,tassello,tasselli", "fixing,fastener",
  "cradle", "mount", "backplate,back plate", "rose", "toggle", "tensioner", "retainer", "stabiliser,outrigger",
  // What covers, edges or closes it
  "cover,cvr,lid,deckel,abdeckung,couvercle,tapa,coperchio,deksel", "grate,grating,grid,rost,rejilla,griglia,rooster,grtg", "riser,raising piece,rehausse", "frame,frm,rahmen,cadre,marco,telaio,kozijn,zarge,huisserie", "liner,lining", "casing", "surround", "trim", "bead,beading", "guard", "protector", "screen", "seat", "bath panel", "door panel", "end panel", "seal,gasket,dichtung,guarnizione", "box,dose,boitier", "case", "pattress,pattress box", "faceplate", "blank,blanking",
  "ridge,firstziegel,faitiere,cumbrera,colmo", "verge", "hip", "valley,valley trough", "eaves", "finial", "upstand",
  "handle,poignee,manilla,maniglia,griff,hdl,deurkruk", "knob", "hinge,scharnier,charniere,bisagra,cerniera,paumelle", "lock,schloss,serrure,cerradura,serratura", "latch", "catch", "hasp", "keep", "key,schlussel,cle,sleutel", "closer", "escutcheon", "thumbturn,thumb turn,turn & release,turn and release", "stay", "stop", "runner",
  "ridge roll",
  // What is used with it
  "adhesive,adh,glue,kleber,klebstoff,colle,adhesivo,cola,colla,adesivo,lijm,adhes", "tape,klebeband,ruban,cinta,nastro,plakband", "primer,grundierung,primaire,imprimacion,tiefengrund,voorstrijk", "fibres,fibers,microfibres,macrofibres", "additive,admixture,admix,zusatzmittel,adjuvant,aditivo,additivo", "hardener,harter,durcisseur", "activator", "catalyst", "thinner,verdunnung,diluant,diluente", "cleaner,reiniger,nettoyant,limpiador", "remover,stripper", "lubricant,lube,gleitmittel,joint lubricant,pipe lubricant,pipe lube",
  "tool", "applicator", "dispenser", "spreader", "gun", "nozzle", "cutter", "bender", "tester", "blade,sageblatt,lame,zaagblad", "bit", "arbor", "chuck", "battery,batteries", "charger", "driver", "controller", "actuator", "regulator", "filter", "refill", "spare", "accessory", "label", "tag", "pallet,palette,palet,bancale", "stillage", "bearer",
  "tyre,tire", "inner tube", "element", "remote", "strike,striker", "template", "shroud", "locknut,lock nut,backnut", "follower", "tip", "belt", "pole", "mop head", "broom head", "brush head", "wringer",
  "solvent cement,solvent glue,solvent weld glue,solvent weld cement,pipe glue", "foam gun", "blind",
  ...CHARGES,
];
