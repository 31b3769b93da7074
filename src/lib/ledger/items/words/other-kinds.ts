/** Words that pass for a feature or a use, and make goods of another kind and price. Each list is of spellings. */

/** A note may add a family's word or a use that the order leaves open, but none of these, unless it is a usual detail of the goods. */
export const SPECIAL_FEATURES =
  "fur lined,fleece lined,handmade,fibre cement,composite,epoxy,cordless,3 phase";

/** Neither side may have one of these alone on these goods, though it is harmless on others. */
// prettier-ignore
export const OTHER_KINDS: Record<string, string> = {
  "screw,setscrew,nail,nut,washer,studding,rebar,mesh,lintel,bead,strap,hanger,chain,wire": "stainless,brass,nylon",
  "screw,nut,washer": "coach,nyloc,penny,square,left,collated",
  "nail": "copper,aluminium",
  "pipe": "chrome,stainless,gas,twinwall",
  "membrane": "gas",
  "cable": "lszh,lsf,earth,alarm,data,telecom",
  "conduit,duct,coupler,bend": "flexible,adjustable",
  "lintel,prop": "heavy duty,extra heavy duty",
  "cover": "recessed,double seal",
  "kerb,edging,slab,paver,sett,coping,sill": "granite,marble,porcelain,permeable",
  "sleeper,post,skirting,architrave,beam": "oak",
  "osb,plywood,mdf": "t&g,grooved,flexible",
  "pir,phenolic,eps,insulation": "tapered",
  "sand": "kiln dried,silica",
  "paint": "textured,anti mould",
  "paint,primer,adhesive,varnish,grease": "aerosol",
  "concrete": "pumped",
  "cement": "masonry",
  "screed": "quick dry,fast drying",
  "mortar": "coloured",
  "block": "foundation,trench",
  "valve": "lockshield",
  "radiator": "vertical",
  "wc,pan": "wall hung,back to wall",
  "socket,switch": "weatherproof",
  "soffit,ridge": "vented",
  "disc": "diamond,flap",
  "glove": "cut resistant",
  "glasses,goggle,visor": "tinted,amber,welding",
  "hammer,shovel": "rubber,plastic,copper",
};

/** What these are used for says which kind they are: floor paint is not masonry paint, nor just paint. */
export const NAMED_BY_USE = new Set(["paint", "tape", "disc", "pump"]);
