id: 1
title:
  en: MERN Stack
  hi: MERN स्टैक
summary:
  en: Build and deploy complete web apps in JavaScript with MongoDB, Express, React and Node.js.
  hi: MongoDB, Express, React और Node.js से JavaScript में पूरे वेब ऐप बनाना और लाइव करना सीखें।
category: development
tutor: 1
icon: simple-icons:mongodb
status: published
level: all
languages: [en, hi]
mode: both
duration: { count: 6, unit: month }
price: 44999
projects: 4
skills: [MongoDB, Express, React, Node.js, JavaScript]
description:
  en: |
    MERN lets you write both halves of a web app in one language. React draws the screens, Express and Node.js answer their requests, and MongoDB keeps the data. You start with a plain web page and add one layer at a time, so you know what each is for. The sixth month is an internship, spent on team tasks and your final project.

    ### Who it is for

    Students and graduates who want a first route into web development, and front-end developers who want to write their own APIs. You need no coding experience, but do set aside time to practise between classes.

    ### What you will build

    - A portfolio site that reads well on a phone
    - An expense tracker in React, with monthly totals
    - A tiffin service API with logins, menus and orders
    - A final project: an online shop with a cart, test payments and an admin panel
  hi: |
    MERN में वेब ऐप का फ़्रंट एंड और बैक एंड, दोनों एक ही भाषा में लिखे जाते हैं। React स्क्रीन बनाता है, Express और Node.js रिक्वेस्ट का जवाब देते हैं और MongoDB डेटा रखता है। आप सादे वेब पेज से शुरू करके एक-एक हिस्सा जोड़ते हैं। छठा महीना इंटर्नशिप का है, जिसमें टीम के टास्क और फ़ाइनल प्रोजेक्ट पर काम होता है।

    ### यह कोर्स किसके लिए है

    वेब डेवलपमेंट शुरू करने वाले विद्यार्थियों और ग्रेजुएट्स के लिए, और उन फ़्रंट-एंड डेवलपर्स के लिए जो अपनी API लिखना चाहते हैं। कोडिंग का अनुभव ज़रूरी नहीं, पर क्लास के बाद प्रैक्टिस का समय ज़रूर निकालें।

    ### आप क्या बनाएँगे

    - मोबाइल पर ठीक दिखने वाली पोर्टफ़ोलियो साइट
    - React में महीने के खर्च का हिसाब रखने वाला ऐप
    - लॉगिन, मेन्यू और ऑर्डर वाली टिफ़िन सर्विस API
    - फ़ाइनल प्रोजेक्ट: कार्ट, टेस्ट पेमेंट और एडमिन पैनल वाली ऑनलाइन दुकान
highlights:
  - en: Build React screens that load and save real data
    hi: डेटा लोड और सेव करने वाली React स्क्रीन बनाना
  - en: Write an Express API with logins and roles
    hi: लॉगिन और रोल के साथ Express API लिखना
  - en: Model and query data in MongoDB
    hi: MongoDB में डेटा मॉडल करना और क्वेरी लिखना
  - en: Put an app online and keep it updated with Git
    hi: ऐप लाइव करना और Git से अपडेट रखना
