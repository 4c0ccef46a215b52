id: 13
title:
  en: Search Engine Optimization (SEO)
  hi: सर्च इंजन ऑप्टिमाइज़ेशन (SEO)
summary:
  en: Find what people search for, write pages that answer it and fix what keeps a site hidden.
  hi: जानिए लोग क्या खोजते हैं, उसका जवाब देने वाले पेज लिखिए और साइट की कमियाँ दूर कीजिए।
category: marketing
tutor: 6
icon: lucide:search-check
status: published
level: all
languages: [en, hi]
mode: both
duration: { count: 3, unit: month }
price: 12999
projects: 3
skills: [Keyword Research, On-page SEO, Technical SEO, Local SEO, Search Console]
description:
  en: |-
    SEO is the work of making a site easy for search engines to read and worth showing to people. You follow one website for three months: research its audience, improve its pages, repair technical faults and read the results in Search Console. We teach methods that follow Google's published guidance, and explain why bought links and copied text can harm a site.

    ### Who it is for

    Business owners, writers, freelancers and developers who look after a website. You need to be comfortable with a browser and a spreadsheet. The little HTML involved is taught in class.

    ### What you will build

    - A keyword map that gives each page one purpose
    - A technical audit with fixes in order of importance
    - A local search plan for a shop or clinic, with a monthly report
  hi: |-
    SEO का मतलब है साइट को ऐसा बनाना कि सर्च इंजन उसे आसानी से पढ़े और लोगों को दिखाने लायक समझे। तीन महीने आप एक ही वेबसाइट पर काम करते हैं: ग्राहकों की खोज समझना, पेज सुधारना, तकनीकी कमियाँ दूर करना और Search Console में नतीजे पढ़ना। तरीके Google के दिशानिर्देशों के अनुसार हैं। यह भी समझेंगे कि खरीदे हुए लिंक और कॉपी किया कंटेंट नुकसान क्यों करते हैं।

    ### यह कोर्स किसके लिए है

    व्यापारियों, लेखकों, फ़्रीलांसरों और वेबसाइट सँभालने वाले डेवलपरों के लिए। ब्राउज़र और स्प्रेडशीट चलाना आना चाहिए। थोड़ा-बहुत HTML क्लास में सिखाया जाता है।

    ### आप क्या बनाएँगे

    - कीवर्ड मैप, जिसमें हर पेज का एक मकसद हो
    - टेक्निकल ऑडिट और प्राथमिकता के क्रम में सुधार
    - किसी दुकान या क्लिनिक का लोकल सर्च प्लान और मासिक रिपोर्ट
highlights:
  - en: Choose keywords by what the searcher wants
    hi: खोजने वाले की ज़रूरत देखकर कीवर्ड चुनना
  - en: Find out why a page is not indexed
    hi: पता लगाना कि पेज इंडेक्स क्यों नहीं हुआ
  - en: Set up a Google Business Profile properly
    hi: Google Business Profile सही ढंग से बनाना
  - en: Report clicks and enquiries in plain words
    hi: क्लिक और पूछताछ की सीधी-सादी रिपोर्ट बनाना
