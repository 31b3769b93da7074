/** What a wording says about its goods. The entries are written as in `things.ts`. */

/**
 * Within a family, one meaning rules out the others: a white helmet is not a blue one. A note may give one that
 * the order leaves open, and must give one that the order asks for.
 */
// prettier-ignore
export const FAMILIES: Record<string, string[]> = {
  // Any goods
  applicator: ["aerosol,spray", "pen"],
  colour: [
    "white,wht,weiss,blanc,blanche,blanco,blanca,bianco,bianca,bianchi,wit,witte,whte,wh,blancs",
    "black,blk,schwarz,noir,noire,negro,negra,nero,nera,neri,zwart,zwarte,blck,bk",
    "grey,gray,gry,grau,gris,grise,grigio,grigia,grijs,grijze,graue,grauer,mid grey,medium grey",
    "red,rot,rouge,rojo,roja,rosso,rossa,rood,rode,roter,rote",
    "blue,blu,blau,bleu,bleue,azul,blauw,blauwe,blaue",
    "green,grn,grun,gruen,vert,verte,verde,groen,groene",
    "yellow,yel,ylw,gelb,jaune,amarillo,amarilla,giallo,gialla,geel,gele,yell,yllw",
    "orange,naranja,arancio,arancione,oranje,org,orng",
    "brown,brn,braun,brun,marron,marrone,bruin,bruine,brwn",
    "clear,clr,transparent,klar,incolore,transparente,trasparente,transparant", "translucent", "smoke,smoked,tinted", "amber",
    "anthracite,anthrazit,antracita,antracite,antraciet,anth", "charcoal,charc,chrcl", "graphite", "silver,silber,argent,plata,argento,zilver,slvr", "gold,golden", "bronze", "pewter",
    "buff", "brindle", "terracotta,t/cotta,terra cotta", "ochre", "tan", "caramel", "heather", "natural,natur,naturel,naturale,nat", "magnolia", "cream,creme,crema", "ivory", "beige", "off white",
    "purple,violet,prpl", "pink,rosa", "navy", "maroon,burgundy", "khaki", "turquoise", "green/yellow,green yellow,yellow/green,g/y,grn/yel,green & yellow,green and yellow,gn/ye,gr/ye",
    "teal", "jasmine", "champagne",
  ],
  shade: ["dark,dk,dunkel,fonce,oscuro,scuro,donker", "pale,light coloured"],
  hand: ["left,lh,l/h,left hand,left handed,links,gauche,izquierda,izquierdo,sinistra,sinistro,sx", "right,rh,r/h,right hand,right handed,rechts,droite,derecha,derecho,destra,destro,dx"],
  side: ["internal,int,interior,inside,indoor,innen,interieur,interno,binnen,intl,intern,interieure", "external,ext,exterior,outside,outdoor,aussen,exterieur,externo,esterno,buiten,extl,extern,exterieure,aussenbereich"],
  direction: ["vertical,senkrecht", "horizontal,horiz,waagerecht"],
  number: ["single,sgl,sngl,einfach,simple,sencillo,singolo,enkel", "double,dbl,dble,twin,doppel,doble,doppio,dubbel,dubbele,doppelt", "triple,treble,dreifach,triplo"],
  duty: ["light duty,l/d,lightduty", "medium duty,med duty,m/d", "heavy duty,h/d,h/duty,hd,heavy,hvy,hvy duty,heavyduty,heavyweight,heavy weight,schwerlast,lourd,zwaar,schwer,hvy dty,h duty", "standard duty,std duty", "extra heavy duty"],
  shape: ["round,rnd,circular,rund,rond,redondo,tondo,ronde", "half round,h/r,h/round,halbrund,demi rond", "square,sq,quadrat,carre,cuadrado,quadro,vierkant,sqr,vierkante,squareline,square line", "rectangular,rect,rechteckig,rectangulaire,rettangolare,rechteck,rechthoekig", "oval", "triangular,triangle", "hex,hexagon,hexagonal,sechskant,esagonale,zeskant,hexagonale,hexagon head,hex head,hex hd,sechskantkopf", "deepflow,deep flow", "d shaped,d shape", "l shaped,l shape", "u shaped,u shape", "domed,dome", "conical", "trapezoidal,box profile,trapez"],
  run: ["straight,str,gerade,droit,recto,diritto,dritto,recht,strt,strght", "angled", "bent,cranked,gebogen", "twisted,twist", "offset"],
  stiffness: ["rigid,starr,rigide,rigido", "semi rigid", "flexible,flexi,flexibel,souple,flessibile,flexibele"],
  texture: ["smooth,glatt,lisse,liso,liscio,glad,smth", "textured", "riven,rivened", "ribbed,gerippt", "fluted", "corrugated,ondule,ondulado,ondulato", "blister", "corduroy", "lozenge", "tumbled,rumbled", "polished,poli,pulido", "honed", "flamed", "brushed,gebuerstet,geburstet,brosse", "hammered", "rustic", "dragfaced,drag faced", "sandfaced,sand faced", "woodgrain", "stippled,stipple", "dimpled", "sparrowpecked", "bush hammered", "shot textured", "creased", "rockfaced,rock faced,pitched faced,split faced", "sandblasted", "fissured"],
  // What it is made of
  material: [
    "concrete,conc,beton,hormigon,calcestruzzo,concr,cncrt,betonnen", "timber,tbr,wood,wooden,holz,bois,madera,legno,hout,houten,bauholz,kantholz,schnittholz,kvh,timb,tmbr", "steel,stl,mild steel,m/s,stahl,acier,acero,acciaio,staal,stalen,ms,mild,m steel", "iron,guss,gusseisen,fonte,fundicion,ghisa,gietijzer",
    "plastic,kunststoff,plastique,plastico,plastica,kunststof,plas,plstc", "clay,vitrified,steinzeug,terre cuite,arcilla", "rubber,gummi,caoutchouc,caucho,gomma", "grp,fibreglass,fiberglass,gfk,fibre glass,fiber glass", "composite",
    "fibre cement,fibrecement,faserzement,fibrociment", "cardboard", "canvas", "calcium silicate,kalksand",
  ],
  metal: [
    "stainless,s/s,ss,st/st,s/steel,inox,inoxidable,inoxydable,edelstahl,rvs,stainless steel,st steel,st/steel,s/stl,sst,rostfrei,stainl,stst,s steel,stainless stl",
    "galvanised,galvanized,galv,galvd,hdg,hot dip,hot dipped,feuerverzinkt,galvanise,galvanizado,gegalvaniseerd,galvanising,galvanisee,thermisch verzinkt,pre galv,pregalv,pre galvanised,hot dip galvanised,hot dipped galvanised,spun galv,gi,gms,hot dip galv,hot dipped galv,galvinised",
    "zinc,zinc plated,bzp,zp,zyp,yzp,electro galvanised,verzinkt,zingue,cincado,zincado,zincato,zincata,bright zinc plated,bright zinc,zinc & yellow,zinc and yellow,zinc yellow,yellow zinc,zp&y,electroplated,zinguee,verzinkte", "sherardised,sheradised", "phosphate,phosphated,phos,phosphatiert,phosphatee,gefosfateerd", "self colour,self color,s/c", "japanned",
    "aluminium,aluminum,alu,ali,aluminio,alluminio,alum,ally", "copper,cu,kupfer,cuivre,cobre,rame,koper,koperen", "brass,messing,laiton,laton,ottone,brs", "gunmetal", "chrome,chromed,chrom,cromo,cromado,cromato,chroom,cp,chrome plated,chromium,verchromt", "nickel", "pvc,upvc,u pvc,pvcu,pvc u,mupvc,polyvinyl chloride,unplasticised",
  ],
  polymer: ["mdpe,medium density polyethylene,alkathene", "hdpe,pehd,pe hd,pead,high density polyethylene", "ldpe", "polypropylene,polyprop,pp,polypropylen,polypropyleen", "abs", "pex,pe x", "polybutylene", "polycarbonate", "petg", "acetal", "polyamide"],
  binder: ["acrylic,acryl,acrylique,acrilico", "epoxy,epoxi,epoxid,epossidico", "polyurethane,pu,polyurethan,poliuretano", "polyester", "vinylester,vinyl ester", "alkyd", "bitumen,bituminous,bitumineux,bituminoso,bituminoses,bitume,bitumineuze", "latex", "nitrile,nitril,nitrilo", "butyl", "epdm", "neoprene", "nylon", "leather,leder,cuir,cuero", "hybrid,ms polymer", "polysulphide,polysulfide", "pmma,mma", "chlorinated rubber"],
  wood: ["softwood,swd,s/w,nadelholz,s/wood,sftwd,resineux,naaldhout", "hardwood,hwd,h/w,hartholz,hardhout,h/wood,hdwd", "oak,eiche,chene,roble,rovere,eiken", "ash", "beech,buche,hetre,haya,faggio,beuken", "birch,birke,bouleau,abedul,betulla,berken", "walnut", "maple", "cherry", "chestnut", "poplar,pappel,peuplier,chopo,pioppo", "tulipwood", "larch,larche,meleze,larice,lariks", "cedar", "sapele", "meranti", "iroko", "idigbo", "balau", "teak", "mahogany", "rosewood", "eucalyptus", "okoume"],
  conifer: ["redwood,pine,kiefer,pino,grenen", "whitewood,spruce,fichte,epicea,sapin,abeto,abete,vuren", "douglas,douglas fir"],
  stone: ["limestone,l/stone,lst,kalkstein,calcaire,caliza,calcare", "granite,granit,granito,graniet", "sandstone,sandstein,arenisca", "gritstone", "yorkstone,york stone", "basalt,basalto", "marble,marmor,marbre,marmol,marmo,marmer", "travertine", "quartzite", "flint", "dolomite", "slag", "porphyry", "whinstone,whin", "ironstone"],
  origin: ["spanish", "welsh", "indian", "chinese", "brazilian", "canadian", "scandinavian,nordic", "baltic", "siberian", "american", "african", "malaysian", "indonesian", "italian", "turkish", "portuguese", "home grown,homegrown"],
  // Aggregates, asphalt and masonry
  grain: ["fine,fein,fin,fino,fina,fijn", "coarse,grob,grossier,grueso,gruesa,grosso,grossa,grof"],
  sand: ["sharp,grit,concreting,screeding", "building,builders,bldg,soft,builder,bld", "plastering,rendering"],
  grading: ["close,close graded", "open,open graded", "well graded", "gap graded"],
  course: ["base course,basecourse", "roadbase,road base", "binder,bin,binder course", "surface course,wearing course"],
  density: ["dense,dns", "medium dense,medium density,med dense,med density", "lightweight,light weight,lwt,l/weight,l/wt,ltwt,lightwt,leicht,leger,licht", "aircrete,aerated,aac"],
  core: ["solid,unperforated,non perforated,massiv,plein,macizo,pieno,massief,voll", "hollow,hohl,creux,hueco,forato,hol", "cellular", "perforated,perf,gelocht,perfore,perforado,geperforeerd,perfd,perfo", "frogged"],
  brick: ["facing,facings,fcg", "common,commons", "engineering,eng,engs"],
  forming: ["wirecut,wire cut", "handmade,hand made"],
  profile: ["half battered,half batter,hb,h/batt,half batt", "bullnose,bullnosed,bull nose,bn,b/nose", "splay,splayed", "flat top", "round top", "torus", "ogee", "ovolo", "chamfered,chamfer", "pencil round", "lambs tongue"],
  // Timber, boards, plaster and roofing
  sawing: ["sawn,rough sawn,carcassing,sagerau,swn,fijnbezaagd,brut,saegerau", "planed,pse,par,planed all round,gehobelt,rabote,cepillado,piallato,geschaafd,p a r,planed square edge,gehobelte"],
  edge: ["tapered,tapered edge,taper edge,te,t/e,ak,hrak,bords amincis", "square edge,square edged,sq edge,se,s/e", "t&g,t & g,t+g,tg,tongue and groove,tongue & groove,tongued and grooved,tongued & grooved,n+f,nut und feder,rainure languette,machihembrado,tongue & grooved,tongue and grooved,tongue groove,tng,tgv,tg&v,v jointed"],
  veneer: ["primed,pre primed,preprimed,grundiert,prmd,gegrond,factory primed,appret", "painted", "lacquered,lackiert,laque,lacado", "prefinished,pre finished", "powder coated,ppc,polyester powder coated,powdercoated,p/coated,pulverbeschichtet", "anodised,anodized,eloxiert", "mill finish", "unfinished"],
  plaster: ["multi finish,multifinish,multi finishing", "board finish,boardfinish", "bonding,bonding coat", "hardwall", "browning", "tough coat,toughcoat"],
  wool: ["rock fibre", "glass fibre,glassfibre"],
  foam: ["pir,polyiso,polyisocyanurate", "phenolic", "eps", "xps"],
  laying: ["torch on", "pour and roll,pour & roll"],
  weave: ["woven", "non woven,nonwoven"],
  fenceStyle: ["closeboard,close board,close boarded,closeboarded", "lap,overlap,waney,waney edge,waney lap,larchlap", "hit and miss,hit & miss", "chain link,chainlink", "slatted"],
  // Drainage, plumbing and heating
  joint: ["compression,comp,cxc,c x c", "push fit,pushfit,p/fit", "press,press fit,pressfit", "end feed,endfeed,ef", "solder ring,yorkshire,integral solder ring,pre soldered", "solvent,solvent weld,solv,s/weld,solvent welded", "electrofusion,electro fusion", "butt fusion", "flanged", "crimp,crimped", "grooved end", "threaded end", "capillary"],
  end: ["plain end,plain ended,p/e,pe/pe", "socketed,single socket,single socketed"],
  gender: ["male", "female"],
  branch: ["equal", "unequal"],
  boiler: ["combi,combination", "heat only"],
  heating: ["direct", "indirect"],
  // Electrical
  mounting: ["flush,recessed,unterputz,encastre,empotrado,incasso,inbouw,flush mount,flush mounted", "surface,surf,aufputz,saillie,opbouw,surface mount,surface mounted,surface mounting", "suspended,pendant"],
  switching: ["switched,sw", "unswitched,unsw"],
  poles: ["single pole,sp,1p,1 pole", "double pole,dp,2p,2 pole", "triple pole,tp,3p,3 pole", "4 pole,4p"],
  phases: ["single phase,1 phase,1ph", "3 phase,3ph"],
  lamp: ["warm white", "cool white", "daylight"],
  lightSource: ["led", "fluorescent", "halogen"],
  standby: ["maintained", "non maintained"],
  power: ["cordless,battery powered,akku", "corded", "pneumatic", "manual", "hand operated", "petrol driven,petrol engine", "diesel driven,diesel engine"],
  screening: ["utp,u/utp,unshielded", "ftp,f/utp", "stp,s/ftp,sftp,u/ftp"],
  fusing: ["fused", "unfused"],
  // Fixings, sealants and paint
  head: ["countersunk,csk,c/sunk,senkkopf,fraisee,avellanado,svasata,verzonken,ctsk,countersink,double countersunk,dbl csk,platkop,platverzonken,senk,tete fraisee,c/snk,counter sunk", "pan head,panhead,linsenkopf,bolkop,cilinderkop", "round head,roundhead", "button head", "cup head,cup square,cup sq", "cheese head", "flange head", "bugle,bugle head", "wafer head", "lost head,losthead", "clout", "raised head,raised countersunk", "socket head,cap head", "truss head", "pancake head", "mushroom head"],
  drive: ["pozi,pz,pozidriv,pozidrive,posi,posidrive,pozidrive recess", "phillips,philips", "torx,tx"],
  shank: ["sds plus", "sds max"],
  modulus: ["low modulus,low mod,lm", "high modulus,high mod"],
  cure: ["neutral cure", "acetoxy"],
  foamGrade: ["gun grade,gun applied", "hand held,handheld"],
  sheen: ["matt,matte,mat,mate,opaco,flat matt", "gloss,glossy,glanzend,brillant,brillo,lucido,hoogglans,high gloss", "semi gloss", "satin,satinwood,seidenmatt,satine,satinado,satinato,zijdeglans", "silk", "eggshell", "soft sheen,mid sheen", "dead flat", "low sheen"],
  paintBase: ["water based,waterborne", "solvent based,oil based"],
  threading: ["fully threaded,full thread,full threaded", "part threaded,partially threaded,part thread"],
  ropeLay: ["3 strand", "8 plait"],
  // Clothing and waste
  clothing: ["xs,extra small,x small", "small,sml,size s", "medium,med,size m", "large,lge,lrg,size l", "xl,extra large,x large,xlarge", "xxl,2xl,xx large", "xxxl,3xl", "xxxxl,4xl"],
  wasteClass: ["inert", "non hazardous,non haz"],
  lorry: ["4 wheel,4 wheeler", "6 wheel,6 wheeler", "8 wheel,8 wheeler,8 whl"],
  plies: ["1 ply,1ply,single ply", "2 ply,2ply", "3 ply,3ply"],
  sleeves: ["long sleeve,long sleeved,l/s", "short sleeve,short sleeved", "sleeveless"],
  lining: ["unlined", "fur lined", "fleece lined"],
  exhaling: ["valved", "unvalved,non valved"],
  running: ["tracked,rubber tracked", "wheeled"],
  // How it is sold
  packing: ["bulk bag,bulkbag,dumpy,jumbo bag,big bag,bigbag,dumpy bag,tonne bag,ton bag,tote bag,maxi bag,b/bag,builders bag,jumbo sack,bulk sack,fibc,mega bag", "bag,bagged,sack,sac,saco,sacco,sacchi,zak,zakken,bg,poly bag,handy bag,sacke,saecke", "loose,bulk,tipped,lose,vrac,granel,sfuso,los gestort,gestort"],
  form: ["roll,coil,reel,rolle,rouleau,rouleaux,rollo,rotolo,rotoli,rol,rl,couronne", "sheet,sht,sheeting,board,brd,panel,platte,plaque,panneau,panneaux,placa,tablero,lastra,lastre,pannello,pannelli,plaat,platen,shts,bd,plaques,dalle de plafond"],
};

