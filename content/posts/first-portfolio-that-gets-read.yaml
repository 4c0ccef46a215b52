title:
  en: A first portfolio that gets read
  hi: पहला पोर्टफ़ोलियो, जिसे लोग सच में पढ़ें
summary:
  en: Choose three projects, explain each in five lines, and check that a stranger can open them on a phone.
  hi: तीन प्रोजेक्ट चुनें, हर एक को पाँच लाइन में समझाएँ, और जाँचें कि वे किसी और के फ़ोन पर भी खुलते हैं।
tags: [careers, web-development, getting-started]
icon: lucide:folder-git-2
tint: rose
publishedAt: 2026-12-12T04:30:00Z
body:
  en: |
    The person who opens your portfolio probably has many more to get through, and may be reading on a phone. They want to know what you can build, whether it works and how to reach you. Make those three things easy to find.

    ## Say what you do at the top

    Start with your name, the work you want and your city. “Front-end developer in Indore, working with React, available from March” tells a reader more than “passionate and hardworking learner”. Put your email address and a one-page PDF résumé right below it.

    Leave out skill bars, since nobody knows what 80% of JavaScript means. Keep your home address, date of birth and ID numbers off the page too.

    ## Show three finished projects

    Three that work are worth more than ten that almost do. A good set has:

    - **One made for a real person.** An order list for a tiffin service or a fee register for a tutor will raise problems that no tutorial covers.
    - **One that shows depth.** Include logins, a database, search and helpful error messages.
    - **One that you enjoyed.** You will talk about it well in an interview.

    If a project began as a tutorial, say so and describe what you added. For team work, name your part. If you used an AI tool, be ready to explain every line that you kept.

    ## Explain each in five lines

    Under one clear screenshot, answer these questions:

    1. Who is it for, and what was their problem?
    2. What does it do?
    3. What did you build it with?
    4. What was hardest, and how did you solve it?
    5. What would you improve next?

    The fourth answer matters most. “Two people could book the same seat, so I added a unique constraint and a test” shows how you think. Use numbers only if you measured them.

    ## Make it easy to try

    Give each project a live link and a link to its code. If it needs a login, offer a demo account filled with made-up data, never a client's records. Free hosting often goes to sleep, so add a short screen recording as a fallback.

    Each repository needs a README that says how to run it. Keep passwords and API keys out of the code. If you ever committed a key, replace it with a new one: deleting the file leaves it in the Git history.

    ## Check before you send

    Open every link in a private window, on a phone, using mobile data. Try an empty form and a wrong password. Then give a friend one minute with the page and ask what work you are looking for. If they cannot say, rewrite the first line. Repeat this check every month while you are applying.
  hi: |
    आपका पोर्टफ़ोलियो खोलने वाले को शायद कई और भी देखने हैं, और हो सकता है वह फ़ोन पर पढ़ रहा हो। उसे जानना है कि आप क्या बना सकते हैं, वह चलता है या नहीं, और आपसे बात कैसे होगी। ये तीनों बातें आसानी से मिलनी चाहिए।

    ## सबसे ऊपर अपना काम बताएँ

    अपना नाम, शहर और मनचाहा काम लिखें। “इंदौर में फ़्रंट-एंड डेवलपर, React पर काम, मार्च से उपलब्ध” पढ़कर “मेहनती और सीखने को उत्सुक” से कहीं ज़्यादा पता चलता है। ठीक नीचे ईमेल और एक पेज का PDF रिज़्यूमे दें।

    स्किल के प्रतिशत न दिखाएँ, क्योंकि 80% JavaScript का मतलब कोई नहीं जानता। घर का पता, जन्मतिथि और पहचान पत्र के नंबर भी न डालें।

    ## तीन पूरे प्रोजेक्ट दिखाएँ

    दस अधूरे प्रोजेक्ट से तीन चालू प्रोजेक्ट बेहतर हैं। इन्हें ऐसे चुनें:

    - **एक, जो किसी के काम आया हो।** टिफ़िन सेंटर की ऑर्डर लिस्ट या ट्यूशन का फ़ीस रजिस्टर बनाने में वे दिक्कतें आती हैं जो किसी ट्यूटोरियल में नहीं मिलतीं।
    - **एक, जिसमें गहराई हो।** उसमें लॉगिन, डेटाबेस, सर्च और साफ़ एरर मैसेज रखें।
    - **एक, जिसे बनाने में मज़ा आया हो।** इंटरव्यू में आप उस पर खुलकर बोल पाएँगे।

    प्रोजेक्ट ट्यूटोरियल से शुरू हुआ था तो बताएँ, और लिखें कि आपने क्या जोड़ा। टीम के काम में अपना हिस्सा बताएँ। AI टूल की मदद ली हो तो हर लाइन समझाने को तैयार रहें।

    ## हर प्रोजेक्ट पाँच लाइन में समझाएँ

    एक साफ़ स्क्रीनशॉट के नीचे इन सवालों के जवाब दें:

    1. यह किसके लिए है और उनकी परेशानी क्या थी?
    2. यह क्या करता है?
    3. आपने इसे किससे बनाया?
    4. सबसे मुश्किल क्या था और वह कैसे सुलझा?
    5. आगे आप क्या सुधारेंगे?

    चौथा जवाब सबसे अहम है। “दो लोग एक ही सीट बुक कर पा रहे थे, इसलिए मैंने unique constraint और एक टेस्ट जोड़ा” से आपकी सोच दिखती है। आँकड़े वही लिखें जो आपने खुद नापे हों।

    ## चलाकर देखना आसान बनाएँ

    हर प्रोजेक्ट का लाइव लिंक और कोड का लिंक दें। लॉगिन लगता हो तो काल्पनिक डेटा वाला डेमो अकाउंट दें, क्लाइंट के रिकॉर्ड कभी नहीं। मुफ़्त होस्टिंग पर साइट अक्सर देर से खुलती है, इसलिए छोटी स्क्रीन रिकॉर्डिंग भी रखें।

    हर रिपॉज़िटरी के README में उसे चलाने का तरीका लिखें। पासवर्ड और API key कोड में न रखें। कोई key गलती से commit हो गई हो तो उसे बदल दें, क्योंकि फ़ाइल हटाने पर भी वह Git की हिस्ट्री में रहती है।

    ## भेजने से पहले जाँच लें

    हर लिंक फ़ोन पर, मोबाइल डेटा से, प्राइवेट विंडो में खोलें। खाली फ़ॉर्म और गलत पासवर्ड आज़माएँ। फिर किसी दोस्त को एक मिनट पेज दिखाकर पूछें कि आप कैसा काम ढूँढ रहे हैं। वह न बता पाए तो पहली लाइन दोबारा लिखें। जब तक आवेदन कर रहे हैं, यह जाँच हर महीने दोहराएँ।
