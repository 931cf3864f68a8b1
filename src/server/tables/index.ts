export { backUp } from "./database.js";
export * from "./tables.js";
