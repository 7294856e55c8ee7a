help =
    ## Fast Track
    Bringe deine Murmeln rund ums Brett ins Ziel. Landest du auf einer Murmel, muss sie zurück in ihren Zwinger, den Warteplatz am Rand. Die Sterne sind eine Abkürzung. Ich biete nur erlaubte Züge an. Du lernst also beim Spielen, oder du drückst **Lernen** für sechs kurze Lektionen.

    `/fasttrack new` öffnet eine Lobby: für jetzt gleich oder über mehrere Tage, mit Freunden oder Computern
    `/fasttrack games` zeigt deine Spiele und die Lobbys, in denen du mitspielen kannst
    `/fasttrack daily` hat jeden Tag fünf neue Rätsel
    `/fasttrack board` holt das Brett ans Ende des Chats (`text:True` beschreibt es in Worten)
    `/fasttrack play` macht deinen Zug ohne Knöpfe
    `/fasttrack rules` erklärt jede Karte und jeden Wurf und führt zu euren Hausregeln
    `/fasttrack stats` zeigt deine Siege und die Bestenliste
    `/fasttrack settings` regelt Ruhezeit, Erinnerungen und das Bestätigen von Zügen
    `/fasttrack away` hält in den Ferien deine Bedenkzeit an
    `/fasttrack export` liefert das Protokoll des Spiels
    `/fasttrack league new` eröffnet eine Liga mit mehreren Tischen
button-tutorial = Lernen
button-rules = Regeln
button-rulings = Zweifelsfälle

## Karten und Würfe

rule-set-die = Ein Würfel
rules-changed = { $name }, mit Hausregeln
rules-played-here = -# Hier gilt: { $house }
effect-own-count = so viele Felder vor
effect-enter =
    { $brief ->
        [yes] ins Spiel
       *[no] Murmel ins Spiel bringen
    }
effect-forward = { $steps } vor
effect-back = { $steps } zurück
effect-leave-centre = die Mitte verlassen
effect-split = aufteilen
effect-swap = tauschen
effect-nothing = kein Zug
effect-or = { $first } oder { $second }
effect =
    { $takes_option ->
        [yes] { $powers }, und jedes Sprungrecht verfällt
       *[no] { $powers }
    }{ $again ->
        [yes] {"\u00A0"}↻
       *[no] {""}
    }
rules-again =
    { $draws ->
        [dice]
            { $ends ->
                [yes] -# ↻ bedeutet: noch einmal würfeln, wenn du ziehen konntest.
               *[no] -# ↻ bedeutet: noch einmal würfeln.
            }
        [hand]
            { $ends ->
                [yes] -# ↻ bedeutet: noch eine Karte spielen, wenn du ziehen konntest.
               *[no] -# ↻ bedeutet: noch eine Karte spielen.
            }
       *[deck]
            { $ends ->
                [yes] -# ↻ bedeutet: noch eine Karte aufdecken, wenn du ziehen konntest.
               *[no] -# ↻ bedeutet: noch eine Karte aufdecken.
            }
    }

## Die Regeln

rules-common =
    - Ziehe von deinem Startfeld im Uhrzeigersinn und bringe alle Murmeln ins Ziel, mit genau passender Zahl.
    - Wenn du ziehen kannst, musst du ziehen. Überholen darfst du jede Murmel, nur nicht deine eigene Farbe.
    { $teams ->
        [yes] - Landest du auf einer Murmel, muss sie zurück in ihren Zwinger, auch eine aus deinem Team.
       *[no] - Landest du auf einer Murmel, muss sie zurück in ihren Zwinger.
    }
rules-own = - Auf der Laufbahn kannst du auch auf deiner eigenen Murmel landen. Sie muss dann in den Zwinger.
rules-safe =
    { $swaps ->
        [yes] - Eine Murmel { $places } ist **sicher**: Niemand kann sie schlagen oder tauschen.
       *[no] - Eine Murmel { $places } ist **sicher**: Niemand kann sie schlagen.
    }
safe-place =
    { $place ->
        [start] auf dem eigenen Startfeld
        [stars] auf einem Stern
       *[centre] in der Mitte
    }
