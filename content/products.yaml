- id: 1
  title:
    en: React hooks cheat sheet
    hi: React हुक्स चीट शीट
  summary:
    en: Seven everyday hooks on one printable page, each with a short example.
    hi: रोज़ काम आने वाले सात हुक्स, छोटे उदाहरणों के साथ एक पेज पर।
  description:
    en: |
      Keep this page beside you while you build your first React app. It covers state, effects, refs, context, reducers, memoised values and ids, with a few lines of code and one piece of advice for each.

      It also shows how to update arrays safely, how to write a hook of your own, and when you need no hook at all. Open it in any browser, even offline.
    hi: |
      अपना पहला React ऐप बनाते समय यह पेज पास रखिए। इसमें state, effect, ref, context, reducer, memo और id के लिए कुछ लाइन का कोड और एक काम की सलाह है।

      यह भी सीखिए कि array सही तरीके से कैसे बदलें, अपना हुक कैसे लिखें और हुक की ज़रूरत कब नहीं होती। फ़ाइल अंग्रेज़ी में है और बिना इंटरनेट भी ब्राउज़र में खुलती है।
  category: development
  languages: [en]
  tutor: 1
  price: 0
  icon: simple-icons:react
  file: react-hooks-cheat-sheet.html
  includes:
    - en: Seven hooks with examples
      hi: उदाहरण सहित सात हुक्स
    - en: A custom hook to copy
      hi: कॉपी करने के लिए एक कस्टम हुक
    - en: One printable A4 page (HTML)
      hi: प्रिंट करने लायक एक A4 पेज (HTML)

- id: 2
  title:
    en: Four-week social media planner
    hi: चार हफ़्ते का सोशल मीडिया प्लानर
  summary:
    en: Twenty post ideas for a local business, each with a goal and a number to watch.
    hi: स्थानीय बिज़नेस के लिए बीस पोस्ट आइडिया, हर एक के लक्ष्य और पैमाने के साथ।
  description:
    en: |
      Stop wondering what to post. This sheet plans five posts a week for a shop, clinic or class, mixing introductions, tips, questions and offers across reels, stories and WhatsApp status.

      Each row names a call to action and the one number worth measuring. Write your caption and result beside it, then repeat what worked next month. It is a CSV file for any spreadsheet program.
    hi: |
      अब रोज़ सोचना नहीं पड़ेगा कि क्या पोस्ट करें। इस शीट में दुकान, क्लिनिक या क्लास के लिए हर हफ़्ते पाँच पोस्ट की योजना है: रील, स्टोरी और WhatsApp स्टेटस पर परिचय, टिप्स, सवाल और ऑफ़र।

      हर पोस्ट के आगे अपना कैप्शन और नतीजा लिखिए, फिर जो चला उसे अगले महीने दोहराइए। यह अंग्रेज़ी की CSV फ़ाइल है, जो किसी भी स्प्रेडशीट में खुलती है।
  category: marketing
  languages: [en]
  tutor: 6
  price: 0
  icon: lucide:calendar-days
  file: social-media-planner.csv
  includes:
    - en: Twenty post ideas
      hi: बीस पोस्ट आइडिया
    - en: A call to action for each
      hi: हर पोस्ट के लिए कॉल टू ऐक्शन
    - en: Columns for captions and results (CSV)
      hi: कैप्शन और नतीजों के कॉलम (CSV)

- id: 3
  title:
    en: Mobile wireframe kit
    hi: मोबाइल वायरफ़्रेम किट
  summary:
    en: Four phone screens and a set of loose parts, in one editable SVG file.
    hi: फ़ोन की चार स्क्रीन और अलग-अलग हिस्से, एक SVG फ़ाइल में।
  description:
    en: |
      Sketch an app before you choose its colours. The kit has a home page, a search list, a detail page and a checkout form, each drawn in grey at 360 by 640 pixels.

      A fifth board holds loose buttons, a field, a card and other parts. Every part is its own group, so you can move and copy it in a vector editor, or print the screens and draw over them.
    hi: |
      रंग चुनने से पहले ऐप का ढाँचा बनाइए। किट में होम पेज, सर्च लिस्ट, डिटेल पेज और चेकआउट फ़ॉर्म हैं, सभी 360 × 640 पिक्सेल के।

      पाँचवें बोर्ड पर बटन, फ़ील्ड, कार्ड और दूसरे हिस्से हैं। हर हिस्सा अलग ग्रुप है, जिसे वेक्टर एडिटर में खिसका और कॉपी कर सकते हैं। चाहें तो प्रिंट करके उस पर स्केच कीजिए। लेबल अंग्रेज़ी में हैं।
  category: design
  languages: [en]
  tutor: 7
  price: 0
  icon: lucide:layout-template
  file: mobile-wireframe-kit.svg
  includes:
    - en: Four phone screens
      hi: फ़ोन की चार स्क्रीन
    - en: Eight reusable parts
      hi: बार-बार काम आने वाले आठ हिस्से
    - en: Editable shapes and text (SVG)
      hi: बदले जा सकने वाले आकार और टेक्स्ट (SVG)

