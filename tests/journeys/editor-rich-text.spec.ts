import { expect, expectAccessible, test } from "../support/browser";

const everyTag = [
  "<h2>Two</h2><h3>Three</h3><h4>Four</h4>",
  '<p><strong>Bold</strong> <em>slanted</em> <s>struck</s><br><a href="/courses"><code>a &lt; b</code></a></p>',
  "<ul><li><p>Outer</p><ol><li><p>Inner</p></li></ol></li></ul>",
  "<pre><code>if (a) {\n  b();\n}</code></pre><blockquote><p>Quoted</p></blockquote><hr>",
  "<table><tbody><tr><th><p>Fee</p></th></tr><tr><td><p>₹499</p></td></tr></tbody></table>",
].join("");

const story = (page) => page.getByRole("textbox", { name: "What you do in English" });

async function save(page) {
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByText("Saved. The site is up to date.")).toBeVisible();
}

test.beforeEach(({ logInAs }) => logInAs("admin"));

test("every allowed tag survives pasting, saving and editing again, and no other does", async ({
  page,
}) => {
  await page.goto("/adminpannel/content/about-page/edit");
  await story(page).press("ControlOrMeta+a");
  await story(page).evaluate((editor, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/html", html);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, `${everyTag}<p><u>Last</u><img alt="Gone"></p>`);
  await save(page);

  await page.reload();
  await story(page).getByText("Last").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" word");
  await save(page);

  await page.goto("/about");
  expect(await page.locator(".rich-text").first().innerHTML()).toBe(`${everyTag}<p>Last word</p>`);
});

test("editing a starter text keeps all its words, headings, lists and links", async ({ page }) => {
  async function outline() {
    await page.goto("/privacypolicy");
    return page.locator(".rich-text").evaluate((text) => ({
      letters: text.textContent.replace(/\s/g, ""),
      marked: [...text.querySelectorAll(":not(p)")].map((part) => [part.tagName, part.href]),
    }));
  }
  const before = await outline();

  await page.goto("/adminpannel/content/privacy-policy/edit");
  await page.getByRole("textbox", { name: "Text in English" }).press("ControlOrMeta+End");
  await page.keyboard.type(" Thanks.");
  await save(page);

  expect(await outline()).toEqual({ ...before, letters: `${before.letters}Thanks.` });
});

test("the toolbar and the link dialog work by keyboard", async ({ page }) => {
  await page.goto("/adminpannel/content/about-page/edit");
  await story(page).fill("Write to us");
  await story(page).press("ControlOrMeta+a");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await press("Shift+Tab", "ArrowRight", "Enter");
  await expect(story(page)).toBeFocused();
  await expect(page.getByRole("button", { name: "Italic", pressed: true })).toBeVisible();

  await press("Shift+Tab", "End", "ArrowLeft", "Enter");
  await page.getByLabel("Address").fill("write to us");
  await press("Enter");
  await expect(page.getByText("This is not an address")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Address").fill("office@example.com");
  await press("Enter");

  await expect(story(page)).toBeFocused();
  await expect(story(page).locator('a[href="mailto:office@example.com"] em')).toHaveText(
    "Write to us",
  );
});
