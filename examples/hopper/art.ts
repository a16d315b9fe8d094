import { Image } from "gamebuino-ts";
import cloud from "./art/cloud.png";
import firefly from "./art/firefly_6x4_every4.png";
import frog from "./art/frog_8x8.png";
import leaf from "./art/leaf.png";
import log from "./art/log.png";
import mushroom from "./art/mushroom.png";
import wasp from "./art/wasp_8x5_every2.png";

/** Rising, then falling. */
export const frogImage = new Image(frog);
/** Holds still. */
export const leafImage = new Image(leaf);
/** Drifts from side to side. */
export const logImage = new Image(log);
/** Bears one bounce. */
export const cloudImage = new Image(cloud);
/** Throws the frog high. */
export const mushroomImage = new Image(mushroom);
/** Blinks. */
export const fireflyImage = new Image(firefly);
/** Beats its wings. */
export const waspImage = new Image(wasp);
