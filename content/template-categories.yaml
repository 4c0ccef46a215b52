- slug: business
  name:
    en: Business
    hi: बिज़नेस
  tint: indigo
- slug: e-commerce
  name:
    en: E-commerce
    hi: ई-कॉमर्स
  tint: rose
- slug: food
  name:
    en: Food
    hi: खान-पान
  tint: marigold
- slug: fitness
  name:
    en: Fitness
    hi: फ़िटनेस
  tint: green
- slug: real-estate
  name:
    en: Real Estate
    hi: रियल एस्टेट
  tint: plum
- slug: education
  name:
    en: Education
    hi: शिक्षा
  tint: indigo
- slug: travel
  name:
    en: Travel
    hi: यात्रा
  tint: green
