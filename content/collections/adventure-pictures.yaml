- picture: /samples/gallery/adventure-01.svg
  caption:
    en: Trekkers climb a ridge at sunrise
    hi: सूर्योदय के समय पहाड़ी चढ़ते ट्रेकर
  sample: true
- picture: /samples/gallery/adventure-02.svg
  caption:
    en: A tall waterfall in a green monsoon gorge
    hi: बारिश में हरी घाटी में गिरता ऊँचा झरना
  sample: true
- picture: /samples/gallery/adventure-03.svg
  caption:
    en: A hill fort in the afternoon sun
    hi: दोपहर की धूप में पहाड़ी किला
  sample: true
- picture: /samples/gallery/adventure-04.svg
  caption:
    en: Two tents under the moon and stars
    hi: चाँद-तारों के नीचे दो तंबू
  sample: true
- picture: /samples/gallery/adventure-05.svg
  caption:
    en: A raft crew paddles through rapids
    hi: तेज़ धार में राफ़्ट चलाती टोली
  sample: true
- picture: /samples/gallery/adventure-06.svg
  caption:
    en: Friends around a campfire after dark
    hi: रात में अलाव के पास बैठे दोस्त
  sample: true
- picture: /samples/gallery/adventure-07.svg
  caption:
    en: A boat between the marble cliffs of Bhedaghat
    hi: भेड़ाघाट की संगमरमरी चट्टानों के बीच नाव
  sample: true
- picture: /samples/gallery/adventure-08.svg
  caption:
    en: A camel ride across the dunes at sunset
    hi: ढलती शाम रेत के टीलों पर ऊँट की सवारी
  sample: true
- picture: /samples/gallery/adventure-09.svg
  caption:
    en: Roped climbers cross a snowy pass
    hi: रस्सी के सहारे बर्फ़ीला दर्रा पार करते पर्वतारोही
  sample: true
- picture: /samples/gallery/adventure-10.svg
  caption:
    en: A paraglider above a green valley
    hi: हरी घाटी के ऊपर पैराग्लाइडिंग
  sample: true
- picture: /samples/gallery/adventure-11.svg
  caption:
    en: Cycling down a lane lined with gulmohar trees
    hi: गुलमोहर के पेड़ों वाली सड़क पर साइकिल की सवारी
  sample: true
- picture: /samples/gallery/adventure-12.svg
  caption:
    en: A kayak on a still lake at dawn
    hi: भोर में शांत झील पर कयाक
  sample: true
- picture: /samples/gallery/adventure-13.svg
  caption:
    en: A climber on a red rock face
    hi: लाल चट्टान पर चढ़ती पर्वतारोही
  sample: true
- picture: /samples/gallery/adventure-14.svg
  caption:
    en: A tiger in the tall grass on a morning safari
    hi: सुबह की सफ़ारी में ऊँची घास के बीच बाघ
  sample: true
- picture: /samples/gallery/adventure-15.svg
  caption:
    en: Jahaz Mahal in Mandu, mirrored in its lake
    hi: तालाब में झलकता मांडू का जहाज़ महल
  sample: true
- picture: /samples/gallery/adventure-16.svg
  caption:
    en: Crossing a rope bridge over a gorge
    hi: खाई के ऊपर रस्सी का पुल पार करते हुए
  sample: true
- picture: /samples/gallery/adventure-17.svg
  caption:
    en: Stargazing through a telescope
    hi: दूरबीन से तारे देखते हुए
  sample: true
- picture: /samples/gallery/adventure-18.svg
  caption:
    en: A palm and a fishing boat on a beach at sunset
    hi: सूर्यास्त के समय समुद्र तट पर नारियल का पेड़ और नाव
  sample: true
- picture: /samples/gallery/adventure-19.svg
  caption:
    en: Hot-air balloons over fields in the early morning
    hi: सुबह-सुबह खेतों के ऊपर उड़ते हॉट एयर बैलून
  sample: true
- picture: /samples/gallery/adventure-20.svg
  caption:
    en: Exploring a cave by torchlight
    hi: टॉर्च की रोशनी में गुफा की सैर
  sample: true
- picture: /samples/gallery/adventure-21.svg
  caption:
    en: Walking through tea gardens in the mist
    hi: धुंध में चाय के बागानों की सैर
  sample: true
- picture: /samples/gallery/adventure-22.svg
  caption:
    en: A zip line high above the forest
    hi: जंगल के ऊपर ज़िप लाइन
  sample: true
- picture: /samples/gallery/adventure-23.svg
  caption:
    en: Evening lamps on the ghats of Maheshwar
    hi: महेश्वर के घाट पर शाम के दीये
  sample: true
- picture: /samples/gallery/adventure-24.svg
  caption:
    en: Raised arms at the summit, above the clouds
    hi: बादलों से ऊपर, चोटी पर पहुँचने की खुशी
  sample: true
- picture: /samples/gallery/adventure-25.svg
  caption:
    en: A monsoon walk under umbrellas
    hi: छातों के साथ बारिश में सैर
  sample: true
- picture: /samples/gallery/adventure-26.svg
  caption:
    en: A jeep on a high mountain road with prayer flags
    hi: प्रार्थना की झंडियों वाली पहाड़ी सड़क पर जीप
  sample: true
- picture: /samples/gallery/adventure-27.svg
  caption:
    en: The Great Stupa at Sanchi on a winter morning
    hi: सर्दी की सुबह साँची का स्तूप
  sample: true
- picture: /samples/gallery/adventure-28.svg
  caption:
    en: Watching flamingos at a wetland
    hi: झील पर राजहंस देखते हुए
  sample: true
- picture: /samples/gallery/adventure-29.svg
  caption:
    en: Snorkelling among fish and coral
    hi: मछलियों और मूँगों के बीच स्नॉर्कलिंग
  sample: true
- picture: /samples/gallery/adventure-30.svg
  caption:
    en: A hill train crosses a stone bridge
    hi: पत्थर के पुल से गुज़रती पहाड़ी रेल
  sample: true
- picture: /samples/gallery/adventure-31.svg
  caption:
    en: Chai at a hilltop stall at dusk
    hi: शाम ढले पहाड़ी की टपरी पर चाय
  sample: true
- picture: /samples/gallery/adventure-32.svg
  caption:
    en: A hiker in a valley full of flowers
    hi: फूलों से भरी घाटी में ट्रेकर
  sample: true
- picture: /samples/gallery/adventure-33.svg
  caption:
    en: Full moon over the white salt flats of Kutch
    hi: कच्छ के सफ़ेद रण पर पूनम का चाँद
  sample: true
- picture: /samples/gallery/adventure-34.svg
  caption:
    en: Steps leading down to the water in an old stepwell
    hi: पुरानी बावड़ी में पानी तक उतरती सीढ़ियाँ
  sample: true
