- title:
    en: Village development trust
    hi: ग्राम विकास ट्रस्ट
  description:
    en: Show your water and farming projects, and what each gift pays for.
    hi: पानी और खेती के अपने काम दिखाइए और बताइए कि हर दान कहाँ लगता है।
  price: 14999
  category: ngo
  url: /samples/sites/foundation.html
  picture: /samples/sites/foundation.webp
  icon: lucide:droplets
  sample: true

- title:
    en: Neighbourhood gym
    hi: मोहल्ले का जिम
  description:
    en: Put your timetable, fees and trial class on one page.
    hi: टाइम-टेबल, फ़ीस और ट्रायल क्लास की जानकारी एक ही पेज पर दीजिए।
  price: 24999
  category: gym
  url: /samples/sites/gym.html
  picture: /samples/sites/gym.webp
  icon: lucide:dumbbell
  sample: true

- title:
    en: Coaching centre
    hi: कोचिंग सेंटर
  description:
    en: Give parents the batches, fees and admission steps before they call.
    hi: अभिभावकों को फ़ोन करने से पहले ही बैच, फ़ीस और एडमिशन का तरीका बताइए।
  price: 29999
  category: education
  url: /samples/sites/academy.html
  picture: /samples/sites/academy.webp
  icon: lucide:graduation-cap
  sample: true

- title:
    en: Apartment project
    hi: अपार्टमेंट प्रोजेक्ट
  description:
    en: Present floor plans and prices, and invite buyers to the show home.
    hi: फ़्लोर प्लान और कीमतें दिखाकर खरीदारों को सैंपल फ़्लैट देखने बुलाइए।
  price: 39999
  category: real-estate
  url: /samples/sites/real-estate.html
  picture: /samples/sites/real-estate.webp
  icon: lucide:building
  sample: true

- title:
    en: Trekking company
    hi: ट्रेकिंग कंपनी
  description:
    en: List your treks with their routes, seasons and prices.
    hi: अपने ट्रेक रूट, मौसम और दाम के साथ दिखाइए।
  price: 34999
  category: tour-and-travels
  url: /samples/sites/travel.html
  picture: /samples/sites/travel.webp
  icon: lucide:mountain
  sample: true

- title:
    en: Children's education charity
    hi: बाल शिक्षा संस्था
  description:
    en: Explain your learning centres and ask donors to support a child's school year.
    hi: अपने शिक्षा केंद्रों के बारे में बताइए और एक बच्चे की साल भर की पढ़ाई के लिए सहयोग माँगिए।
  price: 14999
  category: ngo
  url: /samples/sites/foundation.html
  picture: /samples/sites/foundation.webp
  icon: lucide:book-open
  sample: true

- title:
    en: Yoga and fitness studio
    hi: योग और फ़िटनेस स्टूडियो
  description:
    en: Help beginners pick a morning or evening batch and a plan.
    hi: नए लोगों को सुबह या शाम का बैच और सही प्लान चुनने में मदद कीजिए।
  price: 24999
  category: gym
  url: /samples/sites/gym.html
  picture: /samples/sites/gym.webp
  icon: lucide:flower-2
  sample: true

- title:
    en: Primary school
    hi: प्राथमिक स्कूल
  description:
    en: Introduce your classes, school day and admissions to new families.
    hi: नए परिवारों को अपनी कक्षाओं, दिनचर्या और एडमिशन की जानकारी दीजिए।
  price: 29999
  category: education
  url: /samples/sites/academy.html
  picture: /samples/sites/academy.webp
  icon: lucide:school
  sample: true

- title:
    en: Animal shelter and gaushala
    hi: पशु आश्रय और गौशाला
  description:
    en: Tell supporters what fodder and treatment cost, and how they can help.
    hi: सहयोगियों को बताइए कि चारे और इलाज पर कितना खर्च होता है और वे कैसे मदद कर सकते हैं।
  price: 14999
  category: ngo
  url: /samples/sites/foundation.html
  picture: /samples/sites/foundation.webp
  icon: lucide:paw-print
  sample: true

- title:
    en: Pilgrimage tours
    hi: तीर्थ यात्रा सेवा
  description:
    en: Set out each yatra day by day, with stays, meals and the fare.
    hi: हर यात्रा का कार्यक्रम ठहरने, भोजन और किराए की जानकारी के साथ बताइए।
  price: 34999
  category: tour-and-travels
  url: /samples/sites/travel.html
  picture: /samples/sites/travel.webp
  icon: lucide:bus
  sample: true
