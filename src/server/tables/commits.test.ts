import Database from "libsql";
import { expect, test } from "vitest";
import { groupCommits } from "./commits.js";

test("a write that finds the disk full is refused whole, and the rest of its group is stored once", async () => {
  const connection = new Database(":memory:");
  connection.exec("CREATE TABLE lines (text); PRAGMA max_page_count = 4");
  const notices = [];
  const commit = groupCommits(connection, (notice) => notices.push(notice));
  const add = (...texts) =>
    commit(() => texts.forEach((text) => connection.prepare("INSERT INTO lines VALUES (?)").run([text])));

  const [, large] = await Promise.allSettled([add("a"), add("b", "x".repeat(100_000)), add("c")]);
  expect(large.reason).toMatchObject({ code: "unavailable", path: "disk" });
  await add("d");
  expect(connection.prepare("SELECT text FROM lines").raw().all().flat()).toEqual(["a", "c", "d"]);
  expect(notices).toEqual([expect.stringMatching(/full/), expect.stringMatching(/written to again/)]);
});
