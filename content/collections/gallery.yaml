- gallery: celebration
  picture: /samples/gallery/celebration-01.svg
  caption:
    en: Rows of diyas and a paper lantern on Diwali night
    hi: दिवाली की रात दीयों की कतारें और कंदील
  sample: true
- gallery: celebration
  picture: /samples/gallery/celebration-02.svg
  caption:
    en: Three friends throw colour at Holi
    hi: होली पर रंग उड़ाते तीन दोस्त
  sample: true
- gallery: celebration
  picture: /samples/gallery/celebration-03.svg
  caption:
    en: Graduates toss their caps at convocation
    hi: दीक्षांत समारोह में टोपियाँ उछालते विद्यार्थी
  sample: true
- gallery: celebration
  picture: /samples/gallery/celebration-04.svg
  caption:
    en: A birthday cake with candles and balloons
    hi: मोमबत्तियों और गुब्बारों के बीच जन्मदिन का केक
  sample: true
- gallery: celebration
  picture: /samples/gallery/celebration-05.svg
  caption:
    en: Kites over the rooftops on Makar Sankranti
    hi: मकर संक्रांति पर छतों के ऊपर उड़ती पतंगें
  sample: true
- gallery: celebration
  picture: /samples/gallery/celebration-06.svg
  caption:
    en: A rangoli in pink, green and marigold, seen from above
    hi: गुलाबी, हरे और गेंदे के रंग की रंगोली
  sample: true
- gallery: celebration
  picture: /samples/gallery/celebration-07.svg
  caption:
    en: Garba dancers with dandiya sticks at Navratri
    hi: नवरात्रि में डांडिया के साथ गरबा
  sample: true
- gallery: celebration
  picture: /samples/gallery/celebration-08.svg
  caption:
    en: Saffron, white and green balloons on Independence Day
    hi: स्वतंत्रता दिवस पर केसरिया, सफ़ेद और हरे गुब्बारे
  sample: true
- gallery: celebration
  picture: /samples/gallery/celebration-09.svg
  caption:
    en: Students bring flowers to their teacher on Teachers’ Day
    hi: शिक्षक दिवस पर शिक्षिका को फूल देते विद्यार्थी
  sample: true
- gallery: celebration
  picture: /samples/gallery/celebration-10.svg
  caption:
    en: Fireworks over the city at New Year
    hi: नए साल पर शहर के ऊपर आतिशबाज़ी
  sample: true
- gallery: celebration
  picture: /samples/gallery/celebration-11.svg
  caption:
    en: Two friends greet each other under lanterns at Eid
    hi: ईद पर कंदीलों के नीचे मुबारकबाद देते दो दोस्त
  sample: true
- gallery: celebration
  picture: /samples/gallery/celebration-12.svg
  caption:
    en: A decorated tree and gifts at Christmas
    hi: क्रिसमस पर सजा हुआ पेड़ और उपहार
  sample: true
- gallery: celebration
  picture: /samples/gallery/celebration-13.svg
  caption:
    en: The winning team lifts a trophy on awards day
    hi: पुरस्कार समारोह में ट्रॉफ़ी उठाती विजेता टीम
  sample: true
- gallery: celebration
  picture: /samples/gallery/celebration-14.svg
  caption:
    en: Poha, jalebi and chai to welcome a new batch
    hi: नए बैच के स्वागत में पोहा, जलेबी और चाय
  sample: true
- gallery: activities
  picture: /samples/gallery/activities-01.svg
  caption:
    en: Three students code through the night at a hackathon
    hi: हैकाथॉन में रात भर कोड लिखते तीन विद्यार्थी
  sample: true
- gallery: activities
  picture: /samples/gallery/activities-02.svg
  caption:
    en: A teacher draws a flow chart on the whiteboard
    hi: व्हाइटबोर्ड पर फ़्लो चार्ट समझाती शिक्षिका
  sample: true
- gallery: activities
  picture: /samples/gallery/activities-03.svg
  caption:
    en: A batter hits the ball in the Sunday cricket match
    hi: रविवार के क्रिकेट मैच में शॉट लगाता बल्लेबाज़
  sample: true
- gallery: activities
  picture: /samples/gallery/activities-04.svg
  caption:
    en: Two volunteers plant and water a sapling
    hi: पौधा लगाकर पानी देते दो स्वयंसेवक
  sample: true
- gallery: activities
  picture: /samples/gallery/activities-05.svg
  caption:
    en: A student presents her app on demo day
    hi: डेमो डे पर अपना ऐप दिखाती छात्रा
  sample: true
- gallery: activities
  picture: /samples/gallery/activities-06.svg
  caption:
    en: Two students sort sticky notes in a design workshop
    hi: डिज़ाइन वर्कशॉप में स्टिकी नोट्स जमाते दो विद्यार्थी
  sample: true