/** The families and words that suppliers take for granted, so that a note may leave them out. */
export const UNSPOKEN = new Set(["packing", "form", "equal", "sawn"]);

/** Each makes another product of the same size, so both sides should say it or neither. */
// prettier-ignore
export const VARIANTS = [
  // What it withstands
  "moisture,moisture resistant,mr,feuchtraum,hydrofuge,hydro,hidrofugo,idrorepellente,vochtwerend,moisture resist,moist res,m/r,impragnierte", "waterproof,wasserdicht,impermeable,waterdicht,water proof,w/proof", "marine", "acoustic,sound,akustik,schallschutz,acoustique,phonique,acustico,akoestisch,accoustic,soundproof,sound proof,sound resistant", "impact",
  "fire,fire rated,fire resistant,fire retardant,flame retardant,fireproof,fr,feuerschutz,brandschutz,coupe feu,ignifugo,brandwerend,fire resisting,firecheck,fire check,f/r,flame resistant,feuerhemmend", "sulphate,sulfate,sulphate resisting,sulphate resistant,srpc", "radon", "insulated,thermal", "foil backed,vapour check,duplex", "untreated", "unwashed", "ungraded", "unreinforced",
  "chemical resistant", "heat resistant,high temperature,high temp", "arc flash,arc rated", "gas resistant,gas barrier", "hydrocarbon,hydrocarbon resistant", "atex", "x ray", "anti ligature", "anti vandal,vandal resistant", "winter grade", "low carbon", "low alkali",
  // How it is made or sets
  "rapid,rapid set,fast set,fast setting,quick set,quick setting,schnell,rapide,rapido,snel,rapid setting,rapid hardening,fastset,quickset,rapidset", "slow set,slow setting", "fibre reinforced", "no fines", "foamed", "self compacting,scc", "semi dry", "recycled,recycle,reciclado,riciclato,gerecycled,recyc,rec,recycling,recyclee", "reconstituted", "artificial", "hazardous", "contaminated", "asbestos",
  "early strength,high early strength", "watertight", "underwater", "deferred set", "warm mix", "cold lay,coldlay", "self closing", "rising butt", "lift off", "keyed alike", "master keyed", "long reach", "zero swing,zero tail,zero tail swing", "bunded",
  // Specials
  "radius,curved,radial,courbe,curvo", "dropper,drop kerb,dropped,dropkerb", "transition", "quadrant", "tactile", "half", "quarter", "mini", "slip", "squint", "cant", "coursing", "rocker", "repair", "emergency", "bespoke,special,made to measure",
  "plinth", "pistol", "dogleg,dog leg", "crossing,crossover", "tile and a half,tile & a half,tile & half", "slate and a half,slate & half", "junior,kids,childs", "ladies,womens", "dummy,imitation,effect", "midi",
  "dished,dish",
  "chequer,checker,chequered,checkered,durbar,5 bar", "flying end",
  // Not new, whole or bought
  "reclaimed,salvaged,used,second hand,secondhand,gebraucht,usado,usato,gebruikt", "reconditioned,refurbished", "seconds,2nd quality,second quality,b grade", "reject,rejected,refused", "offcut,off cut", "ex display", "damaged,damage,broken,faulty,chipped,cracked,dented,scratched,soiled,torn,burst,leaking,rusty,warped", "empty,empties", "sample", "hire,hired,rental,miete,alquiler,noleggio,huur",
  "non,not,without,w/o,excl,excluding,ohne,sans,sin,senza,zonder", "return,returned", "credit,refund", "collection", "follow", "cancelled", "substitute,replacement,alternative", "exchange",
  "shop soiled", "clearance", "expired,out of date", "misprint", "part used,part roll,part bag,part tin,part sheet", "short delivered,shortage", "back order,backorder,back ordered", "discontinued", "loan", "demo", "equivalent,equiv,in lieu,instead",
  "supply and fit,supply & fit,supply and fix,supply & fix,supply and lay,supply & lay,supplied and laid,supplied & laid,with installation,with fitting", "labour", "with operator,c/w operator",
  "missing", "wrong,incorrect", "unavailable,out of stock",
];