syllabus:
  - title:
      en: Searches and keywords
      hi: सर्च और कीवर्ड
    period:
      en: Weeks 1-4
      hi: सप्ताह 1-4
    summary:
      en: Learn how pages get found and draw up your keyword map.
      hi: समझिए कि पेज सर्च में कैसे आते हैं और अपना कीवर्ड मैप बनाइए।
    lessons:
      - title:
          en: Writing a title that says what the page is
          hi: ऐसा टाइटल लिखना जो पेज की बात बताए
        minutes: 15
        preview:
          en: |-
            A page's title is often the first thing that a searcher reads. Compare these two for an imaginary bakery:

            ```html
            <title>Home</title>
            <title>Eggless Birthday Cakes in Indore | Asha Bakery</title>
            ```

            The first could belong to any site. The second names the product, the place and the business, so someone looking for a cake knows that the page is for them.

            Give every page its own title. Put the subject first, because long titles are cut off, and do not repeat keywords. Google may show different wording if your title describes the page poorly.

            **Try it:** open three pages of a site that you know and read their browser tabs. Rewrite the vaguest title.
          hi: |-
            सर्च करने वाला अक्सर सबसे पहले पेज का टाइटल पढ़ता है। एक काल्पनिक बेकरी के ये दो टाइटल देखिए:

            ```html
            <title>Home</title>
            <title>Eggless Birthday Cakes in Indore | Asha Bakery</title>
            ```

            पहला किसी भी साइट का हो सकता है। दूसरे में प्रोडक्ट, शहर और दुकान का नाम है, इसलिए केक खोजने वाला तुरंत समझ जाता है कि पेज उसके काम का है।

            हर पेज को अलग टाइटल दीजिए। मुख्य बात पहले लिखिए, क्योंकि लंबे टाइटल कट जाते हैं, और कीवर्ड दोहराइए मत। टाइटल पेज से मेल न खाए तो Google उसे बदलकर दिखा सकता है।

            **करके देखिए:** किसी साइट के तीन पेज खोलकर उनके टैब पढ़िए। सबसे अस्पष्ट टाइटल दोबारा लिखिए।
      - title:
          en: Crawling, indexing and ranking
          hi: क्रॉलिंग, इंडेक्सिंग और रैंकिंग
        minutes: 45
      - title:
          en: Search intent in English, Hindi and Hinglish
          hi: अंग्रेज़ी, हिंदी और हिंग्लिश में सर्च का मकसद
        minutes: 60
      - title:
          en: Grouping keywords into pages
          hi: कीवर्ड को पेजों में बाँटना
        minutes: 60
  - title:
      en: Pages and site health
      hi: पेज और साइट की सेहत
    period:
      en: Weeks 5-8
      hi: सप्ताह 5-8
    summary:
      en: Improve the content, then audit the site beneath it.
      hi: कंटेंट सुधारिए, फिर पूरी साइट का ऑडिट कीजिए।
    lessons:
      - title:
          en: Headings, useful content and internal links
          hi: हेडिंग, काम का कंटेंट और इंटरनल लिंक
        minutes: 55
      - title:
          en: Sitemaps, robots.txt, redirects and canonicals
          hi: Sitemap, robots.txt, redirect और canonical
        minutes: 60
      - title:
          en: Core Web Vitals on a phone
          hi: फ़ोन पर Core Web Vitals
        minutes: 50
      - title:
          en: Structured data
          hi: स्ट्रक्चर्ड डेटा
        minutes: 45
  - title:
      en: Local search and links
      hi: लोकल सर्च और लिंक
    period:
      en: Weeks 9-10
      hi: सप्ताह 9-10
    summary:
      en: Help nearby customers find a business and trust it.
      hi: आसपास के ग्राहकों तक बिज़नेस की पहुँच और भरोसा बढ़ाइए।
    lessons:
      - title:
          en: Google Business Profile and Maps
          hi: Google Business Profile और Maps
        minutes: 50
      - title:
          en: Asking for and answering reviews
          hi: रिव्यू माँगना और उनका जवाब देना
        minutes: 40
      - title:
          en: Earning links without spam
          hi: बिना स्पैम के लिंक पाना
        minutes: 50
  - title:
      en: Measuring results
      hi: नतीजे नापना
    period:
      en: Weeks 11-13
      hi: सप्ताह 11-13
    summary:
      en: Read the data and decide what to work on next.
      hi: आँकड़े पढ़कर अगला काम तय कीजिए।
    lessons:
      - title:
          en: Search Console and Google Analytics
          hi: Search Console और Google Analytics
        minutes: 55
      - title:
          en: Investigating a drop in traffic
          hi: ट्रैफ़िक गिरने की वजह खोजना
        minutes: 50
      - title:
          en: Presenting your audit and monthly report
          hi: अपना ऑडिट और मासिक रिपोर्ट पेश करना
        minutes: 60
faqs:
  - question:
      en: Will my site reach the top of Google?
      hi: क्या मेरी साइट Google में सबसे ऊपर आ जाएगी?
    answer:
      en: Nobody can promise a position. Results depend on competition and can take months. You will learn to make sound changes and measure their effect.
      hi: रैंक का वादा कोई नहीं कर सकता। नतीजे मुकाबले पर निर्भर हैं और उनमें महीनों लग सकते हैं। आप सही बदलाव करना और उनका असर नापना सीखेंगे।
  - question:
      en: Do I need a website of my own?
      hi: क्या अपनी वेबसाइट होना ज़रूरी है?
    answer:
      en: It helps, as Search Console shows data only for sites that you have access to. If you have none, you set up a small practice site in the first weeks.
      hi: हो तो अच्छा है, क्योंकि Search Console उसी साइट का डेटा दिखाता है जिसका access आपके पास हो। न हो तो शुरुआती हफ़्तों में आप अभ्यास के लिए छोटी साइट बनाएँगे।
  - question:
      en: Must I buy SEO tools?
      hi: क्या SEO टूल खरीदने पड़ेंगे?
    answer:
      en: No. The assignments use free tools such as Search Console, Google Trends and PageSpeed Insights.
      hi: नहीं। असाइनमेंट Search Console, Google Trends और PageSpeed Insights जैसे मुफ़्त टूल से हो जाते हैं।
