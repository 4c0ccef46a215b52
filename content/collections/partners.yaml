- name:
    en: Tarangvel Software
    hi: तरंगवेल सॉफ़्टवेयर
  picture: /samples/partners/01.svg
  link: https://example.com/tarangvel-software
  stars: 5
  sample: true
- name:
    en: Peepal Patra Labs
    hi: पीपल पत्र लैब्स
  picture: /samples/partners/02.svg
  link: https://example.com/peepal-patra-labs
  stars: 5
  sample: true
- name:
    en: Setubandh Cloud
    hi: सेतुबंध क्लाउड
  picture: /samples/partners/03.svg
  link: https://example.com/setubandh-cloud
  stars: 5
  sample: true
- name:
    en: Genda Phool Media
    hi: गेंदा फूल मीडिया
  picture: /samples/partners/04.svg
  link: https://example.com/genda-phool-media
  stars: 5
  sample: true
- name:
    en: Manjha Digital
    hi: मांझा डिजिटल
  picture: /samples/partners/05.svg
  link: https://example.com/manjha-digital
  stars: 5
  sample: true
- name:
    en: Chaukhat Design Studio
    hi: चौखट डिज़ाइन स्टूडियो
  picture: /samples/partners/06.svg
  link: https://example.com/chaukhat-design-studio
  stars: 5
  sample: true
- name:
    en: Bahikhata Works
    hi: बहीखाता वर्क्स
  picture: /samples/partners/07.svg
  link: https://example.com/bahikhata-works
  stars: 5
  sample: true
- name:
    en: Dhruvpath Logistics
    hi: ध्रुवपथ लॉजिस्टिक्स
  picture: /samples/partners/08.svg
  link: https://example.com/dhruvpath-logistics
  stars: 5
  sample: true
