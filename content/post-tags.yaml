- name:
    en: Web development
    hi: वेब डेवलपमेंट
- name:
    en: Getting started
    hi: शुरुआत
- name:
    en: Careers
    hi: करियर
- name:
    en: Digital marketing
    hi: डिजिटल मार्केटिंग
- name:
    en: Small business
    hi: छोटा व्यापार
