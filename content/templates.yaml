- id: 1
  title:
    en: Foundation website
    hi: फ़ाउंडेशन वेबसाइट
  summary:
    en: A warm page that explains your cause, opens your accounts and asks for support.
    hi: एक पेज, जो आपका उद्देश्य समझाए, हिसाब दिखाए और सहयोग माँगे।
  description:
    en: |
      A one-page site for a trust, society or foundation that wants donors to understand its work before they give.

      - Your cause in one sentence, above a wide illustration
      - The steps of your programme
      - A simple chart of where the money goes
      - Gift amounts, each with what it pays for

      We put in your name, story and figures, in English and Hindi, and you choose between two colour themes. The scope is agreed in writing first.
    hi: |
      ट्रस्ट, समिति या फ़ाउंडेशन के लिए एक पेज की वेबसाइट, ताकि दानदाता सहयोग से पहले आपका काम समझ सकें।

      - बड़े चित्र के साथ एक वाक्य में आपका उद्देश्य
      - आपके कार्यक्रम के चरण
      - पैसा कहाँ लगता है, इसका आसान चार्ट
      - दान की राशियाँ और उनसे होने वाला काम

      हम आपका नाम, कहानी और आँकड़े हिन्दी और अंग्रेज़ी में जोड़ते हैं। दो कलर थीम में से आप चुनते हैं। काम पहले लिखित में तय होता है।
  category: business
  picture: /samples/sites/foundation.webp
  previewUrl: /samples/sites/foundation.html
  price: 14999
  themes: 2
  delivery: {count: 1, unit: month}
  languages: [en, hi]
  agreement: true
  updatedOn: 2027-01-02
  icon: lucide:hand-heart

- id: 2
  title:
    en: Handicraft shop website
    hi: हस्तशिल्प दुकान की वेबसाइट
  summary:
    en: A bright catalogue for a shop that takes its orders by message.
    hi: मैसेज पर ऑर्डर लेने वाली दुकान के लिए साफ़-सुथरा कैटलॉग।
  description:
    en: |
      A one-page catalogue for a maker or boutique, with plenty of white space so that the goods stand out.

      - A banner for the new collection
      - A product grid with sizes and prices
      - The story of your craft
      - Steps for ordering, payment and exchange

      Customers order by message; there is no online checkout. We add your products and photographs, write the page in English and Hindi, and offer two colour themes under a written agreement.
    hi: |
      कारीगर या बुटीक के लिए एक पेज का कैटलॉग, जिसमें पूरा ध्यान आपके सामान पर रहता है।

      - नए कलेक्शन का बैनर
      - साइज़ और दाम के साथ प्रोडक्ट
      - आपकी कारीगरी की कहानी
      - ऑर्डर, भुगतान और एक्सचेंज का तरीका

      ग्राहक मैसेज से ऑर्डर करते हैं; इसमें ऑनलाइन चेकआउट नहीं है। हम आपके प्रोडक्ट और फ़ोटो जोड़कर पेज हिन्दी और अंग्रेज़ी में बनाते हैं। साथ में दो कलर थीम और लिखित अनुबंध मिलता है।
  category: e-commerce
  picture: /samples/sites/shop.webp
  previewUrl: /samples/sites/shop.html
  price: 44999
  themes: 2
  delivery: {count: 1, unit: month}
  languages: [en, hi]
  agreement: true
  updatedOn: 2027-01-02
  icon: lucide:shopping-bag

