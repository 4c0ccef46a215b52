id: 2
title:
  en: MEAN Stack
  hi: MEAN स्टैक
summary:
  en: Write business apps in TypeScript, with Angular in front and Express and MongoDB behind.
  hi: Angular, Express और MongoDB के साथ TypeScript में बिज़नेस ऐप बनाना सीखें।
category: development
tutor: 2
icon: simple-icons:express
status: published
level: all
languages: [en, hi]
mode: both
duration: { count: 6, unit: month }
price: 44999
projects: 4
skills: [MongoDB, Express, Angular, Node.js, TypeScript]
description:
  en: |
    Much office software is made of long forms, tables and approvals. MEAN suits that work: Angular gives the screens a clear structure, Express on Node.js applies the rules, and MongoDB stores the records. You write TypeScript on both sides, so the editor catches many mistakes before a user does. Five months of classes lead into a one-month internship.

    ### Who it is for

    Learners who like clear conventions, and students who have met classes in Java or C++ and want to use them on the web. Complete beginners can join, since we start with HTML and JavaScript.

    ### What you will build

    - A typed marks calculator that runs in the browser
    - A leave request screen in Angular, with date checks
    - A help desk API that assigns and tracks tickets
    - A final project: a clinic appointment system with separate views for reception and doctors
  hi: |
    दफ़्तर के ज़्यादातर सॉफ़्टवेयर में लंबे फ़ॉर्म, टेबल और अप्रूवल होते हैं। MEAN ऐसे काम के लिए अच्छा है: Angular स्क्रीन को ढाँचा देता है, Node.js पर Express नियम लागू करता है और MongoDB रिकॉर्ड रखता है। दोनों तरफ़ TypeScript होने से कई गलतियाँ एडिटर में ही पकड़ में आ जाती हैं। पाँच महीने की क्लास के बाद एक महीने की इंटर्नशिप है।

    ### यह कोर्स किसके लिए है

    जिन्हें तय ढाँचे में काम करना पसंद है, या जो Java या C++ पढ़कर वेब पर आना चाहते हैं। बिल्कुल नए विद्यार्थी भी जुड़ सकते हैं, क्योंकि शुरुआत HTML और JavaScript से होती है।

    ### आप क्या बनाएँगे

    - ब्राउज़र में चलने वाला मार्क्स कैलकुलेटर
    - Angular में छुट्टी के आवेदन की स्क्रीन
    - टिकट सौंपने और ट्रैक करने वाली हेल्प डेस्क API
    - फ़ाइनल प्रोजेक्ट: क्लिनिक का अपॉइंटमेंट सिस्टम, जिसमें रिसेप्शन और डॉक्टर की अलग स्क्रीन हों
highlights:
  - en: Share TypeScript types between browser and server
    hi: ब्राउज़र और सर्वर में एक ही TypeScript टाइप इस्तेमाल करना
  - en: Build Angular forms and searchable tables
    hi: Angular में फ़ॉर्म और सर्च वाली टेबल बनाना
  - en: Produce reports with MongoDB aggregation
    hi: MongoDB एग्रीगेशन से रिपोर्ट निकालना
  - en: Give each role the right access
    hi: हर रोल को उसके काम का ही एक्सेस देना
