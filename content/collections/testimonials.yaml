- name:
    en: Mahesh Agrawal
    hi: महेश अग्रवाल
  company:
    en: Kesar Kunj Sweets
    hi: केसर कुंज स्वीट्स
  feedback:
    en: We used to write Diwali orders in a notebook. Now customers choose a box and a pickup time on the site, and the counter gets one list each morning.
    hi: पहले दिवाली के ऑर्डर कॉपी में लिखते थे। अब ग्राहक साइट पर ही डिब्बा और ले जाने का समय चुन लेते हैं, और काउंटर को हर सुबह पूरी लिस्ट मिल जाती है।
  rating: 5
  sample: true
- name:
    en: Dr Sunita Kulkarni
    hi: डॉ. सुनीता कुलकर्णी
  company:
    en: Neem Chhaya Clinic
    hi: नीम छाया क्लिनिक
  feedback:
    en: They sat at our reception for a morning before designing anything. The booking page is simple enough for our older patients to use in Hindi.
    hi: डिज़ाइन शुरू करने से पहले टीम एक सुबह हमारे रिसेप्शन पर बैठी। बुकिंग पेज इतना आसान है कि बुज़ुर्ग मरीज़ भी हिंदी में खुद समय ले लेते हैं।
  rating: 4.5
  sample: true
- name:
    en: Vikram Tomar
    hi: विक्रम तोमर
  company:
    en: Akhada Nine Fitness
    hi: अखाड़ा नाइन फ़िटनेस
  feedback:
    en: Ready on the agreed date, and I can change the timetable myself.
    hi: साइट तय तारीख पर मिली, और टाइमटेबल मैं खुद बदल लेता हूँ।
  rating: 5
  sample: true
- name:
    en: Rukhsana Sheikh
    hi: रुख़साना शेख़
  company:
    en: Tana Rang Handloom
    hi: ताना रंग हैंडलूम
  feedback:
    en: Our sarees look the right colour on a phone, which was my main worry. They also taught my niece to photograph and list new stock.
    hi: मेरी सबसे बड़ी चिंता थी कि फ़ोन पर साड़ियों का रंग सही दिखे, और वह दिखता है। उन्होंने मेरी भतीजी को नए माल की फ़ोटो लेकर साइट पर डालना भी सिखाया।
  rating: 4.5
  sample: true
- name:
    en: Gurmeet Bhatia
    hi: गुरमीत भाटिया
  company:
    en: Pagdandi Yatra Tours
    hi: पगडंडी यात्रा टूर्स
  feedback:
    en: The site went live a week late, but they told us early and explained why. Enquiries now arrive with the dates and group size already filled in.
    hi: साइट एक हफ़्ता देर से लाइव हुई, पर उन्होंने वजह पहले ही बता दी थी। अब हर पूछताछ में तारीख और लोगों की संख्या पहले से लिखी आती है।
  rating: 4
  sample: true
- name:
    en: Anjali Thomas
    hi: अंजलि थॉमस
  company:
    en: Nanhi Udaan School
    hi: नन्ही उड़ान स्कूल
  feedback:
    en: Parents find the fee chart, bus routes and holiday list without calling the office. The domain and all the passwords were handed over in our name.
    hi: अभिभावकों को फ़ीस, बस रूट और छुट्टियों की सूची के लिए अब ऑफ़िस में फ़ोन नहीं करना पड़ता। डोमेन हमारे नाम पर है और सारे पासवर्ड हमें सौंप दिए गए।
  rating: 5
  sample: true
