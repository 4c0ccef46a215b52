- slug: development
  name:
    en: Development
    hi: डेवलपमेंट
  tint: indigo
- slug: design
  name:
    en: Design
    hi: डिज़ाइन
  tint: rose
- slug: marketing
  name:
    en: Marketing
    hi: मार्केटिंग
  tint: marigold
- slug: laws
  name:
    en: Laws
    hi: कानून
  tint: plum
- slug: finance
  name:
    en: Finance
    hi: फ़ाइनेंस
  tint: green
