import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeWorkbook from "write-excel-file/node";

/** An .xlsx file of these sheets, by name. */
export const workbookOf = (sheets) =>
  writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

/** The same workbook with the XML of a part edited, for what only a spreadsheet would write. */
export function withPartEdited(workbook, edit, name = "xl/worksheets/sheet1.xml") {
  const parts = unzipSync(workbook);
  return zipSync({ ...parts, [name]: strToU8(edit(strFromU8(parts[name]))) });
}