- id: 3
  title:
    en: Restaurant website
    hi: रेस्टोरेंट वेबसाइट
  summary:
    en: A cheerful menu with prices, hours and your address, easy to read on a phone.
    hi: दाम, समय और पते के साथ रंगीन मेन्यू, जो फ़ोन पर आसानी से पढ़ा जाए।
  description:
    en: |
      A one-page site for a restaurant, cafe or sweet shop. Guests read the menu on a phone without opening a PDF.

      - A bold opening with your signature dish
      - A menu card grouped by time of day
      - Opening hours and the weekly holiday
      - Your address and a contact for tables

      Send us your menu and we set it in English and Hindi. You get two colour themes to choose from, and a written agreement before work starts.
    hi: |
      रेस्टोरेंट, कैफ़े या मिठाई की दुकान के लिए एक पेज की वेबसाइट। ग्राहक बिना PDF खोले फ़ोन पर मेन्यू पढ़ लेते हैं।

      - सबसे ऊपर आपकी खास डिश
      - सुबह और शाम का अलग मेन्यू
      - खुलने का समय और साप्ताहिक छुट्टी
      - पता और टेबल बुकिंग का संपर्क

      अपना मेन्यू भेजिए, हम उसे हिन्दी और अंग्रेज़ी में सजा देंगे। चुनने के लिए दो कलर थीम मिलती हैं और काम से पहले लिखित अनुबंध होता है।
  category: food
  picture: /samples/sites/restaurant.webp
  previewUrl: /samples/sites/restaurant.html
  price: 19999
  themes: 2
  delivery: {count: 1, unit: month}
  languages: [en, hi]
  agreement: true
  updatedOn: 2027-01-02
  icon: lucide:utensils

- id: 4
  title:
    en: Gym website
    hi: जिम वेबसाइट
  summary:
    en: A dark, bold page with your timetable, fees and a free trial.
    hi: टाइम-टेबल, फ़ीस और फ़्री ट्रायल के साथ दमदार पेज।
  description:
    en: |
      A one-page site for a gym or studio that answers the two things every caller asks: when, and how much.

      - A poster-sized headline
      - A weekly timetable that fits a small phone
      - Monthly, quarterly and yearly fees side by side
      - An invitation to a trial class

      We fill in your classes, plans and address in English and Hindi, and match two colour themes to your logo. A written agreement lists everything that you receive.
    hi: |
      जिम या स्टूडियो के लिए एक पेज की वेबसाइट, जो हर ग्राहक के दो सवालों का जवाब देती है: समय क्या है और फ़ीस कितनी है।

      - पोस्टर जैसी बड़ी हेडलाइन
      - छोटे फ़ोन पर भी साफ़ दिखने वाला टाइम-टेबल
      - मासिक, तिमाही और सालाना फ़ीस
      - ट्रायल क्लास का न्योता

      हम आपकी क्लास, प्लान और पता हिन्दी और अंग्रेज़ी में जोड़ते हैं और लोगो से मिलती दो कलर थीम बनाते हैं। सब कुछ अनुबंध में लिखा होता है।
  category: fitness
  picture: /samples/sites/gym.webp
  previewUrl: /samples/sites/gym.html
  price: 24999
  themes: 2
  delivery: {count: 1, unit: month}
  languages: [en, hi]
  agreement: true
  updatedOn: 2027-01-02
  icon: lucide:dumbbell

- id: 5
  title:
    en: Housing project website
    hi: हाउसिंग प्रोजेक्ट वेबसाइट
  summary:
    en: A quiet brochure with floor plans, prices and an invitation to visit.
    hi: फ़्लोर प्लान, कीमत और साइट विज़िट के न्योते वाला ऑनलाइन ब्रोशर।
  description:
    en: |
      A one-page brochure for a builder or broker, made to turn a reader into a site visit.

      - A large picture of the project
      - Floor plans with carpet area and starting price
      - Travel times to the school, hospital and station
      - Visiting hours and a sales contact

      We redraw your plans so that they stay sharp on any screen, and add your RERA details. The site comes in English and Hindi, with two colour themes and a written agreement.
    hi: |
      बिल्डर या ब्रोकर के लिए एक पेज का ब्रोशर, जिसे पढ़कर ग्राहक साइट देखने आना चाहे।

      - प्रोजेक्ट की बड़ी तस्वीर
      - कारपेट एरिया और शुरुआती कीमत के साथ फ़्लोर प्लान
      - स्कूल, अस्पताल और स्टेशन की दूरी
      - विज़िट का समय और संपर्क

      हम आपके नक्शे दोबारा बनाते हैं, ताकि वे हर स्क्रीन पर साफ़ दिखें, और आपकी RERA जानकारी जोड़ते हैं। वेबसाइट हिन्दी और अंग्रेज़ी में, दो कलर थीम और लिखित अनुबंध के साथ मिलती है।
  category: real-estate
  picture: /samples/sites/real-estate.webp
  previewUrl: /samples/sites/real-estate.html
  price: 39999
  themes: 2
  delivery: {count: 1, unit: month}
  languages: [en, hi]
  agreement: true
  updatedOn: 2027-01-02
  icon: lucide:building