- gallery: activities
  picture: /samples/gallery/activities-07.svg
  caption:
    en: Morning yoga on the terrace
    hi: छत पर सुबह का योग
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-01.svg
  caption:
    en: Trekkers climb a ridge at sunrise
    hi: सूर्योदय के समय पहाड़ी चढ़ते ट्रेकर
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-02.svg
  caption:
    en: A tall waterfall in a green monsoon gorge
    hi: बारिश में हरी घाटी में गिरता ऊँचा झरना
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-03.svg
  caption:
    en: A hill fort in the afternoon sun
    hi: दोपहर की धूप में पहाड़ी किला
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-04.svg
  caption:
    en: Two tents under the moon and stars
    hi: चाँद-तारों के नीचे दो तंबू
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-05.svg
  caption:
    en: A raft crew paddles through rapids
    hi: तेज़ धार में राफ़्ट चलाती टोली
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-06.svg
  caption:
    en: Friends around a campfire after dark
    hi: रात में अलाव के पास बैठे दोस्त
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-07.svg
  caption:
    en: A boat between the marble cliffs of Bhedaghat
    hi: भेड़ाघाट की संगमरमरी चट्टानों के बीच नाव
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-08.svg
  caption:
    en: A camel ride across the dunes at sunset
    hi: ढलती शाम रेत के टीलों पर ऊँट की सवारी
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-09.svg
  caption:
    en: Roped climbers cross a snowy pass
    hi: रस्सी के सहारे बर्फ़ीला दर्रा पार करते पर्वतारोही
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-10.svg
  caption:
    en: A paraglider above a green valley
    hi: हरी घाटी के ऊपर पैराग्लाइडिंग
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-11.svg
  caption:
    en: Cycling down a lane lined with gulmohar trees
    hi: गुलमोहर के पेड़ों वाली सड़क पर साइकिल की सवारी
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-12.svg
  caption:
    en: A kayak on a still lake at dawn
    hi: भोर में शांत झील पर कयाक
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-13.svg
  caption:
    en: A climber on a red rock face
    hi: लाल चट्टान पर चढ़ती पर्वतारोही
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-14.svg
  caption:
    en: A tiger in the tall grass on a morning safari
    hi: सुबह की सफ़ारी में ऊँची घास के बीच बाघ
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-15.svg
  caption:
    en: Jahaz Mahal in Mandu, mirrored in its lake
    hi: तालाब में झलकता मांडू का जहाज़ महल
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-16.svg
  caption:
    en: Crossing a rope bridge over a gorge
    hi: खाई के ऊपर रस्सी का पुल पार करते हुए
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-17.svg
  caption:
    en: Stargazing through a telescope
    hi: दूरबीन से तारे देखते हुए
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-18.svg
  caption:
    en: A palm and a fishing boat on a beach at sunset
    hi: सूर्यास्त के समय समुद्र तट पर नारियल का पेड़ और नाव
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-19.svg
  caption:
    en: Hot-air balloons over fields in the early morning
    hi: सुबह-सुबह खेतों के ऊपर उड़ते हॉट एयर बैलून
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-20.svg
  caption:
    en: Exploring a cave by torchlight
    hi: टॉर्च की रोशनी में गुफा की सैर
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-21.svg
  caption:
    en: Walking through tea gardens in the mist
    hi: धुंध में चाय के बागानों की सैर
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-22.svg
  caption:
    en: A zip line high above the forest
    hi: जंगल के ऊपर ज़िप लाइन
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-23.svg
  caption:
    en: Evening lamps on the ghats of Maheshwar
    hi: महेश्वर के घाट पर शाम के दीये
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-24.svg
  caption:
    en: Raised arms at the summit, above the clouds
    hi: बादलों से ऊपर, चोटी पर पहुँचने की खुशी
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-25.svg
  caption:
    en: A monsoon walk under umbrellas
    hi: छातों के साथ बारिश में सैर
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-26.svg
  caption:
    en: A jeep on a high mountain road with prayer flags
    hi: प्रार्थना की झंडियों वाली पहाड़ी सड़क पर जीप
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-27.svg
  caption:
    en: The Great Stupa at Sanchi on a winter morning
    hi: सर्दी की सुबह साँची का स्तूप
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-28.svg
  caption:
    en: Watching flamingos at a wetland
    hi: झील पर राजहंस देखते हुए
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-29.svg
  caption:
    en: Snorkelling among fish and coral
    hi: मछलियों और मूँगों के बीच स्नॉर्कलिंग
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-30.svg
  caption:
    en: A hill train crosses a stone bridge
    hi: पत्थर के पुल से गुज़रती पहाड़ी रेल
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-31.svg
  caption:
    en: Chai at a hilltop stall at dusk
    hi: शाम ढले पहाड़ी की टपरी पर चाय
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-32.svg
  caption:
    en: A hiker in a valley full of flowers
    hi: फूलों से भरी घाटी में ट्रेकर
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-33.svg
  caption:
    en: Full moon over the white salt flats of Kutch
    hi: कच्छ के सफ़ेद रण पर पूनम का चाँद
  sample: true
- gallery: adventure
  picture: /samples/gallery/adventure-34.svg
  caption:
    en: Steps leading down to the water in an old stepwell
    hi: पुरानी बावड़ी में पानी तक उतरती सीढ़ियाँ
  sample: true
