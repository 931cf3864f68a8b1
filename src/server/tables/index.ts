export { backUp } from "./database.js";
export * from "./tables.js";
export { openTables } from "./open-tables.js";