/** Like a family's words, but with no known opposite. Only what an order commonly leaves unsaid belongs here. */
// prettier-ignore
export const FEATURES = [
  // Aggregates, concrete and masonry
  "washed,gewaschen,lave,lavado,lavata,gewassen,wshd,lavee", "crushed,gebrochen,concasse,machacado,frantumato,gebroken,crush,concassee", "screened", "clean,single size", "granular", "angular", "rounded", "pea", "quarried", "primary,virgin", "silica", "hydrated", "hydraulic", "portland", "cementitious", "air entrained", "pumpable,pump mix,pumped", "retarded", "non shrink", "self levelling,self leveling,levelling,leveling,self leveller,leveller,self level,smoothing,ragreage,egaline,self smoothing,selbstverlaufend",
  "reinforced,bewehrt,arme,armado,armato,gewapend,reinfd,renforce,gewapende", "prestressed,pre stressed,precontraint,pretensado,voorgespannen", "pressed", "cast", "keyed", "interlocking", "weathered", "dressed", "fair faced,fairfaced,fair face,fairface", "paint grade,paintgrade,paint quality", "load bearing,loadbearing", "frost resistant,frostbestandig,frostsicher,ingelif,vorstbestendig", "permeable,porous", "decorative", "trench",
  "designated", "designed mix", "prescribed", "marine dredged,dredged", "land won", "as dug", "unbound", "trenchfill,trench fill", "silo", "site mixed", "flowing,free flowing,flowable", "pourable", "thixotropic", "polymer modified", "high build", "fine textured,close textured", "sandstock", "once weathered", "twice weathered", "throated", "stooled", "hydraulically pressed", "wet cast", "calibrated", "hand cut", "hand dressed", "sawn edge",
  // Metal
  "ductile,d/i,duct iron", "malleable", "annealed", "hardened,gehartet", "forged", "drawn", "rolled", "extruded", "welded,geschweisst,soude,electrosoldada,elettrosaldata,gelast", "seamless", "erw", "spiral", "deformed", "tensile,high tensile,ht,h/t,hochfest", "yield,high yield,hy", "carbon", "alloy", "bright", "passivated", "blasted,shotblast,shot blasted", "fabricated", "drilled", "punched", "slotted,geschlitzt,fendu", "lipped", "expanded", "cut,geschnitten,coupe,gezaagd,zugeschnitten", "structural",
  "cold rolled,cr,cold reduced", "hot rolled,h/rolled", "cold formed", "hot finished", "pickled", "profiled", "corrugations", "open mesh", "folded", "tapped", "plastisol,plastisol coated", "pvc coated,plastic coated", "red oxide",
  // Timber and boards
  "treated,trtd,tanalised,tanalized,pressure treated,impragniert,traite,tratado,trattato,geimpregneerd,tan e,tanalith,tanalith e,preservative treated,vac vac,tnl,kdi,autoclave,traitee,press treated,pressure impregnated,impregnated,kesseldruckimpragniert,dip treated,pre treated,pretreated,trt,tanal,pressure trtd", "kiln dried,kd,k/d,kiln dry,getrocknet,seche", "air dried", "regularised,regularized,reg,regd,regul", "eased,eased edge,e/e", "incised", "finger jointed", "engineered", "laminated,laminate,lam,vsg,feuillete", "veneered,veneer,veneer faced", "melamine", "wbp", "sanded", "grooved,genutet,rainure", "rebated", "bevelled,gefast,chanfreine,facet", "mitred", "moulded,molded", "notched", "pointed", "oiled", "stained",
  "nosed", "machined", "machine rounded", "peeled", "cleft", "morticed,mortised", "film faced,phenolic faced", "crown cut", "ledged", "braced", "framed", "panelled", "unglazed", "lipped edge", "pre hung,prehung", "solid core", "hollow core", "knot free",
  // Insulation, roofing and membranes
  "gypsum,gyps", "mineral,mineralisch,minerale", "glass,glas,verre", "fibre,fiber,faser,fibra,vezel", "foil", "paper,papier", "kraft", "polythene,polyethylene,poly,polyethylen,polyane", "vinyl", "cork", "hessian", "cotton", "synthetic", "polymer", "modified", "sbs", "bonded", "coated,beschichtet,revetu,revestido,rivestito,gecoat,revetue", "lined", "breathable,breather", "vented,ventilated", "self adhesive,selbstklebend,autocollant,autoadhesivo,autoadesivo,zelfklevend,s/adh,s/a,self adh,peel and stick,peel & stick,sticky", "closed cell", "full fill", "partial fill", "thin coat",
  "foil faced", "unfaced", "tissue faced", "vapour permeable,vapour open,vapor permeable", "air open", "hydrophilic", "hydrophobic", "cold applied", "liquid applied", "needle punched", "spunbond,spun bonded", "cross laminated", "tegular", "milled", "slit,pre slit",
  // Drainage and plumbing
  "twinwall,twin wall,t/wall,twin walled,double paroi,dubbelwandig,doppelwandig", "trapped", "roddable", "sealed", "swept", "swivel", "full bore", "ball", "lever", "isolating", "non return", "thermostatic", "mixing", "lockshield", "condensing", "convector", "potable", "close coupled", "wall mounted,wall hung,wall mount", "floor standing,freestanding,free standing", "concealed", "exposed", "inline", "monobloc", "sanitary", "braided",
  "long radius", "short radius", "low back", "back inlet", "double seal,double sealed", "solid top", "double triangular,double tri", "non rock", "badged", "anti syphon,anti siphon,anti vac", "dual flush", "soft close,soft closing", "rimless", "back to wall", "deck mounted", "quarter turn", "dzr", "half hard",
  // Electrical
  "armoured,armored,armd", "lszh,lsoh,lsohz,low smoke zero halogen", "lsf", "xlpe", "stranded", "sheathed", "shielded", "arctic", "weatherproof,weather proof,weather resistant", "dimmable,dimmbar,dimbaar", "metal clad,metalclad", "modular", "digital,digi", "electronic", "mechanical", "automatic,auto", "rotary", "axial", "submersible",
  "non corrosive,anti corrosive,corrosion proof", "vapour proof", "tri rated", "shuttered", "rewireable", "non dimmable", "cct,colour selectable,cct selectable", "integrated", "linear", "tilt", "wireless", "hardwired,hard wired", "interlinked,interlinkable", "optical", "rechargeable", "brushless", "alkaline", "lithium,li ion,lithium ion",
  // Doors, ironmongery and fixings
  "glazed,glasiert,esmaltado,smaltato", "toughened,tempered,tghnd,esg,trempe", "frosted,obscure", "opal", "hinged", "sliding", "folding", "fixed", "lockable,locking,abschliessbar", "mortice,mortise", "tubular", "butt", "ball bearing", "sprung", "security", "threaded,thrd,thd,gewinde,filete,filetee", "self tapping,self tap,self tapper,selftapping", "self drilling,self drill,tek,teks,selfdrill,autoperceuse,zelfborend", "collated", "annular,ring shank", "serrated", "coach", "nyloc,nylock,nylon insert,nylon insert lock", "spring", "wing", "penny,mudguard,fender", "chemical,chem", "ratchet", "diamond", "segmented,segment", "carbide,tct,carbide tip,carbide tipped,tungsten carbide", "hss", "abrasive",
  "overhead", "rim", "twin thread,twinthread,twinfast", "single thread", "fine thread", "coarse thread", "sharp point,needle point", "ringed", "round wire", "oval wire", "extra large head,elh", "knurled", "return to door,rtd", "on rose,on round rose", "on backplate,on plate", "unsprung", "washered", "long shackle", "closed shackle", "retractable", "snap off", "cross head", "auger", "flap", "turbo", "continuous rim", "depressed centre", "claw", "club,lump", "sledge", "taper mouth", "square mouth", "round mouth", "stiff", "hardpoint,hard point",
  // Sealants, paint and tiling
  "intumescent", "expanding,expansive", "elastic,elastomeric", "paintable,overpaintable", "washable", "anti mould,mould resistant,mould resist,fungicidal,anti fungal,anti mold", "quick dry,quick drying", "ready to use,rtu,ready for use,gebrauchsfertig,kant en klaar", "concentrate,concentrated", "liquid,flussig,liquide,vloeibaar", "powder,pulver,poudre,poeder", "paste,pate,pasta", "gel", "dry,trocken,sec,seco,secco,droog", "wet", "porcelain", "ceramic,keramik,ceramique,ceramico,ceramica,keramisch", "rectified", "enamelled", "embossed", "patterned", "anti slip,non slip,slip resistant,antislip,slip resist,rutschfest,antiderapant", "uv,uv bestandig",
  "solvent free,solventless", "low voc,zero voc,voc free", "low odour,odourless", "non drip", "non sag,non slump", "microporous", "high opacity", "scrubbable,wipeable", "stain blocking,stain block", "alkali resistant,alkali resisting", "anti corrosion,anti rust,rust inhibiting", "low tack", "high tack", "contact", "moisture curing", "gap filling", "double sided,d/sided", "single sided", "2 part,2k,2 component,twin pack", "1 part,1k,single component,single part,1 component", "styrene free", "chloride free", "lead free", "halogen free", "cfc free,hcfc free", "powder free", "latex free", "metal free", "silicone free", "isocyanate free", "shrinkage compensated",
  // Clothing and site consumables
  "hivis,hi vis,hi viz,hiviz,high vis,high visibility,hi visibility,hi visability,high viz,h/vis,warnschutz,haute visibilite", "reflective", "disposable", "anti fog,anti mist", "anti scratch,scratch resistant", "anti static,antistatic", "anti climb", "wraparound,wrap around", "lace up", "rigger", "dipped", "knitted", "padded", "printed", "temporary,temp,tempy,temporaire", "portable", "stackable",
  "toecap,toe cap,toecapped,steel toe cap,steel toecap,steel toe", "midsole,mid sole,steel midsole", "cut resistant,anti cut", "fold flat,foldflat", "cup shaped", "water resistant,water repellent,showerproof", "quilted", "hooded", "photoluminescent", "detectable", "centrefeed,centre feed,centrepull,centre pull", "c fold", "z fold,interfold,interleaved", "antibacterial,anti bacterial,antibac,anti bac,antimicrobial", "biodegradable", "unscented,fragrance free", "towable,road tow,fast tow", "silenced,super silenced",
  // Any goods
  "adjustable,adj,verstellbar,reglable,regulable,regolabile,verstelbaar,adjust", "telescopic", "reversible", "removable", "continuous", "compact", "slim,slimline", "narrow", "shallow", "short,kurz,corto,kort", "thin,dunn,mince,dun", "high,hoch,haut,alto,hoog,hi", "low,niedrig,bajo,basso,laag", "flat,flach,plat,plano,piatto,vlak", "plain", "hard", "hot", "cold", "heat", "weather",
  "top", "bottom", "front", "rear", "side", "end", "intermediate", "strength", "density", "performance", "flow", "premium", "economy", "contract", "professional,pro", "commercial", "industrial", "domestic",
  "skim,skimming", "masking", "welding,welders", "garage", "sprinkler",
  "insulating", "underfloor,under floor", "council", "swelling,swellable", "anhydrite", "sterile", "saline", "semi skimmed", "skimmed", "half moon", "floor mounted", "ceiling mounted", "pressure sensitive", "geocellular", "dry fix", "mono", "bolt fix,bolt through,bolt thru", "face fix,face fixed", "secret fix,concealed fix", "screw fix", "snap on,clip on", "screw on", "stick on", "weld on", "bolt on", "drive in,drive on", "knock in", "slip on", "click fit,click system", "tool free,toolless", "quick release", "quick fit,quickfit", "spring loaded", "soft grip,softgrip", "long handled,long handle", "short handled", "double ended", "single ended", "open ended", "closed end", "pre drilled,predrilled", "pre cut,precut,ready cut", "pre formed,preformed", "pre assembled,assembled", "flat pack,flatpack", "made up", "cut to length,cut to size", "1 piece", "2 piece", "low profile", "low level", "high level", "full height", "full length", "full width", "pre wired,prewired", "machine made", "all weather", "non toxic", "non staining", "non marking", "non flammable", "non combustible", "non metallic", "non conductive", "non absorbent", "non porous", "non yellowing", "non hardening", "anti lift", "anti tamper,tamper proof,tamperproof,tamper resistant", "anti trip", "anti glare", "anti crack,crack resistant", "anti fatigue", "shatterproof", "splash proof,splashproof", "dustproof", "windproof", "frostproof,frost proof", "rainproof", "oil resistant", "stain resistant", "wear resistant", "puncture resistant", "shock absorbing", "energy absorbing", "self cleaning", "self priming", "self sealing", "self centring", "self countersinking", "self extinguishing", "reusable", "refillable", "extendable,extending,extendible", "collapsible", "foldable", "detachable", "interchangeable", "magnetic", "weighted", "capped", "wired", "skinned", "dual", "traditional", "contemporary", "classic", "victorian",
  "cropped", "postformed,post formed", "encapsulated", "biaxial", "uniaxial", "triaxial", "bi metal,bimetal", "unfilled", "swingback,swing back", "centre pivot", "top hung", "side hung", "bottom hung", "drop down", "lever action", "machine round", "direct to rust,direct to metal", "self drive", "underslating", "drop forged", "high security", "narrow stile", "wide stile", "feathered", "arrised", "pencil edge", "non directional", "stress graded,strength graded", "visually graded", "machine graded", "square cut", "double skin", "single skin", "thermally broken", "powder actuated", "gas fired", "oil fired", "mains powered,mains operated", "battery operated", "solar", "keyless", "keyed to differ,ktd", "numbered", "illuminated", "backlit,back lit", "edge lit", "frameless", "screwless", "flat plate", "raised plate", "rounded edge,round edge", "thermoset", "cross linked", "chlorinated", "unbleached", "bleached", "perfumed,scented,fragranced", "foaming", "non foaming", "neutral,ph neutral", "water soluble", "water washable", "fast drying,fast dry,rapid dry,rapid drying", "1 coat", "self undercoating", "high solids", "high adhesion", "high bond", "high grab", "extra strong", "thermally bonded", "heat bonded", "spun", "monofilament", "multifilament", "plaited", "laid", "rot resistant", "fade resistant",
  "extra", "ultra", "super", "plus", "eco", "premier", "advanced", "elite", "deluxe,luxury", "budget", "value", "evo", "modern", "instant", "polymeric", "casement", "demountable", "programmable", "slow release", "skeleton", "gooseneck", "wrapover,wrap over", "cam action", "radius corner,radiused corner,radiused", "top fix,top fixing", "bottom fix", "bolt down", "holding down", "fixed leg", "constant depth", "centre bulb", "square hole", "pre straightened,straightened", "waxed", "occupancy,presence", "fibre free", "protein free", "ammonia free", "cement based", "single core,singles,1 core", "multicore,multi core", "twin filter", "hard case", "bottled", "plastic headed,poly top,polytop", "stuffing", "zinc rich", "hand finished", "factory finished", "factory fitted", "site applied", "brush applied", "spray applied", "roller applied", "trowel applied", "hand applied", "machine applied", "hot applied", "hot melt", "cold cure", "self curing", "air curing", "pre bagged,prebagged,pre packed,prepacked", "pre blended", "pre coloured,through coloured", "blended", "mottled", "speckled", "variegated", "antique", "aged", "heavy gauge", "light gauge", "thick wall", "thin wall", "large format", "small format", "full round", "high capacity", "high flow", "low flow", "low pressure", "high pressure", "low voltage", "extra low voltage", "low energy", "low noise", "low temperature", "low dust,dust free", "low expansion", "high density", "low density", "high efficiency", "high output", "wide mouth", "wide jaw", "close fitting",
  "single seal", "executive", "precision", "undersink,under sink", "oversink,over sink", "ablative", "webbing", "parallel", "good 1 side,g1s", "good 2 sides,g2s", "close shackle", "open shackle", "toothed,dog tooth,dogtooth", "pmb",
  "goosewing", "juniper", "merlin", "royal", "burnt", "harvest", "autumn", "bracken", "mushroom", "slate grey", "slate blue", "olive green", "lime green", "gunmetal grey",
  "pre compressed,precompressed,compressed", "mobile", "static", "winter", "summer", "infill", "roll out", "multi inlet", "pre lubricated", "pre punched", "pre slotted", "pre marked", "pre tinned,tinned", "2 tone", "contrast", "stretch", "elasticated", "zipped", "taped", "slimfit", "riveted", "bolted", "screwed", "glued", "stitched", "hemmed", "laced", "raised", "square ended", "blunt", "turned", "scribed", "tongued", "housed", "dovetail,dovetailed", "dowelled", "kerfed", "scored", "textile", "woollen", "rubberised,rubberized", "metallised", "siliconised", "plasticised", "stabilised", "oxidised", "mineralised", "talc", "gritted",
  "carboniferous", "magnesian", "reduced tail swing,reduced swing", "frost free", "platinum", "graphite enhanced",
  "non adhesive",
];