rules-backing = - Ziehst du rückwärts an deinem Zieleingang vorbei, sparst du dir die Runde.
rules-hand = - Du hast fünf verdeckte Handkarten und wählst, welche du spielst. Nach deinem Zug wird wieder auf fünf aufgefüllt.
rules-ride =
    { $value ->
        [option] - Landet eine Murmel auf dem Stern einer anderen Farbe, erhält sie das **Sprungrecht**: Sie darf über den Fast Track **springen**, mit jedem Schritt einen Stern weiter, höchstens bis zu deinem. Das gilt bis zum Ende deines nächsten Zugs.
        [commit] - Eine Murmel auf dem Stern einer anderen Farbe darf über den Fast Track **springen**: mit jedem Schritt einen Stern weiter, höchstens bis zu deinem. Hat sie damit begonnen, muss sie weiterspringen.
       *[free] - Eine Murmel auf dem Stern einer anderen Farbe darf vorwärts über den Fast Track **springen**, mit jedem Schritt einen Stern weiter, höchstens bis zu deinem. Sie darf an jedem Stern aussteigen.
    }
rules-exit =
    { $value ->
        [own] - Mit dem letzten Schritt darfst du von jedem Stern in die **Mitte**. Von dort geht es auf deinen eigenen Stern.
       *[any] - Mit dem letzten Schritt darfst du von jedem Stern in die **Mitte**. Von dort geht es auf einen beliebigen Stern.
    }
rules-lock = - **Sternzwang:** Solange du Murmeln auf Sternen hast, egal auf welchen, darfst du nur mit diesen ziehen.
rules-split = - Beim **Aufteilen** teilen sich zwei deiner Murmeln die Schritte vorwärts.
rules-swap =
    { $any ->
        [yes] - Beim **Tauschen** wechseln zwei beliebige verschiedenfarbige Murmeln auf der Laufbahn die Plätze.
       *[no] - Beim **Tauschen** wechselt eine deiner Murmeln auf der Laufbahn den Platz mit einer andersfarbigen.
    }
rules-stuck =
    { $draws ->
        [hand] - **Rückwärtszwang:** Passt keine Karte, ziehst du mit einer so weit zurück, wie sie sonst vorwärts zählt. Geht auch das nicht, wirfst du eine ab.
        [dice] - **Rückwärtszwang:** Erlaubt der Wurf keinen anderen Zug, muss eine Murmel so weit zurück, wie er sonst vorwärts zählt.
       *[deck] - **Rückwärtszwang:** Erlaubt die Karte keinen anderen Zug, muss eine Murmel so weit zurück, wie die Karte sonst vorwärts zählt.
    }
rules-discard = - Passt keine Karte, wirfst du eine ab.
rules-mercy =
    { $draws ->
        [hand] - **Starthilfe:** { $value } Nieten (abgeworfene Karten) in Folge bringen eine Murmel ins Spiel.
        [dice] - **Starthilfe:** { $value } Nieten (Würfe ohne Zug) in Folge bringen eine Murmel ins Spiel.
       *[deck] - **Starthilfe:** { $value } Nieten (Karten ohne Zug) in Folge bringen eine Murmel ins Spiel.
    }
rules-teams =
    { $how ->
        [shared] - Im Team darfst du mit allen Murmeln deines Teams ziehen.
        [hand] - Sind deine Murmeln im Ziel, spielst du deine Karten für jemanden aus deinem Team.
        [dice] - Sind deine Murmeln im Ziel, wählst du vor jedem Wurf ein Teammitglied und ziehst mit dessen Murmeln.
       *[deck] - Sind deine Murmeln im Ziel, wählst du vor jeder Karte ein Teammitglied und ziehst mit dessen Murmeln.
    }
rules-hand-no-choice = - Ist das Tempo nicht **Jeden Zug sehen**, spiele ich eine Karte für dich, wenn du keine echte Wahl hast. Das verrät den anderen ein wenig über deine Karten.

## Zweifelsfälle

rulings-heading =
    ## { $name }: Zweifelsfälle
    Wo die gedruckten Regeln etwas offenlassen, gilt hier:
rulings-common =
    - Ins Ziel geht es nur mit genau passender Zahl, und eine Murmel im Ziel zieht nie zurück.
    - Live darfst du einen Zug bis zur nächsten Karte oder zum nächsten Wurf zurücknehmen. Auch nach deiner Extrakarte oder deinem Extrawurf ist es zu spät.
