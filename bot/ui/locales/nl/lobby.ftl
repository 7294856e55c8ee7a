lobby-opened = Je lobby is open en je hebt een plek. `/fasttrack help` legt het spel uit.
lobby-opened-in = Je lobby is open in { $thread } en je hebt een plek.
game-opened = Je spel begint in dit kanaal.
game-opened-in = Je spel begint in { $thread }.
rules-given-twice = `rules` en `house` noemen verschillende spelvormen. Vul er maar één in.
thread-name = Fast Track met { $name }
thread-plain-name = Fast Track
thread-is-slow = Discord laat me wachten met het openen van een thread. Dat kan een paar minuten duren. Ik laat het weten als het zover is.
button-open-in-thread = Mijn spel in een thread openen
button-open-lobby = Lobby openen

## De lobby

lobby-title = ## Fast Track: wie doet er mee?
lobby-begins = ## Fast Track-spel { $game } begint
lobby-team = Team { $team }
lobby-needs =
    { $count ->
        [one] Er is nog { $count } speler nodig.
       *[other] Er zijn nog { $count } spelers nodig.
    } { $computers ->
        [one] Vrienden kunnen op **Meedoen** drukken. Of druk op **Nu spelen** om te beginnen met { $computers } computer.
       *[other] Vrienden kunnen op **Meedoen** drukken. Of druk op **Nu spelen** om te beginnen met { $computers } computers.
    }
lobby-last-time = Vorige keer: { $options }
lobby-mercy =
    { $cards ->
       *[yes] Met zoveel spelers zit er vaak iemand lang in het wachtvak. Kies **Pechhulp aanzetten**, dan zet je na { $count } onspeelbare kaarten op rij een pion op.
        [no] Met zoveel spelers zit er vaak iemand lang in het wachtvak. Kies **Pechhulp aanzetten**, dan zet je na { $count } onspeelbare worpen op rij een pion op.
    }
lobby-endless = ⚠️ Met deze regels komt er geen einde aan het spel, dus het kan niet beginnen. Dat ligt waarschijnlijk aan **{ $change }**.
lobby-overfull = In deze teams is maar plek voor { $seats }.
lobby-ready =
    { $room ->
        [0] De lobby is vol. { $creator } drukt op **Starten**.
       *[other] Er is nog plek voor { $room }. { $creator } drukt op **Starten** als iedereen er is.
    }
length-live = Met { $players } spelers duurt het live meestal zo'n { $minutes } minuten.
lobby-rated = -# Telt voor de ranglijst, zonder hints.
lobby-unrated =
    { $why ->
        [two-sides] -# Telt niet voor de ranglijst: iemand speelt voor twee partijen.
        [one-side] -# Telt niet voor de ranglijst: daarvoor moeten er mensen tegen elkaar spelen.
       *[hints] -# Telt niet voor de ranglijst: hints staan aan.
    }
lobby-fingerprint = -# Vingerafdruk, om achteraf te controleren of er eerlijk is geschud of gegooid: `{ $fingerprint }`
lobby-ended =
    { $cause ->
        [by] { $by } heeft deze Fast Track-lobby gesloten.
        [unused] Deze Fast Track-lobby is ongebruikt gesloten.
       *[other] Deze Fast Track-lobby is gesloten.
    } Open een nieuwe met `/fasttrack new`.
button-join = Meedoen
button-leave = Verlaten
button-options = Opties
button-start = Starten
button-play-now = Nu spelen
button-last-options = Zoals vorige keer
button-add-mercy = Pechhulp aanzetten
button-own-seat =
    { $teams ->
        [yes] Team en kleur
       *[no] Kleur
    }

## Je eigen plek

join-to-choose = Alleen wie in de lobby zit, heeft een kleur. Druk eerst op **Meedoen**.
which-own-seat = Welke van je plekken?
field-team = Team
field-any-team = Maakt niet uit
field-team-note = Met { $people }
field-colour = Kleur
field-any-colour = Maakt niet uit
field-colour-note =
    { $teams ->
        [yes] Hoort de kleur niet bij je team, dan krijg je er een die er wel bij hoort.
       *[no] De vrije kleuren van een spel voor { $count }. Er wordt met de klok mee gespeeld.
    }
