lesson-heading = **{ $title }** · Lektion { $number } von { $lessons }
lesson-wrong = { $move }. Dieser Zug ist erlaubt, aber in dieser Lektion ist ein anderer gesucht.
lesson-drew = Du ziehst mit **{ $draw }**.
button-try-again = Noch einmal versuchen
button-next = Weiter
button-skip-lessons = Überspringen und spielen
button-close-lessons = Schließen

lesson-entering-title = Ins Spiel kommen
lesson-entering-task = Du bist Rot. Deine Murmeln warten im Zwinger, dem roten Kreis, und müssen im Uhrzeigersinn ins Ziel. { $drew } Hole eine Murmel aus dem Zwinger.
lesson-entering-moral =
    { $again ->
        [yes] Das geht mit { $draws }. Und diesmal bist du gleich noch einmal dran.
       *[no] Das geht mit { $draws }.
    }

lesson-capturing-title = Schlagen
lesson-capturing-task = { $drew } Lande auf der blauen Murmel.
lesson-capturing-moral = Die geschlagene Murmel muss zurück in ihren Zwinger. Überholen darfst du jede Murmel, nur nicht deine eigene Farbe.

lesson-hand-title = Schlagen
lesson-hand-task = Du hast fünf Handkarten und wählst eine aus. Spiele die, mit der du auf der blauen Murmel landest.
lesson-hand-moral = Die geschlagene Murmel muss zurück in ihren Zwinger. Nach deinem Zug wird deine Hand wieder aufgefüllt.

lesson-home-title = Ins Ziel kommen
lesson-home-task = { $drew } Bringe eine Murmel ins Ziel.
lesson-home-moral = Dort ist die Murmel sicher. Wer zuerst alle Murmeln im Ziel hat, allein oder als Team, gewinnt.

lesson-riding-title = Der Fast Track
lesson-riding-task = Vom Stern einer anderen Farbe aus kannst du springen, mit jedem Schritt einen Stern weiter. { $drew } Springe so weit wie möglich.
lesson-riding-moral =
    { $ride ->
        [option] Landest du auf dem Stern einer anderen Farbe, darfst du spätestens im nächsten Zug springen, höchstens bis zu deinem eigenen Stern.
        [commit] Eine Murmel, die einmal springt, muss weiterspringen, bis sie deinen eigenen Stern erreicht.
       *[free] Du kannst bis zu deinem eigenen Stern springen oder an jedem anderen aussteigen.
    }

lesson-centre-title = Die Mitte
lesson-centre-task = { $drew } Mit dem letzten Schritt darfst du von jedem Stern in die Mitte. Ziehe dorthin.
lesson-centre-moral =
    { $exit ->
        [own] Mit { $draws } geht es von dort auf deinen eigenen Stern.
       *[any] Mit { $draws } geht es von dort auf einen beliebigen Stern.
    }

lesson-split-title = Aufteilen
lesson-split-task = { $drew } Teile die Schritte auf zwei Murmeln auf: Eine soll ins Ziel kommen, die andere Blau schlagen.
lesson-split-moral = Du darfst auch alle Schritte mit einer Murmel gehen.

lesson-backing-title = Rückwärts zum Ziel
lesson-backing-task = { $drew } Ziehe die Murmel auf deinem Startfeld rückwärts.
lesson-backing-moral = Jetzt steht die Murmel kurz vor dem Ziel und spart sich die Runde.

lesson-exact-title = Genau abzählen
lesson-exact-task = { $drew } Ziehe eine Murmel auf das allerletzte Feld im Ziel.
lesson-exact-moral = Keine Murmel darf über das Ende hinaus oder an der eigenen Farbe vorbei. Besetze also zuerst die Felder am Ende.

lesson-clearing-title = Platz machen
lesson-clearing-task = { $drew } Ziehe die Murmel auf deinem Startfeld vorwärts.
lesson-clearing-moral = Solange eine deiner Murmeln auf deinem Startfeld steht, kommt keine weitere ins Spiel.

lesson-winning-title = Gewinnen
lesson-winning-task = { $drew } Bringe deine letzte Murmel ins Ziel.
lesson-winning-moral = Das ist schon das ganze Spiel.
