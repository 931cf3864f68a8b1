import { expect, test } from "vitest";
import { button, downloadBy, press, useApp } from "./support/app.js";

const app = useApp();

test("a solved game shows a bar for each option, and its whole strategy can be downloaded", async () => {
  const page = await app.open("odds/danger-close/contact", { device: "phone" });
  await press(page.getByText("Left out", { exact: true }).first());
  const { name, text } = await downloadBy(button(page, "Download the whole strategy"));
  expect(name).toBe("danger-close-contact-strategy.csv");
  expect(text).toMatch(/Question,Take,Option,Value\n/);
  expect(await page.locator(".decision .option-bar.taken").count()).toBeGreaterThan(0);
});
