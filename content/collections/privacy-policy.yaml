# This notice describes what the program does. Change it whenever docs/personal-data.md changes,
# and the effective date of the terms with it, which is stored with each consent.
- effectiveOn: "2027-01-02"
  summary:
    en: What this site keeps about you, why, and how to see it, correct it or have it erased.
    hi: यह साइट आपके बारे में क्या रखती है, क्यों रखती है, और आप उसे कैसे देख, सुधार या मिटवा सकते हैं।
  body:
    en: |
      You can read this site without telling us who you are. It has no trackers and no advertising scripts.

      ## What we keep, and why

      - **When you enquire:** your name, phone, email and answers, and our staff's notes, so that we can reply and follow up. With them come the page you wrote from, your language, the name of the site that sent you here and any campaign tags in the link, so that we know how people find us.
      - **When you sign up:** your name, email, phone and WhatsApp numbers, date of birth, gender and address, to run your account. Students add their education, and teachers their qualifications and work. A photo is optional, and anyone who has its link can see it. Your password is kept only as a hash, which nobody can read.
      - **When you log in:** the time, your network (IP) address and your browser, so that you can see your logins and end any that is not yours.
      - **When you ask for help:** your messages and our replies, so that we can help.
      - **When you agree to something:** what it was, which version, and when.
      - **When you apply to become a member:** your contact details, the role you want and the kind of ID you hold, to decide on your application. An ID number, a copy of the ID and bank details (for paying members) are optional. The ID and account numbers are encrypted. Aadhaar is optional too: we keep only its last four digits, to match your card. If we decline, the copy, the numbers and the bank details are deleted at once.

      We also keep the address and subject of each mail that the site sends you, and a log of what staff do with records. The site takes no online payments, so it never asks for a card number or a UPI PIN.

      ## If you are under 18

      Ask a parent or guardian before you send us anything. To open an account you need their consent, and we keep their name and contact details with it.

      ## Cookies and your browser

      - **Logincookie** keeps you logged in for 7 days, or until you log out.
      - **flash** carries a message such as “Saved” to the next page, and lasts a minute at most.
      - The page you arrived on, its campaign tags and the site that sent you stay in your browser tab's session storage until you close the tab. They are stored with us only if you send an enquiry. The tab also remembers how far you scrolled.

      ## Who else sees it

      Our staff see what their role allows. The companies that host this site and carry its mail handle the data for us.

      Maps, videos and website previews load only when you click them. If one comes from another site, that site then sees your network address and may set its own cookies. The same is true when you follow a WhatsApp or share link.

      ## Your choices and rights

      - **Offers and news** have a box of their own, which starts unticked. You can withdraw that consent in [Settings](/account/settings) at any time.
      - **See and correct:** [edit your profile](/account/profile) or [download a copy of your data](/account/data).
      - **Erase:** [Delete Profile](/account/delete) ends your logins and erases your details. Until then, we keep them. The record of your consents and the staff log stay, without your name, and earlier backups are not changed. Confirm your email first, so that enquiries and applications sent with it are found too.
      - **Without an account,** write to the address on this page to see, correct or erase what we hold, or to withdraw your consent. You may also name someone to use these rights if you die or cannot act.

      ## Complaints

      Write to us first, at the address on this page. If our answer does not settle it, you can complain to the Data Protection Board of India under the Digital Personal Data Protection Act, 2023.
    hi: |
      यह साइट पढ़ने के लिए आपको अपनी पहचान बताने की ज़रूरत नहीं है। इसमें कोई ट्रैकर या विज्ञापन की स्क्रिप्ट नहीं है।

      ## हम क्या रखते हैं, और क्यों

      - **पूछताछ करने पर:** आपका नाम, फ़ोन, ईमेल, आपके जवाब और हमारे स्टाफ़ के नोट, ताकि हम आपको जवाब दे सकें और आगे संपर्क कर सकें। साथ में यह भी कि आपने किस पेज से और किस भाषा में लिखा, किस साइट से आए और लिंक में कौन-से कैंपेन टैग थे। इससे पता चलता है कि लोग हम तक कैसे पहुँचते हैं।
      - **खाता बनाने पर:** नाम, ईमेल, फ़ोन और WhatsApp नंबर, जन्मतिथि, लिंग और पता, ताकि आपका खाता चल सके। छात्र अपनी पढ़ाई के बारे में और शिक्षक अपनी योग्यता और काम के बारे में भी बताते हैं। फ़ोटो लगाना ज़रूरी नहीं है, और जिसके पास उसका लिंक हो वह उसे देख सकता है। पासवर्ड सिर्फ़ हैश के रूप में रखा जाता है, जिसे कोई पढ़ नहीं सकता।
      - **लॉग इन करने पर:** समय, आपका नेटवर्क (IP) पता और ब्राउज़र, ताकि आप अपने लॉग इन देख सकें और अनजान लॉग इन बंद कर सकें।
      - **मदद माँगने पर:** आपके संदेश और हमारे जवाब, ताकि हम आपकी मदद कर सकें।
      - **सहमति देने पर:** आपने किस बात पर, उसके किस संस्करण पर और कब सहमति दी।
      - **सदस्य बनने के आवेदन पर:** संपर्क की जानकारी, आप कौन-सी भूमिका चाहते हैं और आपके पास कौन-सा पहचान पत्र है, ताकि आवेदन पर फ़ैसला हो सके। पहचान पत्र का नंबर, उसकी कॉपी और बैंक की जानकारी (सदस्यों को भुगतान के लिए) देना ज़रूरी नहीं है। पहचान पत्र और खाते के नंबर एन्क्रिप्ट करके रखे जाते हैं। आधार देना भी ज़रूरी नहीं है: कार्ड से मिलान के लिए हम उसके सिर्फ़ आख़िरी चार अंक रखते हैं। आवेदन नामंज़ूर होते ही कॉपी, नंबर और बैंक की जानकारी मिटा दी जाती है।

      साइट से आपको भेजे गए हर मेल का पता और विषय भी हम रखते हैं, और यह ब्योरा भी कि स्टाफ़ ने रिकॉर्ड में क्या किया। साइट पर ऑनलाइन भुगतान नहीं होता, इसलिए यह कभी कार्ड नंबर या UPI पिन नहीं माँगती।

      ## अगर आपकी उम्र 18 से कम है

      हमें कुछ भी भेजने से पहले माता-पिता या अभिभावक से पूछ लें। खाता बनाने के लिए उनकी सहमति ज़रूरी है, और उसके साथ हम उनका नाम और संपर्क रखते हैं।

      ## कुकी और आपका ब्राउज़र

      - **Logincookie** से आप 7 दिन तक, या लॉग आउट करने तक, लॉग इन रहते हैं।
      - **flash** “सेव हो गया” जैसा संदेश अगले पेज तक पहुँचाती है और ज़्यादा से ज़्यादा एक मिनट रहती है।
      - आप किस पेज पर आए, उसके कैंपेन टैग क्या थे और किस साइट से आए, यह टैब बंद होने तक उसी टैब के सेशन स्टोरेज में रहता है। हमारे पास यह तभी दर्ज होता है जब आप पूछताछ भेजते हैं। टैब यह भी याद रखता है कि आपने पेज कहाँ तक स्क्रॉल किया था।

      ## इसे और कौन देखता है

      हमारा स्टाफ़ उतना ही देखता है जितने की उसकी भूमिका में अनुमति है। साइट होस्ट करने वाली और मेल पहुँचाने वाली कंपनियाँ हमारी ओर से यह डेटा सँभालती हैं।

      नक्शे, वीडियो और वेबसाइट के प्रीव्यू आपके क्लिक करने पर ही खुलते हैं। अगर वे किसी दूसरी साइट के हैं, तो उस साइट को आपका नेटवर्क पता दिखता है और वह अपनी कुकी रख सकती है। WhatsApp या शेयर का लिंक खोलने पर भी ऐसा ही होता है।

      ## आपके विकल्प और अधिकार

      - **ऑफ़र और ख़बरों** के लिए अलग बॉक्स है, जिस पर पहले से टिक नहीं होता। यह सहमति आप [सेटिंग](/hi/account/settings) में कभी भी वापस ले सकते हैं।
      - **देखना और सुधारना:** [अपनी प्रोफ़ाइल बदलें](/hi/account/profile) या [अपने डेटा की कॉपी डाउनलोड करें](/hi/account/data)।
      - **मिटाना:** [प्रोफ़ाइल मिटाने](/hi/account/delete) पर आपके सभी लॉग इन बंद हो जाते हैं और निजी जानकारी मिट जाती है। तब तक हम उसे रखते हैं। आपकी सहमतियों का रिकॉर्ड और स्टाफ़ के काम का ब्योरा आपके नाम के बिना बचा रहता है, और पुराने बैकअप नहीं बदलते। पहले अपने ईमेल की पुष्टि कर लें, ताकि उससे भेजी गई पूछताछ और आवेदन भी मिट सकें।
      - **खाता नहीं है,** तो अपनी जानकारी देखने, सुधारने, मिटवाने या सहमति वापस लेने के लिए इस पेज पर दिए पते पर लिखें। आप किसी को नामित भी कर सकते हैं, जो आपके न रहने या असमर्थ होने पर इन अधिकारों का इस्तेमाल करे।

      ## शिकायत

      पहले इस पेज पर दिए पते पर हमें लिखें। हमारे जवाब से बात न सुलझे, तो आप डिजिटल व्यक्तिगत डेटा संरक्षण अधिनियम, 2023 के तहत भारतीय डेटा संरक्षण बोर्ड में शिकायत कर सकते हैं।
