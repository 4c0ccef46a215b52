- label:
    en: Projects
    hi: प्रोजेक्ट
  value: 50
  suffix: "+"
  sample: true
- label:
    en: Years of Experience
    hi: साल का अनुभव
  value: 8
  suffix: "+"
  sample: true
- label:
    en: Students Trained
    hi: छात्रों को ट्रेनिंग
  value: 500
  suffix: "+"
  sample: true
- label:
    en: Team Members
    hi: टीम के सदस्य
  value: 20
  suffix: "+"
  sample: true
