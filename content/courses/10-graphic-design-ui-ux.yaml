id: 10
title:
  en: Graphic Design (UI/UX)
  hi: ग्राफ़िक डिज़ाइन (UI/UX)
summary:
  en: Learn type, colour and layout, then design and test app screens in Figma.
  hi: टाइपोग्राफ़ी, रंग और लेआउट सीखें, फिर Figma में ऐप की स्क्रीन डिज़ाइन और टेस्ट करें।
category: design
tutor: 7
icon: simple-icons:figma
status: published
level: beginner
languages: [en, hi]
mode: both
duration: { count: 3, unit: month }
price: 19999
projects: 3
skills: [Figma, Typography, Branding, User research, Prototyping]
description:
  en: |
    Good design helps someone notice the right thing and know what to do next. You begin with the basics of graphic design, including setting Devanagari beside Latin type, then apply them to apps. You talk to users, sketch, prototype in Figma and watch people try your work. Regular critiques teach you to explain each choice.

    ### Who it is for

    Beginners with an interest in visual work, people who edit ready-made templates and want to start from a blank page, and developers who want clearer screens. You need neither drawing skill nor code.

    ### What you will build

    - A bilingual event poster, adapted for print and social media
    - A small brand kit for a café, with a logo, colours and a menu
    - A final project: a clickable prototype of a city bus app, tested with users and written up as a portfolio case study
  hi: |
    अच्छा डिज़ाइन सही चीज़ पर ध्यान दिलाता है और बताता है कि आगे क्या करना है। आप ग्राफ़िक डिज़ाइन की बुनियाद से शुरू करते हैं, जिसमें हिंदी और अंग्रेज़ी के फ़ॉन्ट साथ जमाना भी शामिल है। फिर यूज़र्स से बात करके स्केच और Figma प्रोटोटाइप बनाते हैं और लोगों से चलवाकर देखते हैं। नियमित फ़ीडबैक से अपने हर फ़ैसले की वजह बताना सीखते हैं।

    ### यह कोर्स किसके लिए है

    डिज़ाइन में रुचि रखने वाले नए विद्यार्थियों, तैयार टेम्पलेट से आगे बढ़ना चाहने वालों और बेहतर स्क्रीन बनाना चाहने वाले डेवलपर्स के लिए। ड्रॉइंग या कोडिंग आना ज़रूरी नहीं।

    ### आप क्या बनाएँगे

    - प्रिंट और सोशल मीडिया के लिए दो भाषाओं वाला पोस्टर
    - कैफ़े की ब्रांड किट: लोगो, रंग और मेन्यू
    - फ़ाइनल प्रोजेक्ट: सिटी बस ऐप का प्रोटोटाइप, यूज़र टेस्टिंग और पोर्टफ़ोलियो केस स्टडी के साथ
highlights:
  - en: Set clear layouts in Hindi and English
    hi: हिंदी और अंग्रेज़ी में साफ़ लेआउट बनाना
  - en: Create a logo and a consistent brand kit
    hi: लोगो और उससे मेल खाती ब्रांड किट बनाना
  - en: Prototype app screens with Figma components
    hi: Figma कंपोनेंट से ऐप का प्रोटोटाइप बनाना
  - en: Run a usability test and act on it
    hi: यूज़ेबिलिटी टेस्ट करके डिज़ाइन सुधारना
