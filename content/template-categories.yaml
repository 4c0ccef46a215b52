- slug: business
  name:
    en: Business
    hi: बिज़नेस

- slug: e-commerce
  name:
    en: E-commerce
    hi: ई-कॉमर्स

- slug: food
  name:
    en: Food
    hi: खान-पान

- slug: fitness
  name:
    en: Fitness
    hi: फ़िटनेस

- slug: real-estate
  name:
    en: Real Estate
    hi: रियल एस्टेट

- slug: education
  name:
    en: Education
    hi: शिक्षा

- slug: travel
  name:
    en: Travel
    hi: यात्रा
