- text: { en: 15K+ students, hi: 15K+ विद्यार्थी }
  rating: 4.5
  sample: true