syllabus:
  - title:
      en: Web and JavaScript basics
      hi: वेब और JavaScript की बुनियाद
    period:
      en: Month 1
      hi: महीना 1
    summary:
      en: Learn how the browser works and publish your portfolio site.
      hi: ब्राउज़र का काम समझें और अपनी पोर्टफ़ोलियो साइट पब्लिश करें।
    lessons:
      - title:
          en: How a MERN app fits together
          hi: MERN ऐप के हिस्से कैसे जुड़ते हैं
        minutes: 30
        preview:
          en: |
            When you open a shop's menu, React asks the server for data. Express, running on Node.js, reads it from MongoDB and replies with JSON: text that holds names and values. React turns that into the list you see.

            Try the last step yourself. Open your browser's developer tools, choose **Console** and type:

            ```js
            const reply = '{"item": "Poha", "price": 30}';
            const dish = JSON.parse(reply);
            console.log(dish.price * 2); // 60
            ```

            `JSON.parse` turns text into an object, and the dot picks one value from it. Most screens in this course follow the same path: ask, parse, show.

            **Your turn:** add a `quantity` to the reply and use it to work out the bill.
          hi: |
            किसी दुकान का मेन्यू खोलने पर React सर्वर से डेटा माँगता है। Node.js पर चल रहा Express उसे MongoDB से पढ़कर JSON में भेजता है, यानी ऐसा टेक्स्ट जिसमें नाम और उनकी वैल्यू होती हैं। React उसी से लिस्ट बनाता है।

            आख़िरी स्टेप खुद करके देखें। ब्राउज़र के डेवलपर टूल्स में **Console** खोलकर लिखें:

            ```js
            const reply = '{"item": "Poha", "price": 30}';
            const dish = JSON.parse(reply);
            console.log(dish.price * 2); // 60
            ```

            `JSON.parse` टेक्स्ट को ऑब्जेक्ट में बदलता है और डॉट से उसकी कोई एक वैल्यू मिलती है। इस कोर्स की ज़्यादातर स्क्रीन ऐसे ही चलती हैं: डेटा माँगो, पढ़ो, दिखाओ।

            **अब आप करें:** जवाब में `quantity` जोड़ें और उससे बिल निकालें।
      - title:
          en: HTML, Flexbox and Grid for small screens
          hi: छोटी स्क्रीन के लिए HTML, Flexbox और Grid
        minutes: 60
      - title:
          en: Functions, arrays, objects and promises
          hi: फ़ंक्शन, ऐरे, ऑब्जेक्ट और प्रॉमिस
        minutes: 75
      - title:
          en: Saving and publishing your work with Git
          hi: Git से अपना काम सेव और पब्लिश करना
        minutes: 45
  - title:
      en: Screens with React
      hi: React से स्क्रीन बनाना
    period:
      en: Months 2-3
      hi: महीने 2-3
    summary:
      en: Break a page into components and build the expense tracker.
      hi: पेज को कंपोनेंट में बाँटें और खर्च का हिसाब रखने वाला ऐप बनाएँ।
    lessons:
      - title:
          en: Components, props and state
          hi: कंपोनेंट, प्रॉप्स और स्टेट
        minutes: 60
      - title:
          en: Forms and helpful error messages
          hi: फ़ॉर्म और समझ आने वाले एरर मैसेज
        minutes: 60
      - title:
          en: Routing and fetching data
          hi: राउटिंग और डेटा मँगाना
        minutes: 75
  - title:
      en: APIs with Express and MongoDB
      hi: Express और MongoDB से API
    period:
      en: Month 4
      hi: महीना 4
    summary:
      en: Write the server behind a tiffin service, from its routes to its data.
      hi: टिफ़िन सर्विस का सर्वर लिखें, राउट से लेकर डेटा तक।
    lessons:
      - title:
          en: Node.js, routes and middleware
          hi: Node.js, राउट और मिडलवेयर
        minutes: 60
      - title:
          en: Documents, Mongoose schemas and indexes
          hi: डॉक्यूमेंट, Mongoose स्कीमा और इंडेक्स
        minutes: 75
      - title:
          en: Passwords, sessions and roles
          hi: पासवर्ड, सेशन और रोल
        minutes: 75
  - title:
      en: Connecting and deploying
      hi: ऐप जोड़ना और लाइव करना
    period:
      en: Month 5
      hi: महीना 5
    summary:
      en: Join the front end to your API, test the two together and put them online.
      hi: फ़्रंट एंड को अपनी API से जोड़ें, दोनों को टेस्ट करें और लाइव करें।
    lessons:
      - title:
          en: "Calling your API: cookies and CORS"
          hi: "अपनी API कॉल करना: कुकी और CORS"
        minutes: 60
      - title:
          en: Image uploads and Razorpay test payments
          hi: इमेज अपलोड और Razorpay टेस्ट पेमेंट
        minutes: 75
      - title:
          en: Testing and deploying the whole app
          hi: पूरे ऐप की टेस्टिंग और डिप्लॉयमेंट
        minutes: 75
  - title:
      en: Internship and final project
      hi: इंटर्नशिप और फ़ाइनल प्रोजेक्ट
    period:
      en: Month 6
      hi: महीना 6
    summary:
      en: Spend one month as an intern on team tasks, and finish your online shop.
      hi: एक महीने की इंटर्नशिप में टीम के टास्क करें और अपनी ऑनलाइन दुकान पूरी करें।
    lessons:
      - title:
          en: "Internship: tasks, branches and code review"
          hi: "इंटर्नशिप: टास्क, ब्रांच और कोड रिव्यू"
        minutes: 60
      - title:
          en: "Final project: build and present your shop"
          hi: "फ़ाइनल प्रोजेक्ट: अपनी दुकान बनाकर प्रेज़ेंट करें"
        minutes: 90
faqs:
  - question:
      en: Do I need to know JavaScript first?
      hi: क्या पहले से JavaScript आना ज़रूरी है?
    answer:
      en: No. The first month teaches it along with HTML and CSS. That month moves quickly, so practise daily if you have never written code.
      hi: नहीं। पहले महीने में HTML और CSS के साथ JavaScript भी सिखाई जाती है। इस महीने में काफ़ी कुछ पढ़ना होता है, इसलिए कोडिंग में नए हैं तो रोज़ प्रैक्टिस करें।
  - question:
      en: Should I choose MERN or MEAN?
      hi: MERN चुनूँ या MEAN?
    answer:
      en: Both use MongoDB, Express and Node.js. MERN uses React, where you start small and add libraries as you need them. MEAN uses Angular and TypeScript, which give you more structure and more to learn at the start.
      hi: दोनों में MongoDB, Express और Node.js हैं। MERN में React है, जिसमें ज़रूरत के हिसाब से लाइब्रेरी जोड़ते जाते हैं। MEAN में Angular और TypeScript हैं, जिनमें ढाँचा पहले से तय मिलता है और शुरुआत में सीखना थोड़ा ज़्यादा पड़ता है।
  - question:
      en: What happens in the internship month?
      hi: इंटर्नशिप के महीने में क्या होता है?
    answer:
      en: You take tasks from a shared board, send pull requests and improve them after review, while finishing your shop. It is part of your training and is not a job offer.
      hi: आप टीम के बोर्ड से टास्क लेते हैं, पुल रिक्वेस्ट भेजते हैं और रिव्यू के बाद कोड सुधारते हैं। साथ में अपनी ऑनलाइन दुकान पूरी करते हैं। यह ट्रेनिंग का हिस्सा है, नौकरी का ऑफ़र नहीं।