/** The parts of a building. */
// prettier-ignore
export const PLACES = [
  "wall,walling,wand,mur,pared,muro,parete,muur", "floor,flooring,boden,sol,suelo,pavimento,vloer,verlege", "roof,roofing,dach,toit,toiture,cubierta,tejado,tetto,dak", "ceiling,decke,plafond,techo,soffitto", "partition,partitioning,trennwand,cloison,tabique", "facade,fassade,fachada,facciata,gevel", "cavity", "loft", "basement", "stair", "kitchen", "bathroom",
];

/** Where a thing is used, how it is sold, and what any of its kind is. Either side may leave these out. */
// prettier-ignore
export const DESCRIPTIVE_WORDS = [
  // Where it goes
  ...PLACES,
  "road,highway,carriageway,traffic", "path,footpath,footway", "driveway", "patio", "pedestrian", "garden", "landscape,landscaping", "fence,fencing,zaun,cloture,fnc,schutting", "ground", "land", "underground,u/g,below ground,drain,drainage,sewer,ug,undergrd,sewerage,kanal,riool,riolering,assainissement", "rainwater,hwa,eaux pluviales,regen", "storm,stormwater", "foul", "waste,afvoer,abfluss,evacuation",
  "foundation,footing,fundament,fondation,fundering", "oversite", "substructure", "superstructure", "house,dwelling", "office", "canteen", "welfare", "washroom", "wet room,wetroom", "corridor", "plant room", "gable", "parapet", "reveal", "perimeter", "boundary", "entrance", "car park,carpark,parking", "pavement", "yard", "lawn", "pond", "balcony", "terrace", "pitched", "party wall", "compound area", "haul road", "piling mat", "manhole surround", "rainscreen",
  "shed", "personnel", "engine", "frost", "home", "room", "sub floor,subfloor", "between rafter,between rafters", "drives", "field", "agricultural", "estate", "school", "retail", "public",
  // The trade or the service that uses it
  "masonry,brickwork,blockwork,mauerwerk,maconnerie,metselwerk", "drywall,drylining,dry lining,trockenbau,dry wall,driwall,dryline,schnellbau,snelbouw,dry liner,dryliner", "joinery", "framing", "studwork", "sheathing", "cladding", "decking", "tiling", "decorating,decorators", "scaffold,scaffolding,gerust,echafaudage,andamio,ponteggio,steiger", "shuttering,shutter,formwork,schalung,coffrage,encofrado,bekisting", "construction,bau,obra,bouw",
  "plumbing,plumbers", "heating", "water,wasser,eau,agua,acqua", "gas", "air", "ventilation", "vent", "extract,extractor", "electrical,electric", "lighting", "wiring", "earth,earthing", "data", "telecom", "alarm", "service", "main", "utility",
  "bricklaying,bricklayers,brickies", "carpentry,carpenters,joiners", "groundworks,groundwork", "civils,civil", "plasterers", "roofers", "electricians", "painters,painting", "glazing", "surveying,setting out", "demolition", "cleaning,janitorial", "catering", "sanitaryware", "ironmongery", "ductwork", "irrigation", "network", "signal", "street lighting", "first fix,1st fix", "second fix,2nd fix",
  // What it is for
  "reinforcing,reinforcement,reinf,bewehrung,wapening,reinforce", "blinding", "bedding", "capping", "fill", "backfill", "laying", "pointing", "jointing,joint", "sealing", "tying", "cutting", "grinding", "marking", "lifting", "mounting", "retaining", "restraint", "support", "carrier", "barrier", "control", "inspection,insp", "access", "safety,protective,sicherheit,securite,seguridad,sicurezza,veiligheid", "protection,protect", "warning", "work",
  "haunching", "benching", "pipe bedding", "pipe surround", "patching", "reinstatement", "resurfacing,surfacing", "filling", "finishing", "sanding", "drilling", "digging", "sweeping", "measuring", "trimming", "separation", "filtration", "stabilisation", "suspension", "installation,install", "connection,connecting", "termination", "distribution", "storage", "transfer", "maintenance", "hazard,caution", "identification",
  "attenuation", "pothole", "blocklaying", "gritting,de icing", "planting", "turfing", "fitting out,fit out", "boarding", "plasterboarding", "tacking", "battening", "hanging", "lining out", "making good", "snagging", "washing", "dusting", "wiping", "spraying", "stirring", "pouring", "compaction", "excavation", "shoring", "propping", "bracing", "screening", "draught", "edge protection", "traffic management", "roadworks", "refuse,rubbish",
  // What any of its kind is
  "metal,metallic,metall,metallique,metalico,metallo,metaal", "precast,pre cast,pcc", "mot,dot,dtp,shw", "damp", "dust", "mould,mold", "hand", "eye", "ear", "palm", "toe", "grip",
];