ruling-contest =
    { $contest ->
        [throw] - Wird zu dritt oder mit noch mehr Leuten geknobelt (Schere, Stein, Papier), zählt eine Runde nur, wenn genau zwei verschiedene Zeichen vorkommen.
        [roll] - Der höchste Wurf beginnt. Bei Gleichstand wird neu gewürfelt.
       *[cut] - Beim Abheben geht Joker vor Ass vor König. Bei Gleichstand wird neu abgehoben.
    }
ruling-lost =
    { $ends ->
        [yes] - Extrakarte oder Extrawurf sind Pflicht. Eine Niete beendet den Zug, auch wenn du sonst noch einmal dran wärst.
       *[no] - Extrakarte oder Extrawurf sind Pflicht, und es gibt sie auch dann, wenn du nicht ziehen konntest.
    }
ruling-own-block = - Du darfst nicht auf deiner eigenen Farbe landen.
ruling-own-capture = - Steht deine eigene Murmel auf dem Startfeld, kannst du keine weitere ins Spiel bringen: Es würde nichts ändern.
ruling-steps-left = - Erreichst du beim Springen deinen eigenen Stern, gehen die übrigen Schritte auf der Laufbahn weiter.
ruling-whole-ride = - Wer springt, kann nicht mitten im Zug aussteigen.
ruling-new-option = - Ein neues Sprungrecht gilt schon für die Extrakarte. Nutzt du es dann nicht, bleibt es erhalten.
ruling-option-taken = - Eine Karte, die nur rückwärts geht, nimmt all deinen Murmeln das Sprungrecht. Welche Murmel zurückgeht, bestimmst du.
ruling-centre =
    { $splits ->
        [yes] - Beim Aufteilen darf der erste Teil nicht in der Mitte enden.
       *[no] - In die Mitte geht es mit dem letzten Schritt, von jedem Stern aus.
    }
ruling-lock =
    { $team ->
        [yes] - Der Sternzwang gilt auf jedem Stern, auch dem eigenen, und für das ganze Team. So lange kommt keine Murmel ins Spiel.
       *[no] - Der Sternzwang gilt auf jedem Stern, auch dem eigenen. So lange kommt keine Murmel ins Spiel.
    }
ruling-lock-split = - Beim Aufteilen wird der Sternzwang für jeden Teil neu geprüft.
ruling-swap-any = - Zum Tauschen braucht deine Seite eine Murmel auf der Laufbahn.
ruling-swap-frees = - Nach einem Tausch muss eine Murmel nicht mehr weiterspringen.
ruling-forced-back =
    { $cards ->
        [yes] - Beim Rückwärtszwang geht es so weit zurück, wie die Karte vorwärts zählt, und nur, wenn kein anderer Zug möglich ist.
       *[no] - Beim Rückwärtszwang geht es so weit zurück, wie der ganze Wurf vorwärts zählt, und nur, wenn kein anderer Zug möglich ist.
    }
ruling-mercy = - Die Starthilfe bringt deine eigene Farbe ins Spiel, sofern das geht. Die Niete bleibt eine Niete, und es wird von vorn gezählt.
ruling-teams =
    { $shared ->
        [yes] - Wenn du ziehen musst, zählen die Murmeln deines Teams wie deine eigenen.
       *[no] - Sind deine Murmeln im Ziel, musst du für ein Teammitglied spielen. Den Zug wählst du selbst.
    }
rulings-hand =
    - Gehen dir mitten im Zug die Karten aus, bekommst du sofort neue. Deine Handkarten werden nicht mitgemischt.
    - Ein Zug ist endgültig, sobald du durch ihn eine neue Karte gesehen hast. Deine letzte Karte, bevor die anderen dran sind, ist also immer endgültig.
ruling-blocked = - Kann niemand je wieder ziehen, endet das Spiel mit einer Rangfolge, aber ohne Sieg.

## Einzelne Regeln

