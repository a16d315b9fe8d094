export { GifWriter } from "./gif.ts";
export { encodePng } from "./png.ts";
