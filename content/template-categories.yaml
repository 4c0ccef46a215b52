- name:
    en: Business
    hi: बिज़नेस
  tint: indigo
- name:
    en: E-commerce
    hi: ई-कॉमर्स
  tint: rose
- name:
    en: Food
    hi: खान-पान
  tint: marigold
- name:
    en: Fitness
    hi: फ़िटनेस
  tint: green
- name:
    en: Real Estate
    hi: रियल एस्टेट
  tint: plum
- name:
    en: Education
    hi: शिक्षा
  tint: indigo
- name:
    en: Travel
    hi: यात्रा
  tint: green