topic-house-rules = Hier gelten Hausregeln, die davon abweichen können. `/fasttrack rules` ohne Thema zeigt sie.
topic-entering-title = Ins Spiel kommen
topic-entering-text = Aus dem Zwinger aufs Startfeld kommt eine Murmel mit Ass, 6 oder Joker. Im Spiel mit zwei Würfeln brauchst du 6, 9 oder 12, mit einem Würfel 1 oder 6. Karte oder Wurf sind damit verbraucht. Steht deine eigene Farbe auf dem Startfeld, geht es nicht.
topic-capturing-title = Schlagen
topic-capturing-text = Landet jemand auf einer Murmel, muss sie zurück in ihren Zwinger, auch im eigenen Team und auch von einem Startfeld, einem Stern oder aus der Mitte. Nur das Ziel ist sicher. Mit zwei Würfeln kannst du auch deine eigenen Murmeln schlagen.
topic-home-title = Ins Ziel kommen
topic-home-text = An ihrem Zieleingang biegt eine Murmel ins Ziel ab, nur vorwärts und mit genau passender Zahl. Die eigene Farbe darf sie dort nicht überholen. Zieht sie rückwärts am Zieleingang vorbei, spart sie sich die Runde.
topic-fast-track-title = Der Fast Track
topic-fast-track-text =
    Beginnt eine Murmel ihren Zug auf dem Stern einer anderen Farbe, kann sie springen: mit jedem Schritt einen Stern weiter, höchstens bis zum eigenen.
    - **Karte aufdecken:** nur mit dem Sprungrecht, das sie erhält, wenn sie dort landet. Es verfällt am Ende deines nächsten Zugs oder wenn du eine 4 aufdeckst.
    - **Zwei Würfel:** immer, auch rückwärts. Hat sie damit begonnen, muss sie weiterspringen.
    - **Fünf Handkarten** und **Ein Würfel:** immer, und sie darf an jedem Stern aussteigen.
topic-centre-title = Die Mitte
topic-centre-text = Mit dem letzten Schritt eines Vorwärtszugs darfst du von jedem Stern in die Mitte, nur nicht im Spiel mit zwei Würfeln. Hinaus geht es nur mit Bube, Dame oder König, im Spiel mit einem Würfel mit der 1. Du kommst dann auf einen beliebigen Stern, im Spiel mit Handkarten nur auf deinen eigenen.
topic-star-lock-title = Der Sternzwang
topic-star-lock-text = Im Spiel mit Handkarten oder zwei Würfeln gilt: Solange du Murmeln auf Sternen hast, egal auf welchen, darfst du nur mit diesen ziehen und keine neue ins Spiel bringen. Mit zwei Würfeln zählen die Murmeln deines Teams wie deine eigenen.
topic-split-title = Die 7 aufteilen
topic-split-text = Im Spiel mit Handkarten oder zwei Würfeln können sich zwei deiner Murmeln eine 7 teilen und nacheinander vorwärts ziehen. Beide können schlagen, und dazwischen wird der Sternzwang neu geprüft.
topic-swap-title = Tauschen
topic-swap-text = Mit einer gewürfelten 11 kannst du zwei beliebige verschiedenfarbige Murmeln auf der Laufbahn tauschen, sofern deine Seite dort eine hat. Mit Handkarten tauscht der Bube eine deiner Murmeln auf der Laufbahn gegen eine andersfarbige dort.
topic-forced-back-title = Rückwärtszwang
topic-forced-back-text = Erlaubt der Wurf mit zwei Würfeln keinen anderen Zug, muss eine Murmel so weit zurück, wie der Wurf sonst vorwärts zählt. Das droht, wenn die Zahl fürs Ziel zu hoch ist. Mit Handkarten passiert es nur, wenn keine Karte passt.
topic-teams-title = Teams
topic-teams-text = Die Teams sitzen abwechselnd. Ein Team gewinnt, wenn alle seine Murmeln im Ziel sind. Mit zwei Würfeln ziehen alle von Anfang an mit allen Murmeln ihres Teams. Sonst gilt: Wer fertig ist, spielt weiter und zieht jedes Mal für ein Teammitglied.
topic-take-back-title = Einen Zug zurücknehmen
topic-take-back-text = Im Live-Spiel kannst du einen selbst gewählten Zug zurücknehmen, bis die nächste Karte aufgedeckt oder gespielt oder wieder gewürfelt wird. Ein Zug, der gewinnt oder dir eine neue Karte zeigt, ist endgültig.
