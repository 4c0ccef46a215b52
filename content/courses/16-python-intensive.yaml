id: 16
title:
  en: Python Intensive
  hi: पायथन इंटेंसिव
summary:
  en: Sixteen weeks and twelve projects, from a first script to data analysis and a deployed API.
  hi: "सोलह हफ़्ते, बारह प्रोजेक्ट: पहली स्क्रिप्ट से डेटा एनालिसिस और लाइव API तक।"
category: development
tutor: 3
icon: simple-icons:python
status: published
level: beginner_to_advanced
languages: [en, hi]
mode: both
duration: { count: 16, unit: week }
price: 49999
projects: 12
skills: [Python, pandas, FastAPI, PostgreSQL, pytest]
description:
  en: |-
    This is a fast course in Python itself and three of its everyday uses: automating chores, analysing data and serving APIs. Each four-week stage ends with three working programs. You write tests from the second stage onwards, and revise your code after review.

    ### Who it is for

    Beginners who can practise every day, and people whose work involves repetitive files and spreadsheets. It leaves out front-end development; for that, choose Full Stack with Python.

    ### What you will build

    Twelve projects, three in each stage:

    - **Basics:** a bill calculator, a quiz game and a contact book
    - **Automation:** a file organiser, an invoice generator and a weather command
    - **Data:** a marks analyser, a sales report and a rainfall chart
    - **Services:** a library API, a reminder worker and a final project of your own
  hi: |-
    यह तेज़ रफ़्तार कोर्स Python और उसके तीन रोज़मर्रा के उपयोग सिखाता है: दोहराए जाने वाले काम ऑटोमेट करना, डेटा समझना और API बनाना। चार हफ़्ते के हर चरण में तीन प्रोग्राम तैयार होते हैं। दूसरे चरण से आप टेस्ट भी लिखते हैं और रिव्यू के बाद कोड सुधारते हैं।

    ### यह कोर्स किसके लिए है

    उन नए लोगों के लिए जो रोज़ अभ्यास कर सकें, और उनके लिए जिनका दिन फ़ाइलों और स्प्रेडशीट में जाता है। फ़्रंटएंड इसमें नहीं है; उसके लिए "पायथन के साथ फ़ुल स्टैक" कोर्स चुनिए।

    ### आप क्या बनाएँगे

    बारह प्रोजेक्ट, हर चरण में तीन:

    - **बुनियाद:** बिल कैलकुलेटर, क्विज़ गेम और कॉन्टैक्ट बुक
    - **ऑटोमेशन:** फ़ाइल ऑर्गनाइज़र, इनवॉइस जनरेटर और मौसम बताने वाली कमांड
    - **डेटा:** अंकों का विश्लेषण, बिक्री रिपोर्ट और बारिश का चार्ट
    - **सर्विस:** लाइब्रेरी API, रिमाइंडर वर्कर और अपना फ़ाइनल प्रोजेक्ट
highlights:
  - en: Replace repetitive file work with a script
    hi: फ़ाइलों का दोहराव वाला काम स्क्रिप्ट से कराना
  - en: Clean and summarise data with pandas
    hi: pandas से डेटा साफ़ करके उसका सार निकालना
  - en: Write typed, tested Python
    hi: Type hints और टेस्ट के साथ Python लिखना
  - en: Deploy an API backed by PostgreSQL
    hi: PostgreSQL पर चलने वाली API डिप्लॉय करना