syllabus:
  - title:
      en: From JavaScript to TypeScript
      hi: JavaScript से TypeScript तक
    period:
      en: Month 1
      hi: महीना 1
    summary:
      en: Pick up the language and the page basics while writing a marks calculator.
      hi: मार्क्स कैलकुलेटर बनाते हुए भाषा और वेब पेज की बुनियादी बातें सीखें।
    lessons:
      - title:
          en: Why types catch mistakes early
          hi: टाइप से गलतियाँ जल्दी कैसे पकड़ में आती हैं
        minutes: 30
        preview:
          en: |
            A form gives you text, even when someone types a number. In JavaScript, `"40" + 5` is `"405"`, and nothing warns you. TypeScript lets you say what kind of value you expect.

            ```ts
            function addGrace(marks: number): number {
              return marks + 5;
            }

            addGrace("40"); // Type error
            addGrace(Number("40")); // 45
            ```

            Paste this into the TypeScript Playground. The first call is underlined before you run anything. The second converts the text first, so it passes.

            Types are removed before code runs. Your Express server must therefore still check whatever an Angular form sends it.

            **Your turn:** write a `hasPassed` function that takes a number and returns a `boolean`.
          hi: |
            फ़ॉर्म में कोई नंबर लिखे, तब भी आपको टेक्स्ट ही मिलता है। JavaScript में `"40" + 5` का नतीजा `"405"` आता है और कोई चेतावनी नहीं मिलती। TypeScript में आप बता सकते हैं कि वैल्यू किस तरह की चाहिए।

            ```ts
            function addGrace(marks: number): number {
              return marks + 5;
            }

            addGrace("40"); // Type error
            addGrace(Number("40")); // 45
            ```

            इसे TypeScript Playground में पेस्ट करें। पहली कॉल पर कोड चलाने से पहले ही एरर दिखेगा। दूसरी कॉल टेक्स्ट को नंबर में बदल लेती है, इसलिए सही है।

            कोड चलने से पहले टाइप हटा दिए जाते हैं। इसलिए Angular के फ़ॉर्म से आया डेटा Express सर्वर पर जाँचना फिर भी ज़रूरी है।

            **अब आप करें:** `hasPassed` फ़ंक्शन लिखें, जो नंबर लेकर `boolean` लौटाए।
      - title:
          en: Pages with HTML, CSS and JavaScript
          hi: HTML, CSS और JavaScript से पेज बनाना
        minutes: 75
      - title:
          en: Interfaces, classes and modules
          hi: इंटरफ़ेस, क्लास और मॉड्यूल
        minutes: 60
  - title:
      en: The Angular front end
      hi: Angular से फ़्रंट एंड
    period:
      en: Months 2-3
      hi: महीने 2-3
    summary:
      en: Build the leave request screen from components, services and forms.
      hi: कंपोनेंट, सर्विस और फ़ॉर्म से छुट्टी के आवेदन की स्क्रीन बनाएँ।
    lessons:
      - title:
          en: Components, templates and signals
          hi: कंपोनेंट, टेम्पलेट और सिग्नल
        minutes: 60
      - title:
          en: Services and routing
          hi: सर्विस और राउटिंग
        minutes: 60
      - title:
          en: Reactive forms with date checks
          hi: तारीख़ की जाँच वाले रिएक्टिव फ़ॉर्म
        minutes: 75
      - title:
          en: HttpClient and everyday RxJS
          hi: HttpClient और रोज़ काम आने वाला RxJS
        minutes: 60
  - title:
      en: A typed back end
      hi: TypeScript में बैक एंड
    period:
      en: Month 4
      hi: महीना 4
    summary:
      en: Store, assign and report on help desk tickets through an Express API.
      hi: Express API से हेल्प डेस्क के टिकट सेव करें, सौंपें और उनकी रिपोर्ट निकालें।
    lessons:
      - title:
          en: Express routes and request validation
          hi: Express राउट और रिक्वेस्ट की जाँच
        minutes: 60
      - title:
          en: Embedding or referencing in MongoDB
          hi: MongoDB में डेटा एम्बेड करें या रेफ़रेंस दें
        minutes: 60
      - title:
          en: Reports with aggregation pipelines
          hi: एग्रीगेशन पाइपलाइन से रिपोर्ट
        minutes: 75
  - title:
      en: Access, tests and release
      hi: एक्सेस, टेस्ट और रिलीज़
    period:
      en: Month 5
      hi: महीना 5
    summary:
      en: Add logins, check the main journeys and move the app to a server.
      hi: लॉगिन जोड़ें, ज़रूरी फ़ीचर टेस्ट करें और ऐप को सर्वर पर चलाएँ।
    lessons:
      - title:
          en: Logins, route guards and server-side checks
          hi: लॉगिन, राउट गार्ड और सर्वर पर जाँच
        minutes: 75
      - title:
          en: Testing components and endpoints
          hi: कंपोनेंट और एंडपॉइंट की टेस्टिंग
        minutes: 60
      - title:
          en: Releasing with Git and Nginx
          hi: Git और Nginx से ऐप रिलीज़ करना
        minutes: 60
  - title:
      en: Internship and final project
      hi: इंटर्नशिप और फ़ाइनल प्रोजेक्ट
    period:
      en: Month 6
      hi: महीना 6
    summary:
      en: Work in a small team for a one-month internship and deliver the clinic system.
      hi: एक महीने की इंटर्नशिप में छोटी टीम के साथ क्लिनिक का सिस्टम तैयार करें।
    lessons:
      - title:
          en: "Internship: from requirement to reviewed code"
          hi: "इंटर्नशिप: ज़रूरत समझने से कोड रिव्यू तक"
        minutes: 60
      - title:
          en: "Final project: clinic appointments"
          hi: "फ़ाइनल प्रोजेक्ट: क्लिनिक के अपॉइंटमेंट"
        minutes: 90
faqs:
  - question:
      en: Is this Angular or the old AngularJS?
      hi: इसमें Angular है या पुराना AngularJS?
    answer:
      en: It is modern Angular, with standalone components and signals. Older MEAN tutorials use AngularJS, a different framework that is no longer supported.
      hi: इसमें आज का Angular है, स्टैंडअलोन कंपोनेंट और सिग्नल के साथ। MEAN के पुराने ट्यूटोरियल में AngularJS मिलता है, जो अलग फ़्रेमवर्क है और जिसका सपोर्ट बंद हो चुका है।
  - question:
      en: How does it differ from the three-month Angular course?
      hi: यह तीन महीने के Angular कोर्स से कैसे अलग है?
    answer:
      en: That course covers the front end and expects you to know JavaScript. This one starts from the basics and adds the server, the database and an internship.
      hi: वह कोर्स सिर्फ़ फ़्रंट एंड का है और उसके लिए JavaScript आनी चाहिए। यह कोर्स बेसिक्स से शुरू होता है और इसमें सर्वर, डेटाबेस और इंटर्नशिप भी हैं।
  - question:
      en: Will I learn SQL as well?
      hi: क्या इसमें SQL भी सिखाई जाएगी?
    answer:
      en: No. MongoDB stores documents and has its own query language. For relational databases, see SQL + MySQL or Full Stack with Node.js.
      hi: नहीं। MongoDB डेटा को डॉक्यूमेंट में रखता है और उसकी अपनी क्वेरी भाषा है। रिलेशनल डेटाबेस के लिए SQL + MySQL या Node.js के साथ फ़ुल स्टैक कोर्स देखें।
