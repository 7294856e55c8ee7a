lesson-heading = **{ $title }** · Lektion { $number } von { $lessons }
lesson-wrong = { $move }. Dieser Zug ist erlaubt, aber in dieser Lektion ist ein anderer gesucht.
button-try-again = Noch einmal versuchen
button-next = Weiter

lesson-entering-title = Ins Spiel kommen
lesson-entering-task = Du bist Rot. Deine Murmeln warten im Zwinger, dem roten Kreis am Rand, und ziehen von dort im Uhrzeigersinn ins Ziel. Jeder Buchstabe zeigt, wo ein Zug enden würde. Du hast eine **6** aufgedeckt: Hole noch eine Murmel aus dem Zwinger.
lesson-entering-moral = Nur ein Ass (A), eine 6 oder ein Joker bringt eine Murmel ins Spiel.

lesson-capturing-title = Schlagen
lesson-capturing-task = Du hast eine **5** aufgedeckt. Lande auf der blauen Murmel.
lesson-capturing-moral = Die geschlagene Murmel muss zurück in ihren Zwinger. Überholen darfst du jede Murmel, nur nicht deine eigene Farbe.

lesson-backing-title = Rückwärts zum Ziel
lesson-backing-task = Die **4** geht rückwärts, und das kann die beste Karte von allen sein. Ziehe die Murmel von deinem Startfeld aus rückwärts, vorbei an deinem Zieleingang: dem Feld, von dem es ins Ziel geht.
lesson-backing-moral = Diese Murmel steht jetzt drei Schritte vor dem Ziel und spart sich die ganze Runde.

lesson-home-title = Ins Ziel kommen
lesson-home-task = Jetzt hast du eine **3** aufgedeckt. Bringe diese Murmel ins Ziel.
lesson-home-moral = Dort ist die Murmel sicher. Hast du alle im Ziel, gewinnst du.

lesson-exact-title = Genau abzählen
lesson-exact-task = Eine deiner Murmeln versperrt der nächsten den Weg. Ziehe die Murmel im Ziel mit deiner **3** auf das allerletzte Feld.
lesson-exact-moral = Eine Karte zählt ganz oder gar nicht. Mit einer 5 hätte diese Murmel also nicht ziehen können. Eine Karte, mit der keine Murmel ziehen kann, verfällt: Sie ist eine Niete.

lesson-star-title = Auf den Fast Track
lesson-star-task = Der goldene Ring aus Sternen ist der Fast Track. Lande mit deiner **3** genau auf einem Stern.
lesson-star-moral = Auf dem Stern einer anderen Farbe erhält die Murmel das Sprungrecht. Du erkennst es am Zeichen ».

lesson-riding-title = Springen
lesson-riding-task = Beim Springen geht es mit jedem Schritt einen Stern weiter. Springe mit deiner **5**.
lesson-riding-moral = Drei Sprünge führten zu deinem eigenen Stern, die letzten zwei Schritte gingen auf der Laufbahn weiter.

lesson-extra-title = Extrakarten
lesson-extra-task = Der **König** zieht nur einen Schritt, aber danach deckst du noch eine Karte auf. Mach dich mit diesem Schritt bereit zum Springen.
lesson-extra-moral = Schon mit der nächsten Karte kannst du springen. Nach Ass, 6, Joker, Bube, Dame und König gibt es immer eine Extrakarte, auch wenn du nicht ziehen konntest.

lesson-centre-title = Die Mitte
lesson-centre-task = Der letzte Schritt eines Zugs darf von jedem Stern in die Mitte gehen. Ziehe mit deiner **6** dorthin.
lesson-centre-moral = Von dort bringt dich ein Bube, eine Dame oder ein König zu jedem Stern. Bis dahin können dich alle schlagen.

lesson-out-title = Die Mitte verlassen
lesson-out-task = Du hast eine **Dame** aufgedeckt. Ziehe auf den Stern, der deinem Ziel am nächsten liegt.
lesson-out-moral = Mehr brauchst du für die Variante „Karte aufdecken“ nicht, du kannst also losspielen. Die letzten drei Lektionen zeigen die anderen Varianten.

lesson-hand-title = Handkarten
lesson-hand-task = Bei „Fünf Handkarten“ wählst du, welche Karte du spielst. Das Bild zeigt, wohin jede führt. Spiele die Karte, die Blau schlägt.
lesson-hand-moral = Nur du siehst deine Handkarten, unter **Deine Karten**. Nach deinem Zug wird wieder auf fünf aufgefüllt.

lesson-split-title = Aufteilen
lesson-split-task = Mit zwei Würfeln oder Handkarten lässt sich eine **7** auf zwei Murmeln aufteilen. Wähle eine Murmel und dann, wie weit sie zieht: Eine soll ins Ziel kommen, die andere Blau schlagen.
lesson-split-moral = Jeder Teil ist ein ganzer Zug, und zusammen ergeben sie immer 7.

lesson-swap-title = Tauschen
lesson-swap-task = Mit einer gewürfelten **11** können zwei verschiedenfarbige Murmeln die Plätze tauschen. Tausche deine gegen die blaue kurz vor deinem Zieleingang.
lesson-swap-moral = Das ist schon das ganze Spiel. Der Bot bietet nur erlaubte Züge an, du kannst also nichts falsch machen. **Sofort spielen** startet ein Spiel gegen drei Computer.
