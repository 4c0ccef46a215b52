// What search engines and feed readers make of a page.

export async function structuredData(page, type) {
  const scripts = await page.locator('script[type="application/ld+json"]').allTextContents();
  return scripts.map((script) => JSON.parse(script)).find((data) => data["@type"] === type);
}

/** Parses XML in the browser, and gives the children of each element with this name. */
export function readXml(page, xml, name) {
  return page.evaluate(
    ([xml, name]) => {
      const parsed = new DOMParser().parseFromString(xml, "application/xml");
      const fault = parsed.querySelector("parsererror");
      if (fault) throw new Error(fault.textContent);
      return [...parsed.getElementsByTagName(name)].map(({ children }) => ({
        ...Object.fromEntries([...children].map((child) => [child.localName, child.textContent])),
        links: Object.fromEntries(
          [...children]
            .filter((child) => child.localName === "link")
            .map((link) => [link.getAttribute("hreflang") ?? "own", link.getAttribute("href")]),
        ),
      }));
    },
    [xml, name],
  );
}