/** These say next to nothing of what a thing is. A word that makers use to name a range does not belong here. */
// prettier-ignore
export const WEAK_WORDS = [
  // What it comes in, and on
  "pack,pk,pkt,packet,packung,paket,paquet,paquete,confezione,pak,pck,packed,packaged,packaging", "carton,ctn,karton,boite,caja,scatola,doos", "bundle,bdl,bund", "bale", "tub,tin,can,pail,bucket,bottle,drum,eimer,kanister,seau,bidon,bote,secchio,emmer", "cartridge,sausage,kartusche,cartouche,cartucho,cartuccia,koker", "cylinder", "pair,paar,paire,pr,prs", "set,kit", "piece,pc,pcs,unit,stuck,stk,pieza,pezzo,pezzi,stuk,stueck", "tonne,ton", "load", "palletised,palletized", "shrink wrapped,shrinkwrapped", "banded",
  "delivered,deld,delivd,geliefert,livre,geleverd,frei baustelle,franco,rendu chantier", "supply,supplied,sold,suppl", "site", "plot", "lorry,truck,wagon,tipper,artic,tanker,bowser", "hiab,offload", "batch,lot",
  "ibc", "keg", "jar", "sachet", "pouch", "foil pack", "blister pack", "carded", "polybag", "boxed", "wrapped,stretch wrapped", "strapped", "bundled", "coiled", "trade pack,contractor pack,bulk pack,value pack,multipack,multi pack", "full pack", "qty,quantity", "tally", "random,random length", "ex works,ex stock", "direct to site", "crane offload,mechanical offload,moffett", "sheeted",
  // The usual kind
  "standard,std,regular,normal,ordinary,estandar,standaard,stnd,basic", "general purpose,gp,multi purpose,multipurpose,all purpose,universal,gen purpose,gen purp,g/p,multi use,general use,general,allzweck,universel,universeel,mehrzweck,multi usage", "quality,qualitat,qualite,calidad,qualita,kwaliteit,qual", "stock", "new", "genuine", "pure", "full", "complete", "metric", "graded", "readymix,ready mix,ready mixed,readymixed,rmc,transportbeton,bpe", "mix,mixed,premixed,pre mixed,premix,mxd,mixture",
  "conventional", "typical", "everyday", "trade quality,trade grade", "high quality,top quality,good quality", "durable,hardwearing,hard wearing,long lasting,long life", "robust,sturdy,rugged", "strong", "versatile", "reliable", "economical,cost effective", "easy,easily,easy to use,easy fit,easy clean,easy to apply,easy to install", "excellent,superior,outstanding", "ideal,suitable,perfect", "comfortable,comfort,ergonomic", "efficient,energy efficient,energy saving", "maintenance free,low maintenance", "rot proof,rotproof", "corrosion resistant,rust resistant,rustproof", "uv stabilised,uv stable,uv resistant", "tear resistant", "abrasion resistant", "recyclable", "unisex", "branded,unbranded,own brand", "imported", "sustainable,sustainably,responsibly,sourced", "guarantee,guaranteed,warranty", "manufactured,manufacture,produced", "designed", "provides,providing,offers,offering,gives,ensures",
  "original", "supply only", "first quality,1st quality,prime quality,best quality,best", "select,selected", "tough", "built", "last,lasts", "great,good,fine quality", "popular", "simple to use", "quick to,fast to", "handy", "practical", "effective", "proven", "trusted", "leading", "unique", "innovative", "improved", "dependable", "consistent", "uniform", "even", "neat", "attractive", "stylish", "appearance,look", "long term", "lifetime", "life", "easy to cut,easy to handle,easy to lay", "highly", "fully", "specially", "carefully", "precision made,precision engineered", "workable,workability", "adhesion", "durability", "resistance", "stability", "flexibility", "protection against", "properties", "results", "jobs,job", "projects,project", "tasks", "areas,area", "situations,conditions,environments", "needs", "diy", "tradesmen,trade use", "on site", "demanding", "everyday use", "wide variety,range of", "many,various", "such", "which", "when", "where", "while", "than", "can be,may be", "will", "you", "helps,help", "allows", "makes,making", "prevents,prevent", "reduces", "improves", "protects", "features,featuring", "comes", "available", "typically,commonly,widely",
  // Makers whose names are of two words
  "blue circle", "aggregate industries", "h+h", "british gypsum", "saint gobain", "fp mccann", "john guest", "ideal standard", "armitage shanks", "marshall tufflex", "evo stik", "strong tie",
  // Marks and standards
  "approved,certified,certificated,compliant,accredited,cert,certification,conforms,conforming,conform,complies,complying,compliance,tested,meets,assured,verified,endorsed,zertifiziert,gepruft,certifie,conforme,gecertificeerd", "kitemark,kitemarked,ce,ukca,ce marked,bba,eta,wras,basec,cares", "fsc,pefc", "bs,iso,din,astm,british,european", "spec,specification,clause",
  "bsi,bsen", "ukas", "qsrmc", "nhbc", "labc", "bes", "chas", "trada,bm trada,q mark,qmark", "certifire", "bwf", "lpcb", "ce mark,ukca marked,ce/ukca", "agrement", "chain of custody,coc", "fsc mix,mix credit", "eutr,uktr", "dop", "epd", "rohs", "reach compliant", "coshh", "hse", "dwi", "kiwa", "komo", "dvgw", "vde", "tuv", "gs", "dibt", "cstb", "acermi", "benor", "atg", "nhss", "hapas", "qa,quality assured", "norm,norme", "accordance,according,gemass,nach,selon,volgens", "requirement", "regs,regulations,building regs", "uk", "stamped",
  "bss", "schedule,sched", "part no,part number,item no,cat no,art,artikel,art nr", "declared", "third party", "tested to", "classified,classification", "euroclass", "kite mark,kite marked", "licence,license", "registered", "sector scheme", "highways approved,adoptable", "water regs",
  "wrap protocol,quality protocol,protocol", "ron", "sdn", "celsius", "hybox",
  // The name of a measure, whose value is compared as a size
  "approx,approximately,nominal,nom", "max,maximum,dmax", "min,minimum", "overall,o/a", "depth,deep,tiefe,profondeur,diepte", "height,tall,hohe,hauteur,altura,altezza,hoogte", "width,breite,breit,largeur,ancho,larghezza,breedte", "thickness,thk,dicke,starke,epaisseur,espesor,spessore,dikte", "lgth,lange,lang,longueur,longitud,largo,lunghezza,lengte", "durchmesser,diametre,diametro", "od", "bore", "gauge", "span", "pitch", "centre", "opening", "weight,wt,gewicht,poids,peso", "capacity", "volume", "coverage", "pressure", "slump,consistence", "rated,rating", "thread,bsp",
  "grosse,taille,talla,taglia,maat", "klasse,classe,clase", "colour,color,coloured,col,couleur,colore,kleur,colours", "finish,finished",
  "actual", "finished size,fin size", "ex", "id", "nb,nominal bore", "swl,wll,safe working load", "lambda,conductivity,thermal conductivity", "r value,u value", "w/mk", "output", "voltage", "wattage", "temperature", "projection", "backset", "centres,ctrs,crs", "dimension,dims,abmessung", "content,inhalt", "net weight,nett", "gross", "lin,linear metre", "leg length", "aperture", "drop length", "grading", "kornung", "bspt,bspp",
  "o/p,on plain", "o/d", "i/d", "lg", "wd", "hgt", "sq m,sq mtr", "approximate,circa,ca", "avg,average", "total", "per pack,per roll,per bag,per sheet,per length,per box,per pallet", "digit", "stroke", "rise", "going", "girth", "measure", "tolerance",
  // Words that lean on the one beside them
  "bar,barre,stab,stabe,staaf", "section,profile,profil,perfil,profiel", "strip", "course", "face,faced", "edge,edged", "head,headed", "core", "coat", "plated", "lens", "ended", "sided", "based", "backed", "made", "resistant,resisting", "proof", "duty", "purpose", "use", "application", "way", "part", "person", "ready", "pre", "self", "multi",
  "product", "material", "item", "goods", "fitting", "compound", "agent", "system", "range", "series", "model", "style", "pattern", "design",
  "from", "is", "it", "its", "this", "that", "are", "has", "be", "all", "any", "most", "both", "up", "into", "also", "very", "more", "our", "your", "wide range", "variety", "solution", "formula,formulated", "technology", "version", "option", "applied",
  "machine", "action", "efficiency", "variable", "un", "un approved", "shape,shaped", "fit", "fix", "mounted", "operated", "powered", "family", "generic",
  "just,just add water", "add", "table", "euro", "component", "arrangement", "configuration", "format", "bodied", "walled",
  "factory", "media",
  "texture",
];
