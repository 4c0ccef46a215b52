- slug: web-development
  name:
    en: Web development
    hi: वेब डेवलपमेंट
- slug: getting-started
  name:
    en: Getting started
    hi: शुरुआत
- slug: careers
  name:
    en: Careers
    hi: करियर
- slug: digital-marketing
  name:
    en: Digital marketing
    hi: डिजिटल मार्केटिंग
- slug: small-business
  name:
    en: Small business
    hi: छोटा व्यापार
