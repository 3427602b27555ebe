// Every game, one line for each folder. The lobby lists them in this order, which Biome keeps alphabetical.
export { default as figurata } from "./figurata";
export { default as shapely } from "./shapely";
