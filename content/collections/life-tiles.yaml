- title: { en: Celebration, hi: उत्सव }
  text: { en: Festivals and finishing days, hi: त्योहार और कोर्स पूरा होने की ख़ुशी }
  picture: /samples/gallery/celebration-01.svg
  link: /celebration
  sample: true
- title: { en: Activities, hi: गतिविधियाँ }
  text: { en: Workshops and games, hi: वर्कशॉप और खेल }
  picture: /samples/gallery/activities-01.svg
  link: /activities
  sample: true
- title: { en: Adventure, hi: एडवेंचर }
  text: { en: Treks and trips together, hi: साथ में ट्रेक और सैर }
  picture: /samples/gallery/adventure-01.svg
  link: /adventure
  sample: true