syllabus:
  - title:
      en: Visual foundations
      hi: डिज़ाइन की बुनियाद
    period:
      en: Weeks 1-3
      hi: सप्ताह 1-3
    summary:
      en: Train your eye and learn Figma's tools by making a poster.
      hi: पोस्टर बनाते हुए डिज़ाइन की परख और Figma के टूल सीखें।
    lessons:
      - title:
          en: "Visual hierarchy: what gets read first"
          hi: "विज़ुअल हायरार्की: पहले क्या पढ़ा जाता है"
        minutes: 25
        preview:
          en: |
            When everything on a poster is large and bold, nothing stands out. **Visual hierarchy** means choosing what people read first, second and third.

            Type these lines in any editor, all the same size. Then restyle them:

            1. **Sunday Book Fair**: 40 px, bold.
            2. Town Hall, 10 am to 6 pm: 20 px, regular.
            3. Free entry. Bring a book to swap: 16 px, regular.

            Align them on the left. Keep the first two close, since they belong together, and leave twice that gap above the third. You have used size, weight and space, with no colour at all.

            Now squint at the result. The title should still be the first thing you notice.

            **Your turn:** redesign a shop's pamphlet using only three text sizes.
          hi: |
            पोस्टर पर सब कुछ बड़ा और बोल्ड हो, तो कुछ भी अलग नहीं दिखता। लोग पहले क्या पढ़ें और बाद में क्या, यह तय करना **विज़ुअल हायरार्की** है।

            किसी भी एडिटर में ये लाइनें लिखें, फिर इनका साइज़ बदलें:

            1. **रविवार पुस्तक मेला**: 40 px, बोल्ड।
            2. टाउन हॉल, सुबह 10 से शाम 6 बजे: 20 px, रेगुलर।
            3. प्रवेश मुफ़्त, अदला-बदली के लिए किताब लाएँ: 16 px, रेगुलर।

            तीनों को बाईं ओर अलाइन करें। पहली दो लाइनें पास रखें और तीसरी के ऊपर दोगुनी जगह छोड़ें। बिना रंग के ही पढ़ने का क्रम बन गया।

            अब आँखें सिकोड़कर देखें। नज़र सबसे पहले शीर्षक पर जानी चाहिए।

            **अब आप करें:** किसी दुकान का पर्चा सिर्फ़ तीन टेक्स्ट साइज़ में दोबारा बनाएँ।
      - title:
          en: Frames, grids and spacing in Figma
          hi: Figma में फ़्रेम, ग्रिड और स्पेसिंग
        minutes: 60
      - title:
          en: Pairing Devanagari and Latin type
          hi: देवनागरी और लैटिन फ़ॉन्ट की जोड़ी
        minutes: 60
      - title:
          en: Colour and readable contrast
          hi: रंग और पढ़ने लायक कंट्रास्ट
        minutes: 45
  - title:
      en: Brand and graphics
      hi: ब्रांड और ग्राफ़िक्स
    period:
      en: Weeks 4-6
      hi: सप्ताह 4-6
    summary:
      en: Give a café one recognisable look, from its logo to its menu.
      hi: लोगो से मेन्यू तक, कैफ़े को एक पहचान दें।
    lessons:
      - title:
          en: From a logo sketch to vectors
          hi: लोगो के स्केच से वेक्टर तक
        minutes: 75
      - title:
          en: Choosing photos, icons and licensed fonts
          hi: फ़ोटो, आइकन और लाइसेंस वाले फ़ॉन्ट चुनना
        minutes: 45
      - title:
          en: Brand guides and files for screen and print
          hi: ब्रांड गाइड और स्क्रीन व प्रिंट की फ़ाइलें
        minutes: 60
  - title:
      en: Understanding users
      hi: यूज़र्स को समझना
    period:
      en: Weeks 7-9
      hi: सप्ताह 7-9
    summary:
      en: Find out what bus passengers need before you draw their app.
      hi: ऐप बनाने से पहले पता करें कि बस यात्रियों को क्या चाहिए।
    lessons:
      - title:
          en: Interviews without leading questions
          hi: जवाब सुझाए बिना इंटरव्यू लेना
        minutes: 60
      - title:
          en: User flows and navigation
          hi: यूज़र फ़्लो और नेविगेशन
        minutes: 45
      - title:
          en: Wireframes, including empty and error screens
          hi: वायरफ़्रेम, खाली और एरर स्क्रीन समेत
        minutes: 60
  - title:
      en: Interface and final project
      hi: इंटरफ़ेस और फ़ाइनल प्रोजेक्ट
    period:
      en: Weeks 10-13
      hi: सप्ताह 10-13
    summary:
      en: Turn wireframes into a tested prototype and tell its story.
      hi: वायरफ़्रेम से प्रोटोटाइप बनाएँ, टेस्ट करें और उसकी केस स्टडी लिखें।
    lessons:
      - title:
          en: Auto layout, components and variants
          hi: ऑटो लेआउट, कंपोनेंट और वेरिएंट
        minutes: 75
      - title:
          en: Accessible forms and touch targets
          hi: सबके लिए आसान फ़ॉर्म और टच टारगेट
        minutes: 45
      - title:
          en: Prototyping and usability testing
          hi: प्रोटोटाइप और यूज़ेबिलिटी टेस्टिंग
        minutes: 75
      - title:
          en: "Final project: handoff and case study"
          hi: "फ़ाइनल प्रोजेक्ट: हैंडऑफ़ और केस स्टडी"
        minutes: 90
faqs:
  - question:
      en: How do graphic design, UI and UX differ?
      hi: ग्राफ़िक डिज़ाइन, UI और UX में क्या फ़र्क़ है?
    answer:
      en: Graphic design communicates with type and images. UI is the look and behaviour of a screen. UX is how well the whole task goes for the person doing it. You practise all three here.
      hi: ग्राफ़िक डिज़ाइन अक्षरों और तस्वीरों से बात कहता है। UI यह है कि स्क्रीन कैसी दिखती और चलती है। UX यह है कि यूज़र का पूरा काम कितनी आसानी से होता है। इस कोर्स में तीनों की प्रैक्टिस होती है।
  - question:
      en: Are Photoshop, Illustrator or CorelDRAW taught?
      hi: क्या Photoshop, Illustrator या CorelDRAW सिखाए जाते हैं?
    answer:
      en: No, the work is done in Figma. The principles carry over to those tools, but detailed photo retouching and press production are outside this course.
      hi: नहीं, सारा काम Figma में होता है। डिज़ाइन के सिद्धांत उन टूल में भी काम आते हैं, पर बारीक फ़ोटो रीटचिंग और प्रिंटिंग प्रेस का काम इस कोर्स में नहीं है।
  - question:
      en: Can I do the course on a phone?
      hi: क्या यह कोर्स फ़ोन से हो सकता है?
    answer:
      en: You can read lessons and try prototypes on a phone, but designing in Figma needs a laptop or desktop with internet. You do not need a drawing tablet.
      hi: फ़ोन पर लेसन पढ़ सकते हैं और प्रोटोटाइप चला सकते हैं, पर Figma में डिज़ाइन करने के लिए इंटरनेट वाला लैपटॉप या डेस्कटॉप चाहिए। ड्रॉइंग टैबलेट की ज़रूरत नहीं है।
