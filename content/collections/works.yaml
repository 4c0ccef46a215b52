- name:
    en: Kesar Kunj Sweets
    hi: केसर कुंज स्वीट्स
  picture: /samples/works/01.svg
  link: https://example.com/kesar-kunj-sweets
  sample: true
- name:
    en: Neem Chhaya Clinic
    hi: नीम छाया क्लिनिक
  picture: /samples/works/02.svg
  link: https://example.com/neem-chhaya-clinic
  sample: true
- name:
    en: Akhada Nine Fitness
    hi: अखाड़ा नाइन फ़िटनेस
  picture: /samples/works/03.svg
  link: https://example.com/akhada-nine-fitness
  sample: true
- name:
    en: Aangan Vihar Homes
    hi: आँगन विहार होम्स
  picture: /samples/works/04.svg
  link: https://example.com/aangan-vihar-homes
  sample: true
- name:
    en: Pagdandi Yatra Tours
    hi: पगडंडी यात्रा टूर्स
  picture: /samples/works/05.svg
  link: https://example.com/pagdandi-yatra-tours
  sample: true
- name:
    en: Tana Rang Handloom
    hi: ताना रंग हैंडलूम
  picture: /samples/works/06.svg
  link: https://example.com/tana-rang-handloom
  sample: true
- name:
    en: Nanhi Udaan School
    hi: नन्ही उड़ान स्कूल
  picture: /samples/works/07.svg
  link: https://example.com/nanhi-udaan-school
  sample: true
- name:
    en: Bori Bhar Agro Traders
    hi: बोरी भर एग्रो ट्रेडर्स
  picture: /samples/works/08.svg
  link: https://example.com/bori-bhar-agro-traders
  sample: true
