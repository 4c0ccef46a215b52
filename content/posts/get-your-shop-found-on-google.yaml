title:
  en: Get your shop found on Google
  hi: अपनी दुकान को Google पर कैसे लाएँ
summary:
  en: Set up a free Business Profile, ask for reviews the right way, and keep it current in ten minutes a week.
  hi: मुफ़्त Business Profile बनाएँ, सही तरीके से रिव्यू माँगें और हफ़्ते में दस मिनट देकर उसे अपडेट रखें।
tags: [digital-marketing, small-business, getting-started]
icon: lucide:store
tint: marigold
publishedAt: 2026-12-21T04:30:00Z
body:
  en: |
    When someone searches for “namkeen shop near me”, Google shows a map with a few businesses. It picks them mainly by relevance, distance and how well known they are. You cannot change the distance, but you can work on the other two without paying for ads.

    ## Claim your Business Profile

    Search for your shop on Google Maps first. If it is already listed, claim that listing instead of making a second one. Otherwise, add it. A Google Business Profile is free.

    Use a Google account that belongs to the owner. If an employee or agency helps, add them as a manager and keep your password and OTPs to yourself. Google chooses how you verify, and may ask for a video showing your signboard, the street and proof that you run the shop.

    ## Get the details right

    - **Name:** write it as it appears on your signboard. Adding “best cheap sweets Indore” breaks Google's rules and can get the profile suspended.
    - **Category:** choose the most specific one, such as “Sweet shop” instead of “Store”.
    - **Map pin:** drag it to your entrance, then test the directions from the main road.
    - **Hours:** include the weekly off and any afternoon break. Set special hours for festivals.
    - **Phone:** give a number that somebody answers.

    Use the same name, address and number on your website, social pages and directory listings.

    ## Add photos and products

    Take photos in daylight: the shop front from across the road, the counter and the things that people ask for most. Use your own pictures, so customers recognise the place when they arrive. List your main products in the words that customers use, with prices where you can.

    ## Ask for reviews honestly

    Your profile gives you a review link. Print it as a QR code for the counter and ask every customer, whether they seem pleased or not. Never buy reviews, write your own or offer a discount for one. Google forbids all three and can remove the reviews or restrict the profile.

    Reply to complaints calmly. Say what you will fix and how the customer can reach you. Future customers read those replies too.

    ## Keep one useful web page

    A single page that opens quickly on a phone is enough to begin. Give it a plain title with your shop's name, trade and locality. Show your address, hours and a call button as text, since details inside a poster are harder to search and copy.

    ## Give it ten minutes a week

    Answer new reviews, check your hours and add a photo. Once a month, note the calls, direction requests and website clicks in the profile's performance report. Changes can take weeks to show. Nobody can guarantee the first position, so be wary of any caller who sells it.
  hi: |
    कोई “पास में नमकीन की दुकान” खोजता है तो Google नक्शे पर कुछ दुकानें दिखाता है। वह मुख्य रूप से देखता है कि दुकान खोज से कितनी मेल खाती है, कितनी दूर है और कितनी जानी-मानी है। दूरी आप नहीं बदल सकते, पर बाकी दोनों पर बिना विज्ञापन के काम कर सकते हैं।

    ## अपनी Business Profile बनाएँ

    पहले Google Maps पर अपनी दुकान खोजें। वह पहले से दिखे तो उसी को क्लेम करें, दूसरी न बनाएँ। न दिखे तो जोड़ें। Google Business Profile मुफ़्त है।

    Google अकाउंट मालिक का ही रखें। कोई कर्मचारी या एजेंसी मदद करे तो उसे मैनेजर बनाएँ, अपना पासवर्ड और OTP न दें। वेरिफ़िकेशन का तरीका Google तय करता है। वह वीडियो माँग सकता है, जिसमें बोर्ड, सड़क और दुकान आपकी होने का सबूत दिखे।

    ## जानकारी सही भरें

    - **नाम:** वही लिखें जो बोर्ड पर है। “इंदौर की सबसे सस्ती मिठाई” जोड़ना नियमों के खिलाफ़ है और प्रोफ़ाइल सस्पेंड हो सकती है।
    - **कैटेगरी:** सबसे सटीक चुनें, जैसे “स्टोर” की जगह “मिठाई की दुकान”।
    - **नक्शे का पिन:** दुकान के दरवाज़े पर रखें और मेन रोड से रास्ता जाँचें।
    - **समय:** साप्ताहिक छुट्टी और दोपहर का ब्रेक भी लिखें। त्योहारों का समय अलग से डालें।
    - **फ़ोन:** वही नंबर दें जिसे कोई उठाता हो।

    वेबसाइट, सोशल मीडिया और डायरेक्टरी, हर जगह नाम, पता और नंबर एक जैसा रखें।

    ## फ़ोटो और सामान जोड़ें

    दिन की रोशनी में दुकान के सामने की, काउंटर की और सबसे ज़्यादा बिकने वाले सामान की फ़ोटो लें। फ़ोटो अपनी ही लगाएँ, ताकि ग्राहक पहुँचते ही दुकान पहचान ले। सामान के वही नाम लिखें जो ग्राहक बोलते हैं, और हो सके तो दाम भी।

    ## रिव्यू ईमानदारी से माँगें

    प्रोफ़ाइल में रिव्यू का लिंक मिलता है। उसका QR कोड काउंटर पर लगाएँ और हर ग्राहक से कहें, चाहे वह खुश दिखे या नहीं। रिव्यू न खरीदें, न खुद लिखें, न उनके बदले छूट दें। तीनों मना हैं, और Google रिव्यू हटा सकता है या प्रोफ़ाइल पर रोक लगा सकता है।

    शिकायत का जवाब शांति से दें। बताएँ कि आप क्या सुधारेंगे और आपसे संपर्क कैसे होगा। नए ग्राहक ये जवाब भी पढ़ते हैं।

    ## एक काम का वेब पेज रखें

    शुरुआत के लिए फ़ोन पर जल्दी खुलने वाला एक पेज काफ़ी है। टाइटल में दुकान का नाम, काम और इलाका लिखें। पता और समय टेक्स्ट में दें और कॉल का बटन रखें, क्योंकि पोस्टर में लिखी जानकारी खोजना और कॉपी करना मुश्किल होता है।

    ## हफ़्ते में दस मिनट दें

    नए रिव्यू का जवाब दें, समय जाँचें और एक फ़ोटो जोड़ें। महीने में एक बार परफ़ॉर्मेंस रिपोर्ट में देखें कि कितने लोगों ने कॉल किया, रास्ता देखा और वेबसाइट खोली। असर दिखने में कई हफ़्ते लग सकते हैं। पहले नंबर की गारंटी कोई नहीं दे सकता, इसलिए ऐसा वादा करने वालों से सावधान रहें।
