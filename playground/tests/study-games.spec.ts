// The games that have pages of their own, inside a study.

import { showPicture } from "./adfectus";
import { button } from "./circle";
import { expect, native, step } from "./fixtures";
import { enrol, expectTitle, test } from "./study-lab";

test("a bystander watches a duel, which is recorded and measured", async ({ page, lab }) => {
  await lab.serve("adfectus-bystanders");
  await enrol(page, lab.link());
  await showPicture(page, false);
  await button(page, "Start").click();
  await expect(page.getByRole("meter")).toHaveCount(2);
  await expect(page.locator("body")).not.toContainText(/staged|atomic/i);
  await step(page, 600_000, 1000);
  await button(page, "Continue").click();
  await expectTitle(page, "Your impressions");

  const {
    responses: [row],
    folder,
  } = lab.export();
  expect(row?.duel_winner).toMatch(/^[12]$/);
  expect(Number(row?.duel_left_attacks)).toBeGreaterThan(0);
  native(["replay", `${folder}/recordings/${String(row?.participant)}-v1-r1-duel-1.rec`]);
});