syllabus:
  - title:
      en: The language
      hi: भाषा की बुनियाद
    period:
      en: Weeks 1-4
      hi: सप्ताह 1-4
    summary:
      en: Turn small problems into working programs.
      hi: छोटे सवालों को चलते हुए प्रोग्राम में बदलिए।
    lessons:
      - title:
          en: Adding up a bill with a loop
          hi: लूप से बिल का जोड़
        minutes: 20
        preview:
          en: |-
            A **dictionary** pairs names with values, much as a bill pairs items with prices. Guess the last line that this prints before you run it:

            ```python
            bill = {"poha": 30, "jalebi": 40, "chai": 15}
            total = 0

            for item, price in bill.items():
                print(item, price)
                total += price

            print("Total:", total)
            ```

            The `for` loop takes one pair at a time. Its two indented lines run for every pair, so `total` grows from 0 to 30, 70 and finally 85. The last line is not indented, so it runs once, after the loop.

            In Python, indentation is part of the meaning.

            **Try it:** indent the last line by four spaces. How many totals appear now, and why?
          hi: |-
            **Dictionary** में नाम और value की जोड़ियाँ होती हैं, जैसे बिल में सामान और दाम। चलाने से पहले सोचिए कि आखिरी लाइन में क्या छपेगा:

            ```python
            bill = {"poha": 30, "jalebi": 40, "chai": 15}
            total = 0

            for item, price in bill.items():
                print(item, price)
                total += price

            print("Total:", total)
            ```

            `for` लूप एक बार में एक जोड़ी उठाता है। अंदर खिसकी हुई दोनों लाइनें हर जोड़ी के लिए चलती हैं, इसलिए `total` 0 से 30, फिर 70 और अंत में 85 होता है। आखिरी लाइन लूप के बाहर है, इसलिए एक ही बार चलती है।

            Python में लाइन के आगे की खाली जगह (indentation) से मतलब बदल जाता है।

            **करके देखिए:** आखिरी लाइन के आगे चार स्पेस दीजिए। अब total कितनी बार छपा, और क्यों?
      - title:
          en: Numbers, strings and conditions
          hi: संख्याएँ, strings और शर्तें
        minutes: 60
      - title:
          en: Lists, dictionaries and sets
          hi: List, dictionary और set
        minutes: 70
      - title:
          en: Functions, exceptions and tracebacks
          hi: Functions, exceptions और traceback पढ़ना
        minutes: 70
  - title:
      en: Automation and good habits
      hi: ऑटोमेशन और अच्छी आदतें
    period:
      en: Weeks 5-8
      hi: सप्ताह 5-8
    summary:
      en: Write tools that other people can install and trust.
      hi: ऐसे टूल लिखिए जिन्हें दूसरे भी इंस्टॉल करके भरोसे से चला सकें।
    lessons:
      - title:
          en: Files, CSV, JSON and web requests
          hi: फ़ाइलें, CSV, JSON और वेब request
        minutes: 65
      - title:
          en: Classes, dataclasses and type hints
          hi: Classes, dataclasses और type hints
        minutes: 70
      - title:
          en: Generators, decorators and context managers
          hi: Generators, decorators और context managers
        minutes: 60
      - title:
          en: Virtual environments, Git and pytest
          hi: Virtual environment, Git और pytest
        minutes: 70
  - title:
      en: Working with data
      hi: डेटा पर काम
    period:
      en: Weeks 9-12
      hi: सप्ताह 9-12
    summary:
      en: Get from an untidy spreadsheet to an answer that you can defend.
      hi: बिखरी हुई स्प्रेडशीट से भरोसेमंद जवाब तक पहुँचिए।
    lessons:
      - title:
          en: Cleaning data with pandas
          hi: pandas से डेटा की सफ़ाई
        minutes: 75
      - title:
          en: Grouping, merging and dates
          hi: ग्रुप बनाना, merge करना और तारीखें
        minutes: 65
      - title:
          en: Clear charts with Matplotlib
          hi: Matplotlib से साफ़ चार्ट
        minutes: 55
      - title:
          en: SQL and PostgreSQL from Python
          hi: Python से SQL और PostgreSQL
        minutes: 70
  - title:
      en: APIs and deployment
      hi: API और डिप्लॉयमेंट
    period:
      en: Weeks 13-16
      hi: सप्ताह 13-16
    summary:
      en: Put your code on a server and present a final project.
      hi: अपना कोड सर्वर पर चलाइए और फ़ाइनल प्रोजेक्ट दिखाइए।
    lessons:
      - title:
          en: FastAPI, validation and sign-in
          hi: FastAPI, validation और लॉगिन
        minutes: 80
      - title:
          en: asyncio and background work
          hi: asyncio और बैकग्राउंड के काम
        minutes: 65
      - title:
          en: Deploying with Docker
          hi: Docker से डिप्लॉय करना
        minutes: 70
      - title:
          en: Final project review
          hi: फ़ाइनल प्रोजेक्ट का रिव्यू
        minutes: 90
faqs:
  - question:
      en: How does this differ from Full Stack with Python?
      hi: यह "पायथन के साथ फ़ुल स्टैक" कोर्स से कैसे अलग है?
    answer:
      en: That course is longer and builds whole websites, including the pages that people see. This one stays with Python for scripts, data and APIs, and has no internship.
      hi: वह कोर्स लंबा है और उसमें पेजों समेत पूरी वेबसाइट बनती है। यह कोर्स Python की स्क्रिप्ट, डेटा और API पर केंद्रित है और इसमें इंटर्नशिप नहीं है।
  - question:
      en: Does it cover machine learning?
      hi: क्या इसमें मशीन लर्निंग है?
    answer:
      en: No. It teaches the Python and data handling that a machine learning course would expect you to know.
      hi: नहीं। इसमें वह Python और डेटा का काम सिखाया जाता है जो मशीन लर्निंग शुरू करने से पहले आना चाहिए।
  - question:
      en: Can I join from commerce or arts?
      hi: क्या कॉमर्स या आर्ट्स वाले जुड़ सकते हैं?
    answer:
      en: Yes. School arithmetic is enough. Daily practice matters more, since each week builds on the one before.
      hi: हाँ। स्कूल का गणित काफ़ी है। ज़्यादा ज़रूरी रोज़ का अभ्यास है, क्योंकि हर हफ़्ते की पढ़ाई पिछले हफ़्ते पर टिकी है।