- id: 4
  title:
    en: Monthly budget planner
    hi: मासिक बजट प्लानर
  summary:
    en: Plan a month in rupees, note what you spent, and see what is left.
    hi: महीने का बजट बनाइए, खर्च लिखिए और देखिए कि कितना बचा।
  description:
    en: |
      A first budget for anyone with a first salary. Fifteen lines cover income, needs, wants and savings, from rent and EMIs to festivals and an emergency fund.

      Replace the example amounts with your own plan, then enter what really happened. Formulas work out the totals, the differences and the money left over. Open the CSV file in a spreadsheet program and save it as a workbook to keep the formulas.
    hi: |
      पहली सैलरी के साथ पहला बजट बनाइए। पंद्रह लाइनों में आमदनी, ज़रूरतें, शौक और बचत हैं: किराए और EMI से लेकर त्योहार और इमरजेंसी फ़ंड तक।

      उदाहरण की रकम हटाकर अपनी योजना और असली खर्च लिखिए। जोड़, अंतर और बची रकम फ़ॉर्मूले निकाल देंगे। अंग्रेज़ी की इस CSV फ़ाइल को स्प्रेडशीट में खोलकर वर्कबुक के रूप में सेव करें, ताकि फ़ॉर्मूले बने रहें।
  category: finance
  languages: [en]
  tutor: 8
  price: 0
  icon: lucide:receipt-indian-rupee
  file: monthly-budget-planner.csv
  includes:
    - en: Fifteen budget lines
      hi: बजट की पंद्रह मदें
    - en: Planned and actual amounts side by side
      hi: योजना और असली खर्च आमने-सामने
    - en: Formulas for the totals (CSV)
      hi: जोड़ के लिए फ़ॉर्मूले (CSV)

- id: 5
  title:
    en: Freelance contract checklist
    hi: फ़्रीलांस अनुबंध चेकलिस्ट
  summary:
    en: Sixteen things to check before you sign with a client, in English and Hindi.
    hi: क्लाइंट से अनुबंध करने से पहले जाँचने की सोलह बातें, हिन्दी और अंग्रेज़ी में।
  description:
    en: |
      Many quarrels with clients begin with something that nobody wrote down. This checklist takes an Indian freelancer through the work, the money, the rights and what happens if things go wrong.

      Every point appears in English and Hindi, so you can go through it together with your client. Tick it on screen or print it. It is a study aid, not legal advice: show an important contract to an advocate.
    hi: |
      क्लाइंट से झगड़ा अक्सर उसी बात पर होता है जो लिखी नहीं गई। यह चेकलिस्ट काम, भुगतान, अधिकार और विवाद से जुड़ी ज़रूरी बातें याद दिलाती है।

      हर बिंदु हिन्दी और अंग्रेज़ी में है, इसलिए इसे क्लाइंट के साथ बैठकर पढ़ सकते हैं। स्क्रीन पर टिक कीजिए या प्रिंट कर लीजिए। यह सीखने के लिए है, कानूनी सलाह नहीं: बड़ा अनुबंध वकील को ज़रूर दिखाएँ।
  category: laws
  languages: [en, hi]
  tutor: 9
  price: 0
  icon: lucide:file-pen-line
  file: freelance-contract-checklist.html
  includes:
    - en: Sixteen points in four groups
      hi: चार भागों में सोलह बिंदु
    - en: English and Hindi together
      hi: हिन्दी और अंग्रेज़ी साथ-साथ
    - en: Boxes to tick or print (HTML)
      hi: टिक या प्रिंट करने के लिए बॉक्स (HTML)