team-came-first = { $colour } hoort niet bij team { $team }, dus je hebt een kleur van dat team gekregen.
team-taken = Dat team is vol. Kies opnieuw.
colour-taken = { $colour } is niet meer vrij. Kies opnieuw.

## Opties

options-not-yours = Alleen { $creator }, die deze lobby beheert, kan dit wijzigen.
form-pace = Tempo en hints
field-pace = Tempo
field-pace-note =
    { $pace ->
       *[live] In één keer uitspelen.
        [days] Je krijgt alleen een seintje als er echt iets te kiezen is.
    }
field-hints = Hints of ranglijst
field-hints-name =
    { $on ->
       *[yes] Hints
        [no] Voor de ranglijst, zonder hints
    }
field-hints-note =
    { $on ->
       *[yes] Iedereen kan privé zien wat de sterkste computer zou doen.
        [no] Voor de ranglijst moeten er mensen tegen elkaar spelen.
    }
field-clock = Bedenktijd bij een meerdaags spel
field-clock-note = Daarna kiest de computer.
form-board = Pionnen en bord
field-switches = Overige regels
form-seats = Teams en plekken
field-teams = Teams
field-teams-note = Elke speler kiest daarna in de lobby een team.
field-remove = Uit de lobby halen
field-level = Computers die erbij komen
computer =
    { $level ->
        [easy] { $name } (computer, makkelijk)
       *[normal] { $name } (computer, normaal)
        [hard] { $name } (computer, moeilijk)
    }
menu-invite = Mensen op naam uitnodigen
invitations-sent = Uitgenodigd: { $guests }. Wie nu stille uren heeft, krijgt daarna een seintje.
button-close-lobby = Lobby sluiten
close-question =
    { $count ->
        [one] { $people } heeft hier een plek. Toch de lobby sluiten?
       *[other] { $people } hebben hier een plek. Toch de lobby sluiten?
    }
button-yes-close = Ja, sluiten
lobby-is-closed = De lobby is gesloten.

## Waarden

rule-set-magnetic = Kaart omdraaien
rule-set-dice = Twee dobbelstenen
rule-set-classic = Vijf kaarten in de hand
teams-none = Geen teams
teams-2v2 = 2 tegen 2
teams-3v3 = 3 tegen 3
teams-2v2v2 = 2 tegen 2 tegen 2
level-easy = Makkelijk
level-normal = Normaal
level-hard = Moeilijk
clock-none = Geen klok
summary-no-hints = Geen hints
summary-level =
    { $level ->
        [easy] Makkelijke computers
       *[hard] Moeilijke computers
    }
summary-clock = { $time } per keuze
summary-teams = Teams, { $teams }

## Huisregels

house-arms-title = Armen van het bord
house-arms =
    { $value ->
        [0] Zoveel als de spelers nodig hebben
       *[other] { $value } armen
    }
house-arms-meaning = Extra armen maken het rondje langer.
house-marbles-title = Pionnen per kleur
house-marbles =
    { $value ->
        [one] { $value } pion
       *[other] { $value } pionnen
    }
house-marbles-meaning = Probeer voor een kort spel twee pionnen en een vliegende start.
house-centre =
    { $value ->
       *[yes] Met het midden
        [no] Zonder het midden
    }
house-centre-meaning = Het midden is een kortere weg vanaf elke ster.
house-head_start =
    { $value ->
        [yes] Vliegende start
       *[no] Geen vliegende start
    }
house-head_start-meaning = Bij een vliegende start staat er van elke kleur al een pion op het startveld.

## Tijdsduur

seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } seconden
    }
minutes =
    { $count ->
        [one] { $count } minuut
       *[other] { $count } minuten
    }
hours = { $count } uur
days =
    { $count ->
        [one] { $count } dag
       *[other] { $count } dagen
    }
