lesson-heading = **{ $title }** · les { $number } van { $lessons }
lesson-wrong = { $move }. Die zet mag, maar in deze les zoeken we een andere.
button-try-again = Opnieuw proberen
button-next = Volgende

lesson-entering-title = Opzetten
lesson-entering-task = Jij bent Rood en loopt met de klok mee van je wachtvak (de rode cirkel) naar je honk (de rode strook). Elke letter laat zien waar een zet zou eindigen. Je hebt een **6** omgedraaid: zet nog een pion op uit je wachtvak.
lesson-entering-moral = Opzetten kan alleen met een A (Aas), een 6 of een Joker.

lesson-capturing-title = Slaan
lesson-capturing-task = Je hebt een **5** omgedraaid. Kom precies uit op de pion van Blauw.
lesson-capturing-moral = De geslagen pion gaat terug naar zijn wachtvak. Je mag elke pion passeren, behalve die van je eigen kleur.

lesson-backing-title = Achteruit naar het honk
lesson-backing-task = Met een **4** ga je achteruit, en dat kan de allerbeste kaart zijn. Loop met de pion op je startveld achteruit langs je ingang, het vakje waar je je honk in gaat.
lesson-backing-moral = Die pion staat nu drie stappen van het honk, en hoeft het rondje niet meer te lopen.

lesson-home-title = Binnenkomen
lesson-home-task = Nu heb je een **3** omgedraaid. Breng die pion het honk in.
lesson-home-moral = Daar is een pion veilig. Heb je ze allemaal binnen, dan win je.

lesson-exact-title = Precies uitkomen
lesson-exact-task = Je pion in het honk staat de pion erachter in de weg. Zet de pion in het honk met je **3** op het allerlaatste vakje.
lesson-exact-moral = Je gebruikt een kaart helemaal of niet, dus met een 5 had die pion niet kunnen lopen. Een kaart waarmee geen enkele pion kan lopen, is een misser.

lesson-star-title = Naar de Fast Track
lesson-star-task = De gouden ring van sterren is de Fast Track. Stop met je **3** precies op een ster.
lesson-star-moral = Stopt een pion op de ster van een andere kleur, dan krijgt hij sprintrecht. Dat zie je aan de ».

lesson-riding-title = Sprinten
lesson-riding-task = Bij een sprint spring je met elke stap naar de volgende ster. Sprint met je **5**.
lesson-riding-moral = Na drie sprongen was je bij je eigen ster, en de laatste twee stappen gingen verder over de baan.

lesson-extra-title = Extra kaarten
lesson-extra-task = Met een **Heer** loop je maar één stap, maar daarna draai je nog een kaart om. Gebruik die stap om klaar te staan voor een sprint.
lesson-extra-moral = Met je volgende kaart kun je meteen sprinten. Na elke Aas, 6, Joker, Boer, Vrouw en Heer krijg je nog een kaart, ook als je niet kon zetten.

lesson-centre-title = Het midden
lesson-centre-task = Met de laatste stap van een zet mag je vanaf elke ster naar het midden. Ga erheen met je **6**.
lesson-centre-moral = Vandaar brengt een Boer, Vrouw of Heer je naar een ster naar keuze. Tot die tijd kan iedereen je slaan.

lesson-out-title = Het midden verlaten
lesson-out-task = Je hebt een **Vrouw** omgedraaid. Ga naar de ster die het dichtst bij je honk ligt.
lesson-out-moral = Dat was alles voor de spelvorm **Kaart omdraaien**, dus je kunt nu spelen. De laatste drie lessen gaan over de andere spelvormen.

lesson-hand-title = Kaarten in de hand
lesson-hand-task = Bij **Vijf kaarten in de hand** kies je zelf welke kaart je speelt. Op het plaatje zie je waar elke kaart uitkomt. Speel de kaart waarmee je Blauw slaat.
lesson-hand-moral = Onder **Je kaarten** staat wat je in je hand hebt, en dat zie alleen jij. Na je beurt vul ik aan tot vijf.

lesson-split-title = Splitsen
lesson-split-task = Met twee dobbelstenen of kaarten in de hand mag je een **7** over twee pionnen splitsen. Kies een pion en daarna hoe ver hij gaat, zodat de ene binnenkomt en de andere Blauw slaat.
lesson-split-moral = Elk deel is een volledige zet, en samen zijn ze altijd 7.

lesson-swap-title = Ruilen
lesson-swap-task = Gooi je **11**, dan mogen twee pionnen van verschillende kleur van plaats wisselen. Ruil jouw pion met de blauwe die vlak voor je ingang staat.
lesson-swap-moral = Dat is het hele spel. De bot biedt alleen geldige zetten aan, dus je kunt niets fout doen. Met **Nu spelen** begin je een spel tegen drie computers.
