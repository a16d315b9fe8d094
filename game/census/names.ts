// The objects that have a name, about in the order of how often Conway's rule leaves them in ash.

import { PREFIXES, figureOf, kindOf, lengthOf, symbolAt, type Code } from "./apgcode.ts";

export interface NamedObject {
  readonly code: string;
  /** At most 16 characters. */
  readonly name: string;
  readonly frenchName: string;
}

/** Saved finds hold places in this table, so a new object goes at its end. */
export const NAMED_OBJECTS: readonly NamedObject[] = [
  { code: "xs4_33", name: "block", frenchName: "bloc" },
  { code: "xp2_7", name: "blinker", frenchName: "clignotant" },
  { code: "xs6_696", name: "beehive", frenchName: "ruche" },
  { code: "xq4_153", name: "glider", frenchName: "planeur" },
  { code: "xs7_2596", name: "loaf", frenchName: "pain" },
  { code: "xs5_253", name: "boat", frenchName: "bateau" },
  { code: "xs6_356", name: "ship", frenchName: "navire" },
  { code: "xs4_252", name: "tub", frenchName: "baignoire" },
  { code: "xs8_6996", name: "pond", frenchName: "mare" },
  { code: "xs7_25ac", name: "long boat", frenchName: "long bateau" },
  { code: "xs12_g8o653z11", name: "ship-tie", frenchName: "navires noués" },
  { code: "xp2_7e", name: "toad", frenchName: "crapaud" },
  { code: "xp2_318c", name: "beacon", frenchName: "balise" },
  { code: "xs6_25a4", name: "barge", frenchName: "péniche" },
  { code: "xs14_g88m952z121", name: "half-bakery", frenchName: "double pain" },
  { code: "xs8_69ic", name: "mango", frenchName: "mangue" },
  { code: "xs7_178c", name: "eater", frenchName: "mangeur" },
  { code: "xq4_6frc", name: "LWSS", frenchName: "petit vaisseau" },
  { code: "xs8_25ak8", name: "long barge", frenchName: "longue péniche" },
  { code: "xs6_39c", name: "aircraft carrier", frenchName: "porte-avions" },
  { code: "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", name: "pulsar", frenchName: "pulsar" },
  { code: "xs14_69bqic", name: "paperclip", frenchName: "trombone" },
  { code: "xq4_27dee6", name: "MWSS", frenchName: "vaisseau moyen" },
  { code: "xs8_35ac", name: "long ship", frenchName: "long navire" },
  { code: "xs9_31ego", name: "integral sign", frenchName: "intégrale" },
  { code: "xs8_3pm", name: "shillelagh", frenchName: "gourdin" },
  { code: "xs10_g8o652z01", name: "boat-tie", frenchName: "bateaux noués" },
  { code: "xs6_bd", name: "snake", frenchName: "serpent" },
  { code: "xs14_g88b96z123", name: "big S", frenchName: "grand S" },
  { code: "xs16_g88m996z1221", name: "bi-pond", frenchName: "double mare" },
  { code: "xs9_178ko", name: "boat with tail", frenchName: "bateau à queue" },
  { code: "xs11_g8o652z11", name: "boat tie ship", frenchName: "bateau et navire" },
  { code: "xs9_4aar", name: "hat", frenchName: "chapeau" },
  { code: "xq4_27deee6", name: "HWSS", frenchName: "grand vaisseau" },
  { code: "xs10_35ako", name: "very long ship", frenchName: "très long navire" },
  { code: "xs9_25ako", name: "very long boat", frenchName: "très long bateau" },
  { code: "xs8_178k8", name: "tub with tail", frenchName: "baignoire, queue" },
  { code: "xs12_raar", name: "table on table", frenchName: "table sur table" },
  { code: "xs18_rhe0ehr", name: "dead spark coil", frenchName: "bobine éteinte" },
  { code: "xs8_312ko", name: "canoe", frenchName: "canoë" },
  { code: "xp15_4r4z4r4", name: "pentadecathlon", frenchName: "pentadécathlon" },
  { code: "xs10_32qr", name: "block on table", frenchName: "bloc sur table" },
  { code: "xs16_69egmiczx1", name: "scorpion", frenchName: "scorpion" },
  { code: "xp2_2a54", name: "clock", frenchName: "horloge" },
  { code: "xs7_3lo", name: "long snake", frenchName: "long serpent" },
  { code: "xp2_rhewehr", name: "spark coil", frenchName: "bobine" },
  { code: "xp2_31ago", name: "bipole", frenchName: "bipôle" },
  { code: "xp8_gk2gb3z11", name: "figure eight", frenchName: "huit" },
  { code: "xp4_37bkic", name: "mold", frenchName: "moisissure" },
];

export const UNNAMED = -1;

const DIGIT_0 = 48;
const LETTER_A = 97;
const UNDERSCORE = 95;

function spells(text: string, code: Code): boolean {
  if (text[1] !== PREFIXES[kindOf(code)][1]) return false;
  let at = 2;
  let figure = 0;
  for (; text.charCodeAt(at) !== UNDERSCORE; at++)
    figure = 10 * figure + text.charCodeAt(at) - DIGIT_0;
  if (figure !== figureOf(code) || text.length - ++at !== lengthOf(code)) return false;
  for (let place = 0; place < lengthOf(code); place++) {
    const symbol = symbolAt(code, place);
    if (text.charCodeAt(at + place) !== symbol + (symbol < 10 ? DIGIT_0 : LETTER_A - 10))
      return false;
  }
  return true;
}

/** The object's place in `NAMED_OBJECTS`, or `UNNAMED`. */
export function findName(code: Code): number {
  for (let i = 0; i < NAMED_OBJECTS.length; i++) if (spells(NAMED_OBJECTS[i].code, code)) return i;
  return UNNAMED;
}