- id: 6
  title:
    en: Python cheat sheet
    hi: Python चीट शीट
  summary:
    en: The basics of Python 3 on one printable page, with examples that you can run.
    hi: Python 3 की बुनियादी बातें एक पेज पर, चलाकर देखने लायक उदाहरणों के साथ।
  description:
    en: |
      Ten short topics take you from numbers and text to functions, files and classes. Type the examples in order and compare what you get with the result shown beside the line.

      The notes point out the traps that catch beginners, such as using floats for money or a list as a default argument. Print it for your desk, or revise from your phone before an interview.
    hi: |
      दस छोटे विषय आपको नंबर और टेक्स्ट से फ़ंक्शन, फ़ाइल और क्लास तक ले जाते हैं। उदाहरण क्रम से टाइप कीजिए और अपना नतीजा लाइन के आगे लिखे जवाब से मिलाइए।

      साथ में शुरुआती गलतियों की चेतावनी है, जैसे पैसों के हिसाब में float लेना। अंग्रेज़ी की इस शीट को प्रिंट कर लीजिए या इंटरव्यू से पहले फ़ोन पर दोहरा लीजिए।
  category: development
  languages: [en]
  tutor: 3
  price: 0
  icon: simple-icons:python
  file: python-cheat-sheet.html
  includes:
    - en: Ten topics with examples
      hi: उदाहरण सहित दस विषय
    - en: Notes on common mistakes
      hi: आम गलतियों पर नोट्स
    - en: One printable A4 page (HTML)
      hi: प्रिंट करने लायक एक A4 पेज (HTML)

- id: 7
  title:
    en: SQL practice database
    hi: SQL प्रैक्टिस डेटाबेस
  summary:
    en: A tiny bookshop with three tables, ten questions and their answers.
    hi: "किताबों की छोटी दुकान का डेटाबेस: तीन टेबल, दस सवाल और उनके जवाब।"
  description:
    en: |
      Load one file and you have a bookshop with customers, books and sales. The tables are small enough to check every answer by eye, and they include a missing city and an unsold book on purpose.

      Ten questions lead from simple filters through joins and grouping to subqueries and a running total. The answers wait at the end of the file, and the command to load it into SQLite is at the top.
    hi: |
      एक फ़ाइल लोड कीजिए और ग्राहकों, किताबों और बिक्री का डेटाबेस तैयार है। टेबल इतनी छोटी हैं कि हर जवाब खुद देखकर जाँच सकते हैं।

      दस सवाल आसान फ़िल्टर से शुरू होकर join, group, subquery और रनिंग टोटल तक जाते हैं। जवाब फ़ाइल के अंत में हैं और SQLite में लोड करने की कमांड सबसे ऊपर। सवाल अंग्रेज़ी में हैं।
  category: development
  languages: [en]
  tutor: 4
  price: 0
  icon: lucide:database
  file: sql-practice-bookshop.sql
  includes:
    - en: Three tables with practice data
      hi: अभ्यास के डेटा वाली तीन टेबल
    - en: Ten questions, from easy to hard
      hi: आसान से कठिन तक दस सवाल
    - en: An answer to every question (SQL)
      hi: हर सवाल का जवाब (SQL)

- id: 8
  title:
    en: Web terms in five languages
    hi: पाँच भाषाओं में वेब शब्दावली
  summary:
    en: Thirty web words in English, Hindi, Spanish, French and German.
    hi: वेब के तीस शब्द अंग्रेज़ी, हिन्दी, स्पैनिश, फ़्रेंच और जर्मन में।
  description:
    en: |
      Working for a client abroad, or translating your first site? This table gives thirty common web words, from attachment to website, in English, Hindi, Spanish, French and German.

      Each word has a short meaning in plain English. The Hindi column uses the words that people really see on their phones. Search the page in your browser, or print it and keep it on your desk.
    hi: |
      विदेशी क्लाइंट का काम कर रहे हैं या पहली बार वेबसाइट का अनुवाद? इस तालिका में अटैचमेंट से वेबसाइट तक तीस आम शब्द अंग्रेज़ी, हिन्दी, स्पैनिश, फ़्रेंच और जर्मन में हैं।

      हर शब्द का मतलब आसान अंग्रेज़ी में दिया है। हिन्दी में वही शब्द रखे हैं जो फ़ोन पर सचमुच दिखते हैं। ब्राउज़र में खोजिए या प्रिंट करके पास रखिए।
  category: development
  languages: [en, hi, es, fr, de]
  tutor: 2
  price: 0
  icon: lucide:languages
  file: web-terms-glossary.html
  includes:
    - en: Thirty terms with meanings
      hi: अर्थ सहित तीस शब्द
    - en: Five languages side by side
      hi: पाँच भाषाएँ साथ-साथ
    - en: A printable table (HTML)
      hi: प्रिंट करने लायक तालिका (HTML)