- id: 6
  title:
    en: Coaching institute website
    hi: कोचिंग संस्थान की वेबसाइट
  summary:
    en: A friendly page that shows parents your batches, fees and way of teaching.
    hi: अभिभावकों को बैच, फ़ीस और पढ़ाने का तरीका बताने वाला पेज।
  description:
    en: |
      A one-page site for a coaching class or small school, styled like a well-kept maths notebook.

      - An opening that says whom you teach, and where
      - Batches with days, times and monthly fees
      - Your teaching method, step by step
      - An admission note that says what to bring

      Parents can read it in English or Hindi. We enter your batches and address, prepare two colour themes, and agree on the work in writing before we begin.
    hi: |
      कोचिंग क्लास या छोटे स्कूल के लिए एक पेज की वेबसाइट, जो गणित की साफ़-सुथरी कॉपी जैसी दिखती है।

      - आप किसे और कहाँ पढ़ाते हैं
      - दिन, समय और मासिक फ़ीस के साथ बैच
      - पढ़ाने का आपका तरीका
      - एडमिशन के लिए ज़रूरी जानकारी

      अभिभावक इसे हिन्दी या अंग्रेज़ी में पढ़ सकते हैं। हम आपके बैच और पता जोड़ते हैं, दो कलर थीम बनाते हैं और शुरू करने से पहले काम लिखित में तय करते हैं।
  category: education
  picture: /samples/sites/academy.webp
  previewUrl: /samples/sites/academy.html
  price: 29999
  themes: 2
  delivery: {count: 1, unit: month}
  languages: [en, hi]
  agreement: true
  updatedOn: 2027-01-02
  icon: lucide:graduation-cap

- id: 7
  title:
    en: Tour operator website
    hi: टूर ऑपरेटर वेबसाइट
  summary:
    en: A scenic page with a day-by-day route, trip prices and booking terms.
    hi: हर दिन के रूट, टूर के दाम और बुकिंग की शर्तों वाला सुंदर पेज।
  description:
    en: |
      A one-page site for a tour operator or trek leader, which opens on a landscape as wide as the screen.

      - Your best journey, told day by day
      - A list of trips with season, length and price
      - A line on what the price includes
      - Deposit and cancellation terms in plain words

      We adapt the artwork to your region and add your trips in English and Hindi. Two colour themes and a written agreement are part of the price.
    hi: |
      टूर ऑपरेटर या ट्रेक लीडर के लिए एक पेज की वेबसाइट, जो पूरी स्क्रीन पर फैले नज़ारे से खुलती है।

      - आपके खास टूर का हर दिन का कार्यक्रम
      - मौसम, अवधि और दाम के साथ टूर की सूची
      - दाम में क्या-क्या शामिल है
      - एडवांस और कैंसिलेशन की सीधी शर्तें

      हम चित्र आपके इलाके के हिसाब से बनाते हैं और टूर हिन्दी और अंग्रेज़ी में जोड़ते हैं। दो कलर थीम और लिखित अनुबंध कीमत में शामिल हैं।
  category: travel
  picture: /samples/sites/travel.webp
  previewUrl: /samples/sites/travel.html
  price: 34999
  themes: 2
  delivery: {count: 1, unit: month}
  languages: [en, hi]
  agreement: true
  updatedOn: 2027-01-02
  icon: lucide:mountain
