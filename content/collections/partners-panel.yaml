- message:
    en: Wealth Management for People from Leading Tech Companies
    hi: अग्रणी टेक कंपनियों के लोगों के लिए वेल्थ मैनेजमेंट
  partners: 50
  satisfaction: 100
  sample: true
