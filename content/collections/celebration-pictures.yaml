- picture: /samples/gallery/celebration-01.svg
  caption:
    en: Rows of diyas and a paper lantern on Diwali night
    hi: दिवाली की रात दीयों की कतारें और कंदील
  sample: true
- picture: /samples/gallery/celebration-02.svg
  caption:
    en: Three friends throw colour at Holi
    hi: होली पर रंग उड़ाते तीन दोस्त
  sample: true
- picture: /samples/gallery/celebration-03.svg
  caption:
    en: Graduates toss their caps at convocation
    hi: दीक्षांत समारोह में टोपियाँ उछालते विद्यार्थी
  sample: true
- picture: /samples/gallery/celebration-04.svg
  caption:
    en: A birthday cake with candles and balloons
    hi: मोमबत्तियों और गुब्बारों के बीच जन्मदिन का केक
  sample: true
- picture: /samples/gallery/celebration-05.svg
  caption:
    en: Kites over the rooftops on Makar Sankranti
    hi: मकर संक्रांति पर छतों के ऊपर उड़ती पतंगें
  sample: true
- picture: /samples/gallery/celebration-06.svg
  caption:
    en: A rangoli in pink, green and marigold, seen from above
    hi: गुलाबी, हरे और गेंदे के रंग की रंगोली
  sample: true
- picture: /samples/gallery/celebration-07.svg
  caption:
    en: Garba dancers with dandiya sticks at Navratri
    hi: नवरात्रि में डांडिया के साथ गरबा
  sample: true
- picture: /samples/gallery/celebration-08.svg
  caption:
    en: Saffron, white and green balloons on Independence Day
    hi: स्वतंत्रता दिवस पर केसरिया, सफ़ेद और हरे गुब्बारे
  sample: true
- picture: /samples/gallery/celebration-09.svg
  caption:
    en: Students bring flowers to their teacher on Teachers’ Day
    hi: शिक्षक दिवस पर शिक्षिका को फूल देते विद्यार्थी
  sample: true
- picture: /samples/gallery/celebration-10.svg
  caption:
    en: Fireworks over the city at New Year
    hi: नए साल पर शहर के ऊपर आतिशबाज़ी
  sample: true
- picture: /samples/gallery/celebration-11.svg
  caption:
    en: Two friends greet each other under lanterns at Eid
    hi: ईद पर कंदीलों के नीचे मुबारकबाद देते दो दोस्त
  sample: true
- picture: /samples/gallery/celebration-12.svg
  caption:
    en: A decorated tree and gifts at Christmas
    hi: क्रिसमस पर सजा हुआ पेड़ और उपहार
  sample: true
- picture: /samples/gallery/celebration-13.svg
  caption:
    en: The winning team lifts a trophy on awards day
    hi: पुरस्कार समारोह में ट्रॉफ़ी उठाती विजेता टीम
  sample: true
- picture: /samples/gallery/celebration-14.svg
  caption:
    en: Poha, jalebi and chai to welcome a new batch
    hi: नए बैच के स्वागत में पोहा, जलेबी और चाय
  sample: true
